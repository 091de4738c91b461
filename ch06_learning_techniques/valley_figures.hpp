// The contour plot and the optimizer colours that sections 6.1 to 6.5 share.
#pragma once

#include "ch06_learning_techniques/valley.hpp"
#include "common/plot/figure.hpp"

namespace figures {

namespace plot = nn::plot;

inline const plot::Colour sgd_colour = plot::get_colour(nn::OptimizerKind::sgd);
inline const plot::Colour momentum_colour = plot::get_colour(nn::OptimizerKind::momentum);
inline const plot::Colour adagrad_colour = plot::get_colour(nn::OptimizerKind::adagrad);
inline const plot::Colour rmsprop_colour = plot::get_colour(nn::OptimizerKind::rmsprop);
inline const plot::Colour adam_colour = plot::get_colour(nn::OptimizerKind::adam);

// The loss contours, `path` and the minimum. The axis ranges follow the valley's rotation.
inline plot::Panel make_contour_panel(const valley::Valley& landscape, const nn::History& path,
                                      const std::string& title, plot::Colour colour) {
  const valley::Point centre = valley::rotate_point({-3, 0}, landscape.rotation_degrees);
  const double half_height = 2.5 - centre(1) * 0.8;
  const plot::Contours contours{
      .height = [landscape](double x, double y) { return landscape.compute_loss({x, y}); },
      .levels = arma::square(arma::regspace(0.25, 0.375, 4)),  // evenly spaced ellipses
      .colour = {0xd0d0d0}};
  const plot::Line line{
      .x = path.curve("x"), .y = path.curve("y"), .colour = colour, .dots = true, .width = 1.5};
  const plot::Points minimum{.x = {0.0},
                             .y = {0.0},
                             .label = "minimum",
                             .colour = plot::black,
                             .shape = plot::Shape::cross,
                             .size = 1.3};
  return {.title = title,
          .x = {.label = "x", .range = {centre(0) - 5, centre(0) + 5}},
          .y = {.label = "y", .range = {centre(1) - half_height, centre(1) + half_height}},
          .equal_scale = true,
          .marks = {contours, line, minimum}};
}

}  // namespace figures
