#include "tools/nn_lab/handwriting.hpp"

#include "tools/nn_lab/digit.hpp"
#include "tools/nn_lab/ink.hpp"
#include "tools/nn_lab/segmentation.hpp"
#include "tools/nn_lab/sheet.hpp"

namespace nn::lab {

Matrix<float> prepare_handwriting(const Picture& picture, Count height, Count width) {
  // The sheet is cropped before the picture is shrunk, so that a small one keeps its resolution.
  constexpr Count max_page_size = 640;
  const Picture page = shrink_picture(extract_sheet(picture).value_or(picture), max_page_size);
  const std::vector<Image> digits = segment_digits(extract_ink(page));
  Matrix<float> inputs(height * width, digits.size());
  for (Count i = 0; i < digits.size(); ++i) inputs.col(i) = prepare_digit(digits[i], height, width);
  return inputs;
}

}  // namespace nn::lab
