#include "common/kernels/windows.hpp"

#include "common/kernels/parallel.hpp"

namespace nn {

namespace {

// Calls task(column) for each column. One element costs as much as about 16 multiply-adds.
void parallel_for_columns(Count column_count, Count element_count, const auto& task) {
  parallel_for_range(column_count, 16 * element_count, [&](Count first, Count end) {
    for (Count column = first; column < end; ++column) task(column);
  });
}

// Calls visit(index of the output pixel, index of the input pixel) for each pixel of each window.
void for_each_window_pixel(ImageShape shape, Window window, const auto& visit) {
  Count output_index = 0;
  for (Count top = 0; top + window.size <= shape.height; top += window.stride) {
    for (Count left = 0; left + window.size <= shape.width; left += window.stride) {
      for (Count row = top; row < top + window.size; ++row) {
        for (Count column = left; column < left + window.size; ++column) {
          visit(output_index, shape.index(row, column));
        }
      }
      output_index += shape.channels;
    }
  }
}

template <typename Real>
void find_image_maxima(ImageShape shape, auto size, Count stride, const Real* __restrict image,
                       Real* __restrict maxima, unsigned* __restrict indices) {
  for (Count top = 0; top + size <= shape.height; top += stride) {
    for (Count left = 0; left + size <= shape.width; left += stride) {
      const Count corner = shape.index(top, left);
      for (Count first = corner; first < corner + shape.channels; ++first) {
        Real maximum = image[first];
        unsigned maximum_offset = 0;
        for (Count i = 1; i < size * size; ++i) {
          const Count offset = shape.index(i / size, i % size);
          const Real value = image[first + offset];
          maximum_offset = value > maximum ? static_cast<unsigned>(offset) : maximum_offset;
          maximum = value > maximum ? value : maximum;
        }
        *maxima++ = maximum;
        *indices++ = static_cast<unsigned>(first) + maximum_offset;
      }
    }
  }
}

}  // namespace

template <typename Real>
Matrix<Real> find_window_maxima(const Matrix<Real>& images, ImageShape shape, Window window,
                                arma::Mat<unsigned>& indices) {
  const ImageShape output = compute_output_shape(shape, window, shape.channels);
  Matrix<Real> maxima(output.size(), images.n_cols, arma::fill::none);
  indices.set_size(arma::size(maxima));
  parallel_for_columns(images.n_cols, images.n_elem, [&](Count i) {
    const auto find_with_size = [&](auto size) {
      find_image_maxima(shape, size, window.stride, images.colptr(i), maxima.colptr(i),
                        indices.colptr(i));
    };
    // With a constant size, the compiler unrolls the window and vectorises over the channels.
    if (window.size == 2) return find_with_size(std::integral_constant<Count, 2>());
    if (window.size == 3) return find_with_size(std::integral_constant<Count, 3>());
    find_with_size(window.size);
  });
  return maxima;
}

template <typename Real>
Matrix<Real> scatter_add(const Matrix<Real>& values, const arma::Mat<unsigned>& indices,
                         Count row_count) {
  Matrix<Real> sums(row_count, values.n_cols, arma::fill::none);
  parallel_for_columns(sums.n_cols, sums.n_elem, [&](Count j) {
    std::fill_n(sums.colptr(j), row_count, 0);
    for (Count i = 0; i < values.n_rows; ++i) sums.at(indices.at(i, j), j) += values.at(i, j);
  });
  return sums;
}

template <typename Real>
Matrix<Real> sum_windows(const Matrix<Real>& images, ImageShape shape, Window window) {
  Matrix<Real> sums(compute_output_shape(shape, window, shape.channels).size(), images.n_cols);
  parallel_for_columns(images.n_cols, images.n_elem, [&](Count j) {
    for_each_window_pixel(shape, window, [&](Count output, Count input) {
      for (Count c = 0; c < shape.channels; ++c) sums.at(output + c, j) += images.at(input + c, j);
    });
  });
  return sums;
}

template <typename Real>
Matrix<Real> broadcast_to_windows(const Matrix<Real>& values, ImageShape shape, Window window) {
  Matrix<Real> sums(shape.size(), values.n_cols);
  parallel_for_columns(sums.n_cols, sums.n_elem, [&](Count j) {
    for_each_window_pixel(shape, window, [&](Count output, Count input) {
      for (Count c = 0; c < shape.channels; ++c) sums.at(input + c, j) += values.at(output + c, j);
    });
  });
  return sums;
}

template Matrix<float> find_window_maxima(const Matrix<float>&, ImageShape, Window,
                                          arma::Mat<unsigned>&);
template Matrix<float> scatter_add(const Matrix<float>&, const arma::Mat<unsigned>&, Count);
template Matrix<float> sum_windows(const Matrix<float>&, ImageShape, Window);
template Matrix<float> broadcast_to_windows(const Matrix<float>&, ImageShape, Window);

template Matrix<double> find_window_maxima(const Matrix<double>&, ImageShape, Window,
                                           arma::Mat<unsigned>&);
template Matrix<double> scatter_add(const Matrix<double>&, const arma::Mat<unsigned>&, Count);
template Matrix<double> sum_windows(const Matrix<double>&, ImageShape, Window);
template Matrix<double> broadcast_to_windows(const Matrix<double>&, ImageShape, Window);

}  // namespace nn
