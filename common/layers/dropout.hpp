#pragma once

#include "common/layers/layer.hpp"

namespace nn {

// Dropping units scales the mean output by 1 - ratio. The classic form applies that factor at
// inference too. The inverted form, which PyTorch uses, divides by it during training instead.
enum class DropoutForm { classic, inverted };

// Dropout (Srivastava and others, 2014): training sets each unit to 0 with probability `ratio`.
template <typename Real>
class Dropout final : public Layer<Real> {
 public:
  explicit Dropout(double drop_ratio, DropoutForm scaling = DropoutForm::classic);

  Matrix<Real> forward(const Matrix<Real>& x, Inference) const override;
  Matrix<Real> forward(Matrix<Real> x, Training mode) override;
  Matrix<Real> backward(Matrix<Real> upstream) override;

  Description describe() const override {
    return {.type = "Dropout", .arguments = {{"p", double{ratio}}}, .keeps_shape = true};
  }

  const Real ratio;
  const DropoutForm form;

 private:
  Matrix<Real> mask_;  // what each unit was multiplied by: 0 if it was dropped
};

extern template class Dropout<float>;
extern template class Dropout<double>;

}  // namespace nn
