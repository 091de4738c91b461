#include "common/plot/figure.hpp"

namespace nn::plot {

template <typename Item>
List<Item>::List() = default;
template <typename Item>
List<Item>::List(std::initializer_list<Item> items) : std::vector<Item>(items) {}
template <typename Item>
List<Item>::List(const std::vector<Item>& items) : std::vector<Item>(items) {}
template <typename Item>
List<Item>::List(const List& other) = default;
template <typename Item>
List<Item>::List(List&& other) noexcept = default;
template <typename Item>
List<Item>::~List() = default;
template <typename Item>
List<Item>& List<Item>::operator=(List other) noexcept {
  this->swap(other);
  return *this;
}
template <typename Item>
void List<Item>::push_back(const Item& item) {
  std::vector<Item>::push_back(item);
}
template struct List<double>;
template struct List<Tick>;
template struct List<Mark>;
template struct List<Panel>;

Mark::Mark(const Line& mark) : content(new Any(mark)) {}
Mark::Mark(const HorizontalLine& mark) : content(new Any(mark)) {}
Mark::Mark(const VerticalLine& mark) : content(new Any(mark)) {}
Mark::Mark(const Points& mark) : content(new Any(mark)) {}
Mark::Mark(const ClassPoints& mark) : content(new Any(mark)) {}
Mark::Mark(const ValuePoints& mark) : content(new Any(mark)) {}
Mark::Mark(const Contours& mark) : content(new Any(mark)) {}
Mark::Mark(const Arrow& mark) : content(new Any(mark)) {}
Mark::Mark(const Text& mark) : content(new Any(mark)) {}
Mark::Mark(const Bars& mark) : content(new Any(mark)) {}
Mark::Mark(const Histogram& mark) : content(new Any(mark)) {}
Mark::Mark(const HeatMap& mark) : content(new Any(mark)) {}
Mark::Mark(const Images& mark) : content(new Any(mark)) {}

Matrix<float> cell_centres(Range x, Range y, Count side) {
  Matrix<float> points(2, side * side);
  for (Count k = 0; k < side * side; ++k) {
    const Count column = k / side, row = k % side;
    points(0, k) = std::lerp(x.low, x.high, (column + 0.5) / side);
    points(1, k) = std::lerp(y.low, y.high, (row + 0.5) / side);
  }
  return points;
}

List<Tick> named_ticks(const std::vector<std::string>& names) {
  List<Tick> ticks;
  for (const auto& name : names) ticks.push_back({static_cast<double>(ticks.size()), name});
  return ticks;
}

Figure confusion_figure(const Grid& counts, const std::vector<std::string>& class_names) {
  const auto ticks = named_ticks(class_names);
  // On a linear scale the off-diagonal counts would be indistinguishable from 0.
  const HeatMap map{.cells = counts,
                    .scale = {.palette = Palette::blues, .range = {0.5, none}, .log = true},
                    .numbers = "{:.0f}"};
  const Axis truth{.label = "true class", .range = {counts.rows - 0.5, -0.5}, .ticks = ticks};
  const Panel panel{.x = {.label = "predicted class", .ticks = ticks}, .y = truth, .marks = {map}};
  return {.title = "Confusion matrix", .panels = {panel}, .aspect = counts.rows > 5 ? 0.8 : 0.55};
}

}  // namespace nn::plot
