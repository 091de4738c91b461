#include "tools/nn_lab/digit.hpp"

namespace nn::lab {

namespace {

// Crops to the bounding box of the ink, and scales its maximum to 1.
Image crop_to_ink(const Image& ink) {
  const float threshold = ink.max() / 4;
  const Indices rows = arma::find(arma::max(ink, 1) >= threshold);
  const Indices columns = arma::find(arma::max(ink, 0) >= threshold);
  return ink.submat(rows.front(), columns.front(), rows.back(), columns.back()) / ink.max();
}

// Twice the area of the strokes, divided by their perimeter.
double estimate_stroke_width(const Image& digit) {
  Image mask = pad_with_zeros(digit, 1);
  mask.transform([](float value) { return value > 0.4; });
  const Image vertical_steps = arma::abs(arma::diff(mask, 1, 0));
  const Image horizontal_steps = arma::abs(arma::diff(mask, 1, 1));
  // Counting steps overestimates the length of a slanted edge.
  const double perimeter = 0.8 * (arma::accu(vertical_steps) + arma::accu(horizontal_steps));
  return 2 * arma::accu(mask) / perimeter;
}

// MNIST's stroke width is about an eighth of the digit's height. A pen's is often far smaller.
Image thicken_strokes(const Image& digit) {
  const double stroke_width = estimate_stroke_width(digit);
  const double size = std::max(digit.n_rows, digit.n_cols);
  if (stroke_width > size / 14) return digit;
  const Count radius = (size / 9 - stroke_width) / 2;
  return dilate_image(pad_with_zeros(digit, 2 * radius), radius);
}

// The offset that puts the centre of mass of `profile` in the middle of `frame_size` pixels.
Count compute_centring_offset(const Image& profile, Count frame_size) {
  double moment = 0;
  for (Count i = 0; i < profile.n_elem; ++i) moment += i * profile(i);
  const double offset = std::round(frame_size / 2.0 - moment / arma::accu(profile));
  return std::clamp<double>(offset, 0, frame_size - profile.n_elem);
}

}  // namespace

Matrix<float> prepare_digit(const Image& ink, Count height, Count width) {
  Image frame(height, width);
  if (ink.max() <= 0) return arma::vectorise(frame);

  Image digit = thicken_strokes(crop_to_ink(ink));
  const double scale =
      20.0 / 28 * std::min(1.0 * height / digit.n_rows, 1.0 * width / digit.n_cols);
  const auto scale_size = [&](Count size) { return std::max<Count>(std::lround(scale * size), 1); };
  digit = resize_image(digit, scale_size(digit.n_rows), scale_size(digit.n_cols));
  digit = arma::clamp(digit * (1.1F / digit.max()), 0.0F, 1.0F);  // saturates the strokes' centres

  const Count top = compute_centring_offset(arma::sum(digit, 1), height);
  const Count left = compute_centring_offset(arma::sum(digit, 0), width);
  frame(top, left, arma::size(digit)) = digit;
  return arma::vectorise(frame.t());
}

}  // namespace nn::lab
