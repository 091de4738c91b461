// Containers for a figure's numbers, which convert from std::vector and Armadillo types.
#pragma once

#include <functional>
#include <limits>
#include <vector>

#include "common/matrix.hpp"

namespace nn::plot {

// As a coordinate it leaves a gap; as an end of a range it means "fit the data".
inline constexpr double none = std::numeric_limits<double>::quiet_NaN();

struct Range {
  double low = none;
  double high = none;
};

// A std::vector whose copying and growing are compiled once, in figure.cpp, not in every program.
template <typename Item>
struct List : std::vector<Item> {
  List();
  List(std::initializer_list<Item> items);
  List(const std::vector<Item>& items);
  List(const List& other);
  List(List&& other) noexcept;
  List& operator=(List other) noexcept;
  ~List();

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
  void push_back(const Item& item);
  template <typename... Parts>
  Item& emplace_back(Parts&&... parts) {
    push_back(Item(std::forward<Parts>(parts)...));
    return this->back();
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

// A list of numbers, from {1, 2, 3}, any std::vector, or any Armadillo vector or expression.
struct Values : List<double> {
  Values() = default;
  Values(std::initializer_list<double> list) : List(list) {}
  template <typename Number>
  Values(const std::vector<Number>& list) {
    for (const Number number : list) push_back(number);
  }
  template <typename Number, typename Expression>
  Values(const arma::Base<Number, Expression>& expression) {
    for (const Number number : arma::Mat<Number>(expression.get_ref())) push_back(number);
  }
};

// A table of numbers, from any Armadillo matrix or expression.
struct Grid {
  Grid() = default;
  template <typename Number, typename Expression>
  Grid(const arma::Base<Number, Expression>& expression) {
    const arma::Mat<Number> matrix(expression.get_ref());
    rows = matrix.n_rows;
    columns = matrix.n_cols;
    cells = matrix;
  }

  double operator()(Count row, Count column) const { return cells[column * rows + row]; }

  Count rows = 0;
  Count columns = 0;
  Values cells;
};

using Surface = std::function<double(double x, double y)>;

// The centres of side x side cells that tile a rectangle, one point (x, y) in each column. Give
// them to a network, and reshape(outputs, side, side) is the grid for a HeatMap of that rectangle.
Matrix<float> cell_centres(Range x, Range y, Count side);

}  // namespace nn::plot
