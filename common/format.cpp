#include "common/format.hpp"

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE == 16
// NOLINTBEGIN
namespace std::__format {
template _Sink_iter<char> __do_vformat_to<char, 1>(_Sink_iter<char>, string_view, format_context&);
}  // namespace std::__format
// NOLINTEND
#endif

namespace nn {

std::string vformat_text(std::string_view format, std::format_args arguments) {
  return std::vformat(format, arguments);
}

}  // namespace nn
