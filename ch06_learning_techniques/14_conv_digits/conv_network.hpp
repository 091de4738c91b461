// The convolutional network of section 6.14. The book's digits lab trains it too.
#pragma once

#include "common/layers/activations.hpp"
#include "common/layers/affine.hpp"
#include "common/layers/batch_norm.hpp"
#include "common/layers/convolution.hpp"
#include "common/layers/flatten.hpp"
#include "common/layers/network.hpp"
#include "common/layers/pooling.hpp"

// [network]
inline nn::Network<float> build_feature_extractor(nn::ImageShape shape, nn::Random& random) {
  nn::Network<float> network;
  network.add(nn::Unflatten<float>(shape));  // from here on, each column is an image
  for (const nn::Count filter_count : {16, 32}) {
    const nn::Convolution<float> convolution(shape, filter_count, 5, random);
    const nn::MaxPool<float> pool(convolution.output);
    network.add(convolution).add(pool).add(nn::ReLU<float>());
    shape = pool.output;
  }
  return network.add(nn::Flatten<float>(shape));
}

inline nn::Network<float> build_classifier(nn::Count feature_count, nn::Count class_count,
                                           nn::Random& random) {
  nn::Network<float> network;
  network.add(nn::Affine<float>(feature_count, 128, random));
  network.add(nn::BatchNorm<float>(128)).add(nn::ReLU<float>());
  return network.add(nn::Affine<float>(128, class_count, random));
}
// [/network]

// Returns two nn::Sequential layers: the feature extractor, then the classifier.
inline nn::Network<float> build_conv_network(nn::ImageShape input_shape, nn::Count class_count,
                                             nn::Seed seed) {
  nn::Random random(seed);
  const nn::Network<float> feature_extractor = build_feature_extractor(input_shape, random);
  const nn::Count feature_count = feature_extractor.layers<nn::Flatten>().front()->input.size();
  nn::Network<float> network;
  return network.add(feature_extractor).add(build_classifier(feature_count, class_count, random));
}
