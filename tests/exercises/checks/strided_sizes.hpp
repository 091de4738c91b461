namespace strided_sizes {

void check(checking::Trial& trial) {
  const nn::Convolution<double> first({3, 47, 47}, 16, 7, trial.random,
                                      {.stride = 2, .padding = 3});
  const nn::Convolution<double> second(first.output, 40, 3, trial.random, {.stride = 2});
  const nn::Convolution<double> unpadded(second.output, 40, 5, trial.random);
  const nn::ChannelBatchNorm<double> layer(second.output);
  BLANK(first_width, first.output.width);
  BLANK(second_width, second.output.width);
  BLANK(block_padding, (unpadded.input.width - unpadded.output.width) / 2.0);
  BLANK(norm_parameter_count, layer.norm.gamma.value.n_elem + layer.norm.beta.value.n_elem);
  BLANK(pooled_count, nn::GlobalAveragePool<double>(second.output).output.size());
}

}  // namespace strided_sizes
