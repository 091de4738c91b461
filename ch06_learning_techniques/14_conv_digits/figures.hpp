#pragma once

#include <map>

#include "common/nn.hpp"
#include "common/plot/figure.hpp"

namespace figures {

namespace plot = nn::plot;
using nn::Count;

// Maps a network's name to its accuracies at offsets of 0 to 4 pixels.
using AccuracyCurves = std::map<std::string, std::vector<double>>;

inline plot::Figure plot_accuracy_by_offset(const AccuracyCurves& curves) {
  plot::Panel panel{.x = {.label = "pixels moved, both down and right",
                          .ticks = plot::named_ticks({"0", "1", "2", "3", "4"})},
                    .y = {.label = "accuracy", .range = {0, 1}}};
  for (const auto& [name, accuracies] : curves) {
    panel.marks.push_back(
        plot::Line{.x = {0, 1, 2, 3, 4}, .y = accuracies, .label = name, .dots = true});
  }
  return {.panels = {panel}};
}

// The first six images, above the same six with `permutation` applied to their pixels.
inline plot::Figure plot_scrambled_images(const arma::fmat& images, const nn::Indices& permutation,
                                          Count width) {
  const arma::fmat originals = images.head_cols(std::min<Count>(6, images.n_cols));
  const plot::Images sheet{.pixels = arma::join_rows(originals, originals.rows(permutation)),
                           .width = width,
                           .columns = originals.n_cols};
  return {.panels = {{.marks = {sheet}}}};
}

inline plot::Figure plot_filters(const arma::fmat& weights) {
  const plot::Images sheet{.pixels = weights.t(), .palette = plot::Palette::diverging};
  return {.panels = {{.marks = {sheet}}}};
}

// The input pixels on which one output depends.
struct ReceptiveField {
  Count width;
  Count height;
  Count stride;  // in pixels, between the fields of adjacent outputs
};

// A row for each of the first six channels. It holds the four patches, each from a different image,
// for which that channel's output is largest.
inline plot::Panel make_patch_panel(const std::string& title, const arma::fmat& images,
                                    Count image_width, const arma::fmat& outputs,
                                    Count channel_count, ReceptiveField field) {
  const Count map_width = (image_width - field.width) / field.stride + 1;
  const Count column_count = std::min<Count>(4, images.n_cols);
  arma::fmat patches;
  for (Count channel = 0; channel < std::min<Count>(6, channel_count); ++channel) {
    const arma::fmat feature_maps =
        outputs.rows(arma::regspace<nn::Indices>(channel, channel_count, outputs.n_rows - 1));
    arma::frowvec maxima = arma::max(feature_maps, 0);
    for (Count column = 0; column < column_count; ++column) {
      const Count image_index = maxima.index_max();
      maxima[image_index] = -arma::fdatum::inf;
      const Count position = feature_maps.col(image_index).index_max();
      const Count left = position % map_width * field.stride;
      const Count top = position / map_width * field.stride;
      const arma::fmat transposed_image =
          arma::reshape(images.col(image_index), image_width, images.n_rows / image_width);
      patches.insert_cols(
          patches.n_cols,
          transposed_image(left, top, arma::size(field.width, field.height)).as_col());
    }
  }
  return {
      .title = title,
      .marks = {plot::Images{.pixels = patches, .width = field.width, .columns = column_count}}};
}

// Runs `network` on `h` up to and including `last_layer`, which must be one of its layers.
inline arma::fmat forward_through(const nn::Network<float>& network,
                                  const nn::Layer<float>* last_layer, arma::fmat h) {
  for (Count i = 0; i < network.size(); ++i) {
    h = network[i].forward(h, nn::Inference{});
    if (&network[i] == last_layer) break;
  }
  return h;
}

// A panel for each of the first two convolutions, and one for the classifier's hidden layer.
inline plot::Figure plot_top_patches(const nn::Network<float>& feature_extractor,
                                     const nn::Network<float>& classifier,
                                     const arma::fmat& images) {
  const auto* first = feature_extractor.layers<nn::Convolution>().at(0);
  const auto* second = feature_extractor.layers<nn::Convolution>().at(1);
  const Count width = first->input.width;
  const Count first_side = first->window.size;
  const Count second_side =
      2 * second->window.size + first_side - 1;  // 2 x 2 pooling lies between them

  const arma::fmat first_outputs = forward_through(feature_extractor, first, images);
  const arma::fmat second_outputs = forward_through(feature_extractor, second, images);
  const arma::fmat hidden_outputs = forward_through(classifier, classifier.layers<nn::ReLU>().at(0),
                                                    nn::predict(feature_extractor, images));
  return {.panels = {make_patch_panel("layer 1", images, width, first_outputs,
                                      first->output.channels, {first_side, first_side, 1}),
                     make_patch_panel("layer 2", images, width, second_outputs,
                                      second->output.channels, {second_side, second_side, 2}),
                     make_patch_panel("layer 3", images, width, hidden_outputs,
                                      hidden_outputs.n_rows, {width, first->input.height, 1})}};
}

}  // namespace figures
