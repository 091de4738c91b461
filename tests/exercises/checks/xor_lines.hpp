namespace xor_lines {

void check(checking::Trial& trial) {
  const auto sides = [&](const std::string& name, const arma::vec& line,
                         const arma::mat& features) {
    trial.given(name, "line, features", {line, features});
    const arma::rowvec scores = line.t() * arma::join_cols(features, arma::ones(1, 4));
    const arma::rowvec signs{-1, 1, 1, -1};
    const arma::uword worst = (scores % signs).index_min();

    const std::string side = signs(worst) > 0 ? "greater than 0" : "less than 0";
    trial.if_wrong(trial.words(
        scores(worst) == 0
            ? "{} passes right through the features of the corner ({}, {}). Their score must be {}."
            : "{} is on the wrong side of the features of the corner ({}, {}). Their score must be "
              "{}.",
        {name, std::to_string(worst / 2), std::to_string(worst % 2), side}));
    trial.expect("the sign of each corner's score", arma::sign(scores), signs);
  };
  sides("gate_line()", gate_line(), {{0, 1, 1, 1}, {0, 0, 0, 1}});
  sides("relu_line()", relu_line(), {{0, 1, 1, 2}, {0, 0, 0, 1}});
}

}  // namespace xor_lines
