#include "common/kernels/indexed_multiply.hpp"

#include <algorithm>
#include <array>

#include "common/kernels/multiply.hpp"

// Highway compiles what follows for each instruction set that the build enables.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/kernels/indexed_multiply.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nn::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::size_t;

// A strip of a, `Vectors` tall, is copied to the L1 cache and multiplied by every column of b.
template <size_t Vectors, size_t Columns>
struct Strip {
  static constexpr hn::ScalableTag<float> float_tag{};
  using Vector = hn::Vec<hn::ScalableTag<float>>;
  static constexpr size_t lanes = hn::MaxLanes(float_tag);
  static constexpr size_t height = Vectors * lanes;
  static constexpr size_t max_depth = 6144 / height;  // 24 KB

  // The sums of `Columns` columns from `left` on stay in registers. Past the last column of b, the
  // last one is computed again and not stored.
  static HWY_INLINE void multiply_tile(const IndexedProduct& p, const float* packed, size_t left) {
    const size_t column_count = std::min(Columns, p.b_columns.size() - left);
    std::array<const float*, Columns> b;
    Vector sums[Columns][Vectors];  // NOLINT(modernize-avoid-c-arrays): these are registers
#pragma GCC unroll 8
    for (size_t j = 0; j < Columns; ++j) {
      b[j] = p.b + p.b_columns[left + std::min(j, column_count - 1)];
      for (size_t v = 0; v < Vectors; ++v) sums[j][v] = hn::Zero(float_tag);
    }
    for (const size_t offset : p.b_rows) {
#pragma GCC unroll 8
      for (size_t j = 0; j < Columns; ++j) {
        const Vector factor = hn::Set(float_tag, b[j][offset]);
        for (size_t v = 0; v < Vectors; ++v) {
          sums[j][v] = hn::MulAdd(hn::Load(float_tag, packed + v * lanes), factor, sums[j][v]);
        }
      }
      packed += height;
    }
#pragma GCC unroll 8
    for (size_t j = 0; j < Columns; ++j) {
      if (j >= column_count) break;
      float* c = p.c + p.c_columns[left + j];
      for (size_t v = 0; v < Vectors; ++v) {
        if (HWY_LIKELY((v + 1) * lanes <= p.row_count)) {
          hn::StoreU(hn::Add(hn::LoadU(float_tag, c + v * lanes), sums[j][v]), float_tag,
                     c + v * lanes);
          continue;
        }
        HWY_ALIGN std::array<float, lanes> partial;
        hn::Store(sums[j][v], float_tag, partial.data());
        for (size_t i = v * lanes; i < p.row_count; ++i) c[i] += partial[i % lanes];
      }
    }
  }

  // p.row_count is at most `height`.
  static HWY_NOINLINE void multiply(IndexedProduct p) {
    HWY_ALIGN std::array<float, height * max_depth> packed;
    const Offsets all_rows = p.b_rows;
    const size_t block_count = divide_round_up(all_rows.size(), max_depth);
    for (size_t block = 0; block < block_count; ++block) {
      const size_t first = all_rows.size() * block / block_count;
      const size_t depth = all_rows.size() * (block + 1) / block_count - first;
      if (p.row_count < height) std::fill_n(packed.data(), height * depth, 0.0F);
      for (size_t k = 0; k < depth; ++k) {
        const float* column = p.a + (first + k) * p.a_stride;
        if (p.row_count == height) {
          std::copy_n(column, height, &packed[k * height]);  // a constant length is inlined
        } else {
          std::copy_n(column, p.row_count, &packed[k * height]);
        }
      }
      p.b_rows = all_rows.subspan(first, depth);
      for (size_t left = 0; left < p.b_columns.size(); left += Columns) {
        multiply_tile(p, packed.data(), left);
      }
    }
  }
};

}  // namespace

void multiply_indexed(const IndexedProduct& product) {
  // Eight independent sums keep the multiply-add units busy, and twelve fit AVX2's registers.
  using Tall = Strip<2, 6>;
  using Short = Strip<1, 8>;
  for (size_t top = 0; top < product.row_count; top += Tall::height) {
    IndexedProduct strip = product;
    strip.row_count = std::min(Tall::height, product.row_count - top);
    strip.a += top;
    strip.c += top;
    if (strip.row_count > Short::height) {
      Tall::multiply(strip);
    } else {
      Short::multiply(strip);
    }
  }
}

}  // namespace nn::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nn::kernels {

HWY_EXPORT(multiply_indexed);

void multiply_indexed(const IndexedProduct& product) {
  HWY_DYNAMIC_DISPATCH(multiply_indexed)(product);
}

}  // namespace nn::kernels
#endif
