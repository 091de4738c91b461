// The patch matrix of a convolution (im2col), and the three products that involve it. The whole
// matrix would be many times as large as its images, so the products never build it.
#pragma once

#include "common/image_shape.hpp"
#include "common/kernels/products.hpp"

namespace nn {

// A matrix with one column for each position of `window` in each image. A column holds the pixels
// under the window, stored like an image. It refers to `images`, which must outlive it.
template <typename Real>
struct Patches {
  Patches(const Matrix<Real>& batch, ImageShape image_shape, Window patch_window)
      : images(batch), shape(image_shape), window(patch_window) {}

  Matrix<Real> to_matrix() const;

  struct Transposed {
    const Patches& patches;
  };
  Transposed t() const { return {*this}; }

  const Matrix<Real>& images;
  ImageShape shape;
  Window window;
};

// An unevaluated product, which fast() evaluates.
template <typename Real, typename Right>
struct PatchProduct {
  const Matrix<Real>& left;
  const Right& right;
};

template <typename Real>
PatchProduct<Real, Patches<Real>> operator*(const Matrix<Real>& left, const Patches<Real>& right) {
  return {left, right};
}

template <typename Real>
PatchProduct<Real, typename Patches<Real>::Transposed> operator*(
    const Matrix<Real>& left, const typename Patches<Real>::Transposed& right) {
  return {left, right};
}

template <typename Real>
Matrix<Real> fast(PatchProduct<Real, Patches<Real>> product, const Matrix<Real>& plus);

template <typename Real>
Matrix<Real> fast(PatchProduct<Real, typename Patches<Real>::Transposed> product);

template <typename Real>
using TransposedProduct = ProductExpression<arma::Op<Matrix<Real>, arma::op_htrans>, Matrix<Real>>;

// The reverse of Patches (col2im): adds each column of a.t() * b to the pixels of its patch, and
// returns the images.
template <typename Real>
Matrix<Real> accumulate_patches(const TransposedProduct<Real>& product, ImageShape shape,
                                Window window);

}  // namespace nn
