// The loops of the pooling layers, on the thread pool. Each column is an image of `shape`, each
// channel is treated separately, and `window` has no padding.
#pragma once

#include "common/image_shape.hpp"

namespace nn {

// The largest element of each window. `indices` receives its row in `images`: the first, in a tie.
template <typename Real>
Matrix<Real> find_window_maxima(const Matrix<Real>& images, ImageShape shape, Window window,
                                arma::Mat<unsigned>& indices);

// A matrix of zeros, in which values(i, j) is added to element (indices(i, j), j).
template <typename Real>
Matrix<Real> scatter_add(const Matrix<Real>& values, const arma::Mat<unsigned>& indices,
                         Count row_count);

template <typename Real>
Matrix<Real> sum_windows(const Matrix<Real>& images, ImageShape shape, Window window);

// The transpose of sum_windows: adds each of `values` to every pixel of its window.
template <typename Real>
Matrix<Real> broadcast_to_windows(const Matrix<Real>& values, ImageShape shape, Window window);

}  // namespace nn
