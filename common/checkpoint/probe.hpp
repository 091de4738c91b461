// Checks that a network predicts the same after loading, by running it on a fixed batch.
#pragma once

#include "common/layers/network.hpp"

namespace nn {

// The network's outputs for a fixed pseudo-random batch, with values from 0 to 1.
Matrix<float> compute_probe_outputs(const Network<float>& network, Count input_count);

// Whether they are equal, up to rounding that differs between processors.
bool are_probe_outputs_equal(const Matrix<float>& a, const Matrix<float>& b);

bool has_custom_layers(const Network<float>& network);

// Throws if training changes a member of a custom layer that affects predictions, and that the
// layer's state() does not list. A file would lack it.
void check_state_is_listed(const Network<float>& network, Count input_count);

}  // namespace nn
