#include "tools/nn_lab/segmentation.hpp"

#include <optional>

#include "tools/nn_lab/components.hpp"

namespace nn::lab {

namespace {

using Components = std::vector<Component>;

constexpr int min_digit_height = 6;  // in pixels

// The number of columns or rows that two bounding boxes share. A gap is negative.
int measure_x_overlap(const Component& a, const Component& b) {
  return std::min(a.right, b.right) - std::max(a.left, b.left) + 1;
}
int measure_y_overlap(const Component& a, const Component& b) {
  return std::min(a.bottom, b.bottom) - std::max(a.top, b.top) + 1;
}

// The distance between the nearest pixels, or infinity if the boxes are more than `limit` apart.
// Large components are subsampled.
double measure_distance(const Component& a, const Component& b, double limit) {
  if (-std::min(measure_x_overlap(a, b), measure_y_overlap(a, b)) > limit) return arma::datum::inf;
  constexpr Count max_samples = 500;
  int squared_distance = std::numeric_limits<int>::max();
  for (Count i = 0; i < a.pixels.size(); i += 1 + a.pixels.size() / max_samples) {
    for (Count j = 0; j < b.pixels.size(); j += 1 + b.pixels.size() / max_samples) {
      const int dy = a.pixels[i].y - b.pixels[j].y, dx = a.pixels[i].x - b.pixels[j].x;
      squared_distance = std::min(squared_distance, dy * dy + dx * dx);
    }
  }
  return std::sqrt(squared_distance);
}

void merge_component(Component& target, const Component& source, const Image& ink) {
  for (const Pixel pixel : source.pixels) target.add_pixel(pixel, ink(pixel.y, pixel.x));
}

// Whether `candidate` is beside `digit`, and is similar in size.
bool is_row_neighbour(const Component& candidate, const Component& digit) {
  return measure_y_overlap(candidate, digit) > 0.6 * std::max(candidate.height(), digit.height()) &&
         candidate.width() < 1.2 * candidate.height() && candidate.mass < 5 * digit.mass;
}

// The digits of the row of `digit` that only faint ink, such as a shadow, joins to the border.
Components detach_digits(const Component& border_object, const Component& digit, const Image& ink) {
  if (border_object.height() < 0.6 * digit.height()) return {};
  Image object_ink(arma::size(ink));
  for (const auto [y, x] : border_object.pixels) object_ink(y, x) = ink(y, x);
  Components parts = find_components(object_ink, digit.peak / 2);
  std::erase_if(parts, [&](const Component& part) {
    return part.count_touched_borders(ink) > 0 || !is_row_neighbour(part, digit);
  });
  return parts;
}

// A component at the border is the desk, a shadow or a finger, if a comparable one is clear of the
// border. The exception is a digit of that one's row.
void remove_border_objects(Components& components, const Image& ink) {
  const auto is_interior = [&](const Component& c) { return c.count_touched_borders(ink) == 0; };
  const auto interior = std::ranges::find_if(components, is_interior);
  if (interior == components.end()) return;
  Components kept;
  for (const Component& c : components) {
    const bool spans_image =
        std::cmp_equal(c.height(), ink.n_rows) || std::cmp_equal(c.width(), ink.n_cols);
    if (is_interior(c) || is_row_neighbour(c, *interior)) {
      kept.push_back(c);
      continue;
    }
    const Components digits = detach_digits(c, *interior, ink);
    kept.append_range(digits);
    if (digits.empty() && c.mass >= interior->mass * (spans_image ? 50 : 2)) kept.push_back(c);
  }
  components = std::move(kept);
}

// Whether `a` and `b` are parts of a broken stroke, or two main strokes of one digit.
bool is_same_digit(const Component& a, const Component& b) {
  const int x_overlap = measure_x_overlap(a, b), y_overlap = measure_y_overlap(a, b);
  const int width = a.width() + b.width() - x_overlap, height = a.height() + b.height() - y_overlap;
  const auto is_within = [&](double fraction) {
    const double limit = fraction * std::max(width, height);
    return measure_distance(a, b, limit) <= limit;
  };
  const bool is_same_column = x_overlap > 0.5 * std::min(a.width(), b.width());
  // Neighbouring digits of a row may almost touch, but each has most of their joint height.
  const bool is_same_row = std::min(a.height(), b.height()) > 0.65 * height;
  if (is_same_row) return is_same_column && is_within(0.15);
  if (is_same_column && y_overlap > 0) return is_within(0.2);
  return width < 1.2 * height && is_within(0.07);
}

void merge_strokes(Components& components, const Image& ink) {
  for (Count previous_count = 0; previous_count != components.size();) {
    previous_count = components.size();
    for (Count i = 0; i < components.size(); ++i) {
      for (Count j = components.size() - 1; j > i; --j) {
        if (!is_same_digit(components[i], components[j])) continue;
        merge_component(components[i], components[j], ink);
        components.erase(components.begin() + j);
      }
    }
  }
  std::ranges::stable_sort(components, std::greater{}, &Component::mass);
}

bool has_digit_shape(const Component& component) {
  return component.height() >= min_digit_height && component.width() < 4 * component.height();
}

// The nearest of `digits` that `fragment` is a minor stroke of, such as the detached bar of a 5.
Component* find_parent_digit(const Component& fragment, Components& digits) {
  Component* parent = nullptr;
  double parent_distance = arma::datum::inf;
  for (Component& digit : digits) {
    if (fragment.height() > 0.55 * digit.height()) continue;
    if (fragment.width() > 1.5 * std::max(digit.height(), digit.width())) continue;  // an underline
    const bool is_bar = !has_digit_shape(fragment) && measure_x_overlap(fragment, digit) > 0;
    const double limit = (is_bar ? 0.6 : 0.3) * digit.height();
    const double distance = measure_distance(fragment, digit, limit);
    if (distance > std::min(limit, parent_distance)) continue;
    parent = &digit;
    parent_distance = distance;
  }
  return parent;
}

// Keeps the components that are comparable with the largest, and adds their minor strokes to them.
Components select_digits(Components components, const Image& ink) {
  const auto found = std::ranges::find_if(components, has_digit_shape);
  if (found == components.end()) return {};
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the sort moves the original
  const Component largest = *found;

  std::ranges::stable_sort(components, std::greater{}, &Component::height);
  Components digits;
  for (const Component& c : components) {
    if (Component* parent = find_parent_digit(c, digits)) {
      if (c.mass > parent->mass / 20) merge_component(*parent, c, ink);
    } else if (has_digit_shape(c) && c.height() > 0.3 * largest.height() &&
               c.peak > largest.peak / 2 && c.mass > largest.mass / 20) {
      digits.push_back(c);
    }
  }
  return digits;
}

// Cuts a component that is too wide for one digit, at the column with the least ink among those
// that cross only one stroke and leave a part of nearly full height on each side.
std::optional<std::pair<Component, Component>> split_touching_digits(const Component& component,
                                                                     const Image& ink) {
  const int height = component.height(), margin = height / 3;
  if (height < min_digit_height || component.width() < 1.25 * height) return std::nullopt;
  Image mask(height + 1, component.width());
  for (const auto [y, x] : component.pixels) mask(y - component.top + 1, x - component.left) = 1;
  const auto is_tall = [&](const Image& part) {
    return arma::accu(arma::max(part, 1)) > 0.75 * height;
  };

  std::optional<int> cut;
  for (int x = margin; x < component.width() - margin; ++x) {
    if (arma::accu(mask.col(x)) >= (cut ? arma::accu(mask.col(*cut)) : 0.35 * height)) continue;
    if (arma::accu(arma::diff(mask.col(x)) > 0) > 1) continue;
    if (is_tall(mask.head_cols(x)) && is_tall(mask.tail_cols(mask.n_cols - x))) cut = x;
  }
  if (!cut) return std::nullopt;
  std::pair<Component, Component> parts;
  for (const Pixel pixel : component.pixels) {
    Component& part = pixel.x < component.left + *cut ? parts.first : parts.second;
    part.add_pixel(pixel, ink(pixel.y, pixel.x));
  }
  return parts;
}

// Each digit continues the row whose last digit it overlaps most, so a row may be tilted.
std::vector<Components> group_into_rows(Components digits) {
  std::ranges::stable_sort(digits, {}, &Component::left);
  std::vector<Components> rows;
  for (const Component& digit : digits) {
    const auto measure_overlap = [&](const Components& row) {
      return 1.0 * measure_y_overlap(digit, row.back()) /
             std::min(digit.height(), row.back().height());
    };
    const auto row = std::ranges::max_element(rows, {}, measure_overlap);
    const bool continues_row = row != rows.end() && measure_overlap(*row) > 0.25;
    (continues_row ? *row : rows.emplace_back()).push_back(digit);
  }
  std::ranges::stable_sort(rows, {}, [](const Components& row) { return row.front().top; });
  return rows;
}

// The bounding box of `digit`, without the ink of any neighbour that reaches into it.
Image crop_digit(const Component& digit, const Image& ink) {
  Image mask(digit.height(), digit.width());
  for (const auto [y, x] : digit.pixels) mask(y - digit.top, x - digit.left) = 1;
  // The dilation includes the strokes' antialiased edges.
  return ink(digit.top, digit.left, arma::size(mask)) % dilate_image(pad_with_zeros(mask, 1), 1);
}

}  // namespace

std::vector<Image> segment_digits(const Image& ink) {
  // Hysteresis: faint ink connects the parts of a stroke, but is no stroke by itself.
  Components components = find_components(ink, 0.15);
  std::erase_if(components, [](const Component& c) { return c.peak < 0.3; });
  remove_border_objects(components, ink);
  if (components.empty()) return {};
  const double min_mass = components.front().mass / 100;
  std::erase_if(components, [&](const Component& c) { return c.mass < min_mass; });
  merge_strokes(components, ink);

  Components digits = select_digits(std::move(components), ink);
  for (Count i = 0; i < digits.size(); ++i) {
    while (auto parts = split_touching_digits(digits[i], ink)) {
      digits[i] = std::move(parts->first);
      digits.push_back(std::move(parts->second));
    }
  }

  std::vector<Image> images;
  for (const Components& row : group_into_rows(std::move(digits))) {
    for (const Component& digit : row) images.push_back(crop_digit(digit, ink));
  }
  return images;
}

}  // namespace nn::lab
