// MNIST and the image sets that are stored like it.
#pragma once

#include <filesystem>
#include <limits>

#include "datasets/splits.hpp"

#ifndef NN_INSTALLED_MNIST  // the installed CMake package defines it for the programs that link it
#define NN_INSTALLED_MNIST ""
#endif

namespace nn {

// The maximum number of samples to load into each split.
struct SampleLimits {
  static constexpr Count all = std::numeric_limits<Count>::max();

  Count train = all;       // from the start of the training file
  Count validation = all;  // from its last sixth; 0 leaves that sixth for training
  Count test = all;        // from the start of the test file; with 0, that file is not read
};

// `source` is "mnist", "fashion" or a directory of IDX files. Pixels are divided by 255. MNIST
// gives 50,000 training, 10,000 validation and 10,000 test images. A file that is sorted by class
// is shuffled first, always in the same way. Without test files, another sixth is held out for
// testing.
Splits load_images(const std::string& source, const SampleLimits& limits = {},
                   const std::filesystem::path& installed_mnist = NN_INSTALLED_MNIST);

}  // namespace nn
