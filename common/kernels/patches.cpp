// Each product has two paths. In float32, multiply_indexed() uses the patches in place. The other
// copies a chunk's patches into a matrix for fast(), which serves float64, and which is quicker
// when the upstream gradient is mostly zeros, as it is before max pooling.
#include "common/kernels/patches.hpp"

#include <cstring>

#include "common/check.hpp"
#include "common/kernels/columns.hpp"
#include "common/kernels/indexed_multiply.hpp"
#include "common/kernels/memory.hpp"
#include "common/kernels/patch_layout.hpp"

namespace nn {

using kernels::PatchLayout;

namespace {

// 0, stride, 2 * stride, ...
std::vector<std::uint32_t> make_offsets(Count count, Count stride) {
  std::vector<std::uint32_t> offsets(count);
  for (Count i = 0; i < count; ++i) offsets[i] = i * stride;
  return offsets;
}

kernels::Offsets get_first(const std::vector<std::uint32_t>& offsets, Count count) {
  return {offsets.data(), count};
}

bool is_sparse(const Matrix<float>& matrix) {
  unsigned non_zero_count = 0;
  for (const float value : matrix) non_zero_count += value != 0 ? 1 : 0;
  return 3 * Count{non_zero_count} < matrix.n_elem;
}

template <typename Real>
Matrix<Real> pad_images(const Matrix<Real>& images, Chunk chunk, const PatchLayout& layout) {
  if (layout.padded == layout.image) return images.cols(chunk.first, chunk.first + chunk.size - 1);
  Matrix<Real> padded(layout.padded.size(), chunk.size);
  layout.for_each_image_row(chunk.size, [&](Count offset, Count padded_offset, Count length) {
    std::copy_n(images.colptr(chunk.first) + offset, length, padded.memptr() + padded_offset);
  });
  return padded;
}

// std::copy_n, inlined for 2 to 8 elements: the usual row of a patch with one channel.
template <typename Real>
Real* copy_patch_row(const Real* source, Count length, Real* destination) {
  const auto copy_both_ends = [&](auto count) {  // they overlap if length < 2 * count
    std::memcpy(destination, source, count * sizeof(Real));
    std::memcpy(destination + length - count, source + length - count, count * sizeof(Real));
    return destination + length;
  };
  if (length > 8 || length < 2) return std::copy_n(source, length, destination);
  if (length >= 4) return copy_both_ends(std::integral_constant<Count, 4>());
  return copy_both_ends(std::integral_constant<Count, 2>());
}

// Calls visit(offset in the padded images, length) for each row of each patch, in order.
template <typename Visit>
void for_each_patch_row(Count image_count, const PatchLayout& layout, Visit visit) {
  const Count size = layout.window.size, length = layout.get_row_length();
  const Count row_step = layout.padded.index(1, 0);
  for (const Count corner :
       get_first(layout.patch_offsets, image_count * layout.patches_per_image)) {
    for (Count row = 0; row < size; ++row) visit(corner + row * row_step, length);
  }
}

template <typename Real>
Matrix<Real> copy_patches(const Matrix<Real>& padded, const PatchLayout& layout) {
  Matrix<Real> patches(layout.get_patch_size(), padded.n_cols * layout.patches_per_image,
                       arma::fill::none);
  Real* destination = patches.memptr();
  for_each_patch_row(padded.n_cols, layout,
                     [&, source = padded.memptr()](Count offset, Count length) {
                       destination = copy_patch_row(source + offset, length, destination);
                     });
  return patches;
}

// One chunk of left * patches.t()
template <typename Real>
Matrix<Real> multiply_by_transposed_patches(const Matrix<Real>& left, const Matrix<Real>& padded,
                                            const PatchLayout& layout) {
  if constexpr (std::is_same_v<Real, float>) {
    if (!is_sparse(left)) {
      Matrix<float> result(left.n_rows, layout.get_patch_size());
      kernels::multiply_indexed({left.n_rows, left.memptr(), left.n_rows, padded.memptr(),
                                 get_first(layout.patch_offsets, left.n_cols),
                                 layout.element_offsets, result.memptr(),
                                 make_offsets(result.n_cols, result.n_rows)});
      return result;
    }
  }
  // Transposed, because fast() skips the zeros of its second factor.
  return fast(copy_patches(padded, layout) * left.t()).t();
}

// Adds each column of left * right to its patch in `padded`.
template <typename Real>
void add_product_to_patches(const Matrix<Real>& left, const Matrix<Real>& right,
                            const PatchLayout& layout, Matrix<Real>& padded) {
  if constexpr (std::is_same_v<Real, float>) {
    if (!is_sparse(right)) {
      const auto rows = make_offsets(right.n_rows, 1),
                 columns = make_offsets(right.n_cols, right.n_rows);
      const Count length = layout.get_row_length();
      for (Count row = 0; row < layout.window.size; ++row) {
        kernels::multiply_indexed({length, left.memptr() + row * length, left.n_rows,
                                   right.memptr(), rows, columns,
                                   padded.memptr() + layout.padded.index(row, 0),
                                   get_first(layout.patch_offsets, right.n_cols)});
      }
      return;
    }
  }
  const Matrix<Real> patches = fast(left * right);
  const Real* source = patches.memptr();
  for_each_patch_row(padded.n_cols, layout,
                     [&, sums = padded.memptr()](Count offset, Count length) {
                       for (Count k = 0; k < length; ++k) sums[offset + k] += *source++;
                     });
}

}  // namespace

template <typename Real>
Matrix<Real> Patches<Real>::to_matrix() const {
  check_argument(images.n_rows == shape.size(), "Patches: images has {} rows, expected {}",
                 images.n_rows, shape.size());
  const PatchLayout layout(shape, window);
  Matrix<Real> result(layout.get_patch_size(), images.n_cols * layout.patches_per_image);
  for (Count i = 0; i < images.n_cols; ++i) {
    const auto [first, size] = layout.get_columns({i, 1});
    result.cols(first, first + size - 1) = copy_patches(pad_images(images, {i, 1}, layout), layout);
  }
  return result;
}

template <typename Real>
Matrix<Real> fast(PatchProduct<Real, Patches<Real>> product, const Matrix<Real>& plus) {
  const Matrix<Real>& left = product.left;
  const Matrix<Real>& images = product.right.images;
  const PatchLayout layout(product.right.shape, product.right.window);
  check_argument(left.n_cols == layout.get_patch_size() && plus.n_elem == left.n_rows,
                 "the weights are {} x {} with {} biases, but a patch has {} elements", left.n_rows,
                 left.n_cols, plus.n_elem, layout.get_patch_size());
  if constexpr (std::is_same_v<Real, float>) {
    Matrix<float> result(left.n_rows, layout.patches_per_image * images.n_cols, arma::fill::none);
    const auto result_columns = make_offsets(layout.patch_offsets.size(), result.n_rows);
    const Matrix<float> biases = arma::repmat(plus, 1, layout.patch_offsets.size());
    parallel_for_chunks(
        images.n_cols, layout.chunk_size, left.n_elem * result.n_cols, [&](Chunk chunk) {
          const auto [first, size] = layout.get_columns(chunk);
          std::copy_n(biases.memptr(), size * result.n_rows, result.colptr(first));
          kernels::multiply_indexed({left.n_rows, left.memptr(), left.n_rows,
                                     pad_images(images, chunk, layout).memptr(),
                                     layout.element_offsets, get_first(layout.patch_offsets, size),
                                     result.colptr(first), result_columns});
        });
    return result;
  } else {
    return fast(left * product.right.to_matrix(), plus);
  }
}

template <typename Real>
Matrix<Real> fast(PatchProduct<Real, typename Patches<Real>::Transposed> product) {
  const Patches<Real>& patches = product.right.patches;
  const PatchLayout layout(patches.shape, patches.window);
  const Count work = product.left.n_elem * layout.get_patch_size();
  return sum_over_chunks<Real>(patches.images.n_cols, layout.chunk_size, work, [&](Chunk chunk) {
    const ColumnView left(product.left, layout.get_columns(chunk));
    return multiply_by_transposed_patches(left.matrix, pad_images(patches.images, chunk, layout),
                                          layout);
  });
}

template <typename Real>
Matrix<Real> accumulate_patches(const TransposedProduct<Real>& product, ImageShape shape,
                                Window window) {
  const PatchLayout layout(shape, window);
  const Matrix<Real> left = product.A;  // transposed once for all chunks
  Matrix<Real> images(shape.size(), product.B.n_cols / layout.patches_per_image, arma::fill::none);
  parallel_for_chunks(
      images.n_cols, layout.chunk_size, left.n_elem * product.B.n_cols, [&](Chunk chunk) {
        Matrix<Real> padded(layout.padded.size(), chunk.size);
        add_product_to_patches(left, ColumnView(product.B, layout.get_columns(chunk)).matrix,
                               layout, padded);
        layout.for_each_image_row(chunk.size, [&](Count offset, Count padded_offset, Count length) {
          std::copy_n(padded.memptr() + padded_offset, length, images.colptr(chunk.first) + offset);
        });
      });
  return images;
}

template struct Patches<float>;
template Matrix<float> fast(PatchProduct<float, Patches<float>>, const Matrix<float>&);
template Matrix<float> fast(PatchProduct<float, Patches<float>::Transposed>);
template Matrix<float> accumulate_patches(const TransposedProduct<float>&, ImageShape, Window);

template struct Patches<double>;
template Matrix<double> fast(PatchProduct<double, Patches<double>>, const Matrix<double>&);
template Matrix<double> fast(PatchProduct<double, Patches<double>::Transposed>);
template Matrix<double> accumulate_patches(const TransposedProduct<double>&, ImageShape, Window);

}  // namespace nn
