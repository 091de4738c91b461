#include "common/layers/flatten.hpp"

namespace nn {

template struct Unflatten<float>;
template struct Unflatten<double>;
template struct Flatten<float>;
template struct Flatten<double>;

}  // namespace nn
