#include "common/kernels/multiply.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

// Highway compiles what follows for each instruction set that the build enables.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/kernels/multiply.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace nn::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::size_t;
using Mask = std::uint64_t;  // bit k: is element k of this block of a column of b not zero?

constexpr hn::ScalableTag<float> float_tag;
using Vector = hn::Vec<decltype(float_tag)>;
constexpr size_t lanes = hn::MaxLanes(float_tag);
constexpr size_t register_count = lanes == 16 || HWY_ARCH_ARM_A64 ? 32 : 16;

// A panel of a, at most 128 rows tall and 64 columns deep, takes at most 32 KB: it stays in the L1
// cache while it is multiplied by every column of b. Its sums stay in registers, 13 of AVX2's 16 at
// most.
constexpr size_t panel_vectors = std::min<size_t>(13, 128 / lanes);
constexpr size_t panel_depth = 64;

// Loads a vector without reading more than `available` floats.
HWY_INLINE Vector load(const float* from, size_t available) {
  if (HWY_LIKELY(available >= lanes)) return hn::LoadU(float_tag, from);
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<float, lanes> part{};
  std::copy_n(from, available, part.data());
  return hn::LoadU(float_tag, part.data());
#else
  return hn::MaskedLoad(hn::FirstN(float_tag, available), float_tag, from);
#endif
}

HWY_INLINE void store(Vector values, float* to, size_t capacity) {
  if (HWY_LIKELY(capacity >= lanes)) return hn::StoreU(values, float_tag, to);
#if HWY_MEM_OPS_MIGHT_FAULT
  std::array<float, lanes> part;
  hn::StoreU(values, float_tag, part.data());
  std::copy_n(part.data(), capacity, to);
#else
  hn::BlendedStore(values, hn::FirstN(float_tag, capacity), float_tag, to);
#endif
}

// Reading past the end of `column` is faster than loading part of a vector, so `available` counts
// the floats up to the end of the whole operand.
HWY_INLINE Mask compute_column_mask(const float* column, size_t depth, size_t available) {
  Mask zeros = 0;
  for (size_t k = 0; k < panel_depth && k < depth; k += lanes) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(float_tag, hn::Eq(load(column + k, available - k), hn::Zero(float_tag)),
                      reinterpret_cast<std::uint8_t*>(&bits));
    zeros |= bits << k;
  }
  return ~zeros & (~Mask{0} >> (panel_depth - depth));
}

// The masks of at most `lanes` columns that are adjacent in memory.
HWY_INLINE void compute_transposed_masks(Operand b, size_t depth, size_t columns, Mask* masks) {
  const hn::RebindToUnsigned<decltype(float_tag)> uint32_tag;
  std::array<std::uint32_t, 2 * lanes> halves;  // of each mask
  for (size_t half = 0; half < 2; ++half) {
    auto bits = hn::Zero(uint32_tag);
    auto bit = hn::Set(uint32_tag, 1);
    for (size_t k = 32 * half; k < std::min(depth, 32 * half + 32); ++k) {
      const auto is_zero = hn::Eq(load(b.data + k * b.stride, columns), hn::Zero(float_tag));
      bits = hn::Or(bits, hn::IfThenZeroElse(hn::RebindMask(uint32_tag, is_zero), bit));
      bit = hn::Add(bit, bit);
    }
    hn::StoreU(bits, uint32_tag, halves.data() + half * lanes);
  }
  for (size_t j = 0; j < columns; ++j) masks[j] = halves[j] | Mask{halves[lanes + j]} << 32;
}

// masks[block * columns + j] describes rows 64 * block onwards of column j of b.
HWY_NOINLINE void find_non_zeros(Operand b, size_t depth, size_t columns, Mask* masks) {
  if (b.transposed) {
    for (size_t k = 0; k < depth; k += panel_depth, masks += columns) {
      const size_t block_depth = std::min(panel_depth, depth - k);
      if (columns < lanes) compute_transposed_masks(b.offset_by(k, 0), block_depth, columns, masks);
      for (size_t j = 0; columns >= lanes && j < columns; j += lanes) {
        const size_t left = std::min(j, columns - lanes);  // the last group overlaps
        compute_transposed_masks(b.offset_by(k, left), block_depth, lanes, masks + left);
      }
    }
    return;
  }
  for (size_t j = 0; j < columns; ++j) {
    const size_t prefetch_column =
        std::min(j + 2, columns - 1);  // a whole test set does not fit in the cache
    Mask* mask = masks + j;
    size_t k = 0;
    for (; k + panel_depth <= depth; k += panel_depth, mask += columns) {
      for (size_t i = 0; i < panel_depth; i += 16)
        hwy::Prefetch(b.offset_by(k + i, prefetch_column).data);
      *mask = compute_column_mask(b.offset_by(k, j).data, panel_depth, panel_depth);
    }
    const size_t available = (columns - 1 - j) * b.stride + depth - k;
    if (k < depth) *mask = compute_column_mask(b.offset_by(k, j).data, depth - k, available);
  }
}

// Copies the transpose of a 4 x 4 square.
HWY_INLINE void transpose_4x4_block(const float* from, size_t from_stride, float* to,
                                    size_t to_stride) {
#if HWY_TARGET == HWY_SCALAR
  for (size_t i = 0; i < 16; ++i) to[i / 4 * to_stride + i % 4] = from[i % 4 * from_stride + i / 4];
#else
  const hn::FixedTag<float, 4> float4_tag;
  const auto load_row = [&](size_t i)
                            HWY_ATTR { return hn::LoadU(float4_tag, from + i * from_stride); };
  const auto low02 = hn::InterleaveLower(float4_tag, load_row(0), load_row(2));
  const auto low13 = hn::InterleaveLower(float4_tag, load_row(1), load_row(3));
  const auto high02 = hn::InterleaveUpper(float4_tag, load_row(0), load_row(2));
  const auto high13 = hn::InterleaveUpper(float4_tag, load_row(1), load_row(3));
  hn::StoreU(hn::InterleaveLower(float4_tag, low02, low13), float4_tag, to);
  hn::StoreU(hn::InterleaveUpper(float4_tag, low02, low13), float4_tag, to + to_stride);
  hn::StoreU(hn::InterleaveLower(float4_tag, high02, high13), float4_tag, to + 2 * to_stride);
  hn::StoreU(hn::InterleaveUpper(float4_tag, high02, high13), float4_tag, to + 3 * to_stride);
#endif
}

// A horizontal strip of the product that is `Vectors` tall.
template <size_t Vectors>
struct Panel {
  static constexpr size_t height = Vectors * lanes;

  // The last vector ends with the last row, and so overlaps the one before it: both compute the
  // same numbers there. Only a panel of one vector can have too few rows to fill it.
  static size_t get_first_row(size_t v, size_t rows) {
    return v > 0 && v + 1 == Vectors ? rows - lanes : v * lanes;
  }
  static size_t count_vector_rows(size_t rows) { return Vectors == 1 ? rows : lanes; }

  // Copies the columns of a that are `needed` into aligned memory.
  static HWY_NOINLINE void pack(Operand a, size_t rows, size_t depth, Mask needed, float* packed) {
    if (!a.transposed) {
      for (; needed != 0; needed &= needed - 1) {
        const size_t k = std::countr_zero(needed);
        for (size_t v = 0; v < Vectors; ++v) {
          hn::Store(load(a.data + k * a.stride + get_first_row(v, rows), count_vector_rows(rows)),
                    float_tag, packed + k * height + v * lanes);
        }
      }
      return;
    }
    const size_t packed_row_count = Vectors * count_vector_rows(rows);
    for (size_t i = 0; i < packed_row_count; i += 4) {
      const Operand strip = a.offset_by(get_first_row(i / lanes, rows) + i % lanes, 0);
      size_t k = 0;
      for (; i + 4 <= packed_row_count && k + 4 <= depth; k += 4) {
        transpose_4x4_block(strip.data + k, a.stride, packed + k * height + i, height);
      }
      for (; k < depth; ++k) {
        for (size_t row = 0; row < 4 && i + row < packed_row_count; ++row) {
          packed[k * height + i + row] = *strip.offset_by(row, k).data;
        }
      }
    }
  }

  struct DepthBlock {  // one block of depth: to = from + a * b
    const float* a;
    size_t a_stride;  // of use only when a is not packed
    const float* b;
    size_t b_row_stride, b_column_stride;
    const Mask* masks;
    const float* from;
    size_t from_stride, from_rows;
    float* to;
    size_t to_stride, rows;
  };

  // The inner loop: for each non-zero in a column of b, add that multiple of a column of a.
  template <size_t Columns, bool Packed>
  static HWY_INLINE void add_columns(const DepthBlock& block, size_t j, Mask mask) {
    Vector sums[Columns][Vectors];  // NOLINT(modernize-avoid-c-arrays): these are registers
    for (size_t c = 0; c < Columns; ++c) {
      for (size_t v = 0; v < Vectors; ++v) {
        sums[c][v] =
            load(block.from + (j + c) * block.from_stride + get_first_row(v, block.from_rows),
                 count_vector_rows(block.from_rows));
      }
    }
    const float* b = block.b + j * block.b_column_stride;
    for (; mask != 0; mask &= mask - 1) {
      const size_t k = std::countr_zero(mask);
      const float* a = block.a + k * (Packed ? height : block.a_stride);
      const size_t rows = Packed ? height : block.rows;
      for (size_t c = 0; c < Columns; ++c) {
        const Vector factor =
            hn::Set(float_tag, b[k * block.b_row_stride + c * block.b_column_stride]);
        for (size_t v = 0; v < Vectors; ++v) {
          sums[c][v] = hn::MulAdd(load(a + get_first_row(v, rows), count_vector_rows(rows)), factor,
                                  sums[c][v]);
        }
      }
    }
    for (size_t c = 0; c < Columns; ++c) {
      for (size_t v = 0; v < Vectors; ++v) {
        store(sums[c][v], block.to + (j + c) * block.to_stride + get_first_row(v, block.rows),
              count_vector_rows(block.rows));
      }
    }
  }

  template <size_t Columns>
  static HWY_NOINLINE void add_all_columns(const DepthBlock block, size_t columns) {
    size_t j = 0;
    // The processor cannot predict where a column's loop ends, so the next mask is read before it.
    for (Mask next = block.masks[0]; j + Columns <= columns; j += Columns) {
      Mask mask = next;
      for (size_t c = 1; c < Columns; ++c) mask |= block.masks[j + c];
      next = block.masks[j + Columns];
      add_columns<Columns, true>(block, j, mask);
    }
    for (; j < columns; ++j) add_columns<1, true>(block, j, block.masks[j]);
  }

  static void multiply(const Product& p, const Mask* masks) {
    HWY_ALIGN std::array<float, height * panel_depth> packed;
    HWY_ALIGN std::array<float, height> initial_sums{};
    for (size_t v = 0; p.bias != nullptr && v < Vectors; ++v) {
      std::copy_n(p.bias + get_first_row(v, p.rows), count_vector_rows(p.rows),
                  initial_sums.data() + v * lanes);
    }

    for (size_t k = 0; k < p.depth; k += panel_depth, masks += p.columns) {
      const size_t depth = std::min(panel_depth, p.depth - k);
      const bool first = k == 0;
      DepthBlock block{.a = p.a.offset_by(0, k).data,
                       .a_stride = p.a.stride,
                       .b = p.b.offset_by(k, 0).data,
                       .b_row_stride = p.b.transposed ? p.b.stride : 1,
                       .b_column_stride = p.b.transposed ? 1 : p.b.stride,
                       .masks = masks,
                       .from = first ? initial_sums.data() : p.c,
                       .from_stride = first ? 0 : p.c_stride,
                       .from_rows = first ? height : p.rows,
                       .to = p.c,
                       .to_stride = p.c_stride,
                       .rows = p.rows};
      if (p.columns == 1 && !p.a.transposed) {  // a is read once, so packing would save nothing
        add_columns<1, false>(block, 0, masks[0]);
        continue;
      }

      Mask needed = 0;
      size_t non_zeros = 0;
      for (size_t j = 0; j < p.columns; ++j) {
        needed |= masks[j];
        non_zeros += std::popcount(masks[j]);
      }
      pack(p.a.offset_by(0, k), p.rows, depth, needed, packed.data());
      block.a = packed.data();
      // One column at a time skips every zero, but with fewer than 8 sums each multiply-add waits
      // for the last. Several columns together have enough sums, and share their loads of a.
      constexpr size_t group_size = std::clamp<size_t>((register_count - 1) / Vectors, 2, 9) - 1;
      const size_t single_column_cost =
          (non_zeros + 2 * p.columns) * std::max<size_t>(8, Vectors + 1);
      if (single_column_cost < std::popcount(needed) * p.columns * Vectors) {
        add_all_columns<1>(block, p.columns);
      } else {
        add_all_columns<group_size>(block, p.columns);
      }
    }
  }
};

template <size_t Vectors = panel_vectors>
void multiply_panel(const Product& p, const Mask* masks) {
  if constexpr (Vectors > 1) {
    if (p.rows <= (Vectors - 1) * lanes) return multiply_panel<Vectors - 1>(p, masks);
  }
  Panel<Vectors>::multiply(p, masks);
}

}  // namespace

void multiply(const Product& p) {
  thread_local std::vector<Mask> masks;
  masks.resize(std::max(
      masks.size(), divide_round_up(p.depth, panel_depth) * p.columns + 1));  // see add_all_columns
  find_non_zeros(p.b, p.depth, p.columns, masks.data());

  // Panels of nearly equal height, since a short one would leave the multiply-add units idle.
  const size_t vectors = divide_round_up(p.rows, lanes);
  const size_t panels = divide_round_up(vectors, panel_vectors);
  for (size_t index = 0; index < panels; ++index) {
    const size_t top = vectors * index / panels * lanes;
    const size_t bottom = std::min(vectors * (index + 1) / panels * lanes, p.rows);
    multiply_panel(p.select_tile(top, bottom - top, 0, p.columns), masks.data());
  }
}

}  // namespace nn::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace nn::kernels {

HWY_EXPORT(multiply);

void multiply(const Product& product) { HWY_DYNAMIC_DISPATCH(multiply)(product); }

}  // namespace nn::kernels
#endif
