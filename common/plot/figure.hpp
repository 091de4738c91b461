// A figure is plain data: a grid of panels, each with two axes and a list of marks. Write one with
// designated initialisers, in the order of the members, and leave out what you do not need.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "common/plot/colours.hpp"
#include "common/plot/values.hpp"

namespace nn::plot {

struct Point {
  double x = 0;
  double y = 0;
};

enum class Palette {
  sequential,  // dark blue through green to yellow
  blues,       // white to blue
  diverging,   // blue below the middle, white, vermilion above; centred on 0 if no range is given
  regions,     // a pale diverging, to lie under points of classes 0 (low) and 1 (high)
  ink,         // white to black
};

// How values become colours. A panel has one scale, and it gets a colour bar if it has a label.
struct ColourScale {
  std::string label{};
  Palette palette = Palette::sequential;
  Range range{};
  bool log = false;
};

// A mark with a label appears in the legend. A mark without a colour takes the next unused one.

// The minimum and the maximum at each x, usually over seeds.
struct Band {
  Values low{};
  Values high{};
};

struct Line {
  Values x{};  // 1, 2, 3, ... if empty
  Values y{};  // a NaN leaves a gap
  std::string label{};
  std::optional<Colour> colour{};
  bool dots = false;
  bool dashed = false;  // but solid in a GIF
  double width = 2;
  Band band{};
};

// Dashed reference lines across the whole panel.
struct HorizontalLine {
  double y = 0;
  std::string label{};
  Colour colour = grey;
};
struct VerticalLine {
  double x = 0;
  std::string label{};
  Colour colour = grey;
};

enum class Shape { circle, square, triangle, diamond, cross, star, ring };

struct Points {
  Values x{};
  Values y{};
  std::string label{};
  std::optional<Colour> colour{};
  Shape shape = Shape::circle;
  double size = 1;
};

// Points in the colour of their class.
struct ClassPoints {
  Values x{};
  Values y{};
  Values classes{};                  // 0, 1, 2, ...
  std::vector<std::string> names{};  // of the classes, for the legend
  double size = 1;
};

// Points in the colour of a value. Those whose value is NaN are grey crosses.
struct ValuePoints {
  Values x{};
  Values y{};
  Values values{};
  ColourScale scale{};
  double size = 1.5;
};

// Lines of equal height. Both of the panel's axes need a range.
struct Contours {
  Surface height{};
  Values levels{};  // chosen from the heights if empty
  std::string label{};
  Colour colour{0xbbbbbb};
  double width = 1;
};

struct Arrow {
  Point from{};
  Point to{};
  std::string label{};
  std::optional<Colour> colour{};
};

enum class Align { left, centre, right };

struct Text {
  Point at{};
  std::string text{};
  Colour colour = black;
  Align align = Align::left;  // left and right keep a small gap, so as to stand beside a point
};

// Several Bars in one panel stand side by side.
struct Bars {
  Values x{};  // 0, 1, 2, ... if empty
  Values y{};
  std::string label{};
  std::optional<Colour> colour{};
  Band band{};  // drawn as error bars
};

// The fraction of the values that falls in each bin.
struct Histogram {
  Values values{};
  Range range{};  // the fraction outside it, or outside the axis, is printed in the panel
  Count bins = 30;
  std::string label{};
  std::optional<Colour> colour{};
};

// Row 0 lies at the low end of y, and column 0 at the low end of x. NaN cells are left grey. The
// axes must not be logarithmic: for a map over powers of ten, use exponents and name the ticks.
struct HeatMap {
  Grid cells{};
  Range x{};  // the map's outer edges; without them, cell centres are at 0, 1, 2, ...
  Range y{};
  ColourScale scale{};
  std::string numbers{};  // a format such as "{:.0f}" writes each value in its cell
};

// A grid of small images, which fills its panel and has no axes.
struct Images {
  Grid pixels{};    // one image in each column, in row-major order
  Count width = 0;  // of an image; 0 means that it is square
  std::vector<std::string> captions{};
  Count columns = 8;
  // Ink runs from 0 to 1. Diverging scales each image by its own largest magnitude.
  Palette palette = Palette::ink;
};

// A copy of any of the above. It is kept behind a pointer, so that no program compiles the variant.
struct Mark {
  Mark(const Line& mark);
  Mark(const HorizontalLine& mark);
  Mark(const VerticalLine& mark);
  Mark(const Points& mark);
  Mark(const ClassPoints& mark);
  Mark(const ValuePoints& mark);
  Mark(const Contours& mark);
  Mark(const Arrow& mark);
  Mark(const Text& mark);
  Mark(const Bars& mark);
  Mark(const Histogram& mark);
  Mark(const HeatMap& mark);
  Mark(const Images& mark);

  using Any = std::variant<Line, HorizontalLine, VerticalLine, Points, ClassPoints, ValuePoints,
                           Contours, Arrow, Text, Bars, Histogram, HeatMap, Images>;
  std::shared_ptr<const Any> content;
};

struct Tick {
  double at = 0;
  std::string text{};
};

struct Axis {
  std::string label{};
  Range range{};  // {high, low} reverses the axis
  bool log = false;
  List<Tick> ticks{};  // chosen from the range if empty
};

struct Panel {
  std::string title{};
  Axis x{};
  Axis y{};
  bool equal_scale = false;  // a unit of x is as long as a unit of y, so angles are true
  List<Mark> marks{};        // later marks lie on top
};

// All panels share one legend, below them, in which each label appears once.
struct Figure {
  std::string title{};
  List<Panel> panels{};
  Count columns = 0;  // 0 puts up to three panels in a row, and four in a square
  double aspect = 0;  // a panel's height over its width; 0 chooses it
};

// Ticks at 0, 1, 2, ... with these names, for bars and heat maps.
List<Tick> named_ticks(const std::vector<std::string>& names);

// Entry (i, j) of `counts` is the number of samples of class i that were predicted as class j.
Figure confusion_figure(const Grid& counts, const std::vector<std::string>& class_names);

}  // namespace nn::plot
