// Automatic differentiation: a tape records matrix operations, and then visits them in reverse.
#pragma once

#include <armadillo>
#include <deque>
#include <functional>
#include <string>

// [node]
// A matrix, and the gradient of the loss with respect to it.
struct Node {
  std::string name;  // only for printing
  arma::mat value;
  arma::mat gradient = arma::zeros(arma::size(value));
  // Adds this node's contribution to the gradients of its input nodes.
  std::function<void(const arma::mat& upstream)> pass_back{};
};
// [/node]

// The tape holds references to its input nodes, so they must stay alive and unchanged until
// backward() has run.
struct Tape {
  std::deque<Node> nodes;  // unlike a vector, a deque does not move its elements as it grows

  // [product]
  Node& product(Node& w, Node& x) {
    Node& result = record_node(w.name + " " + x.name, w.value * x.value);
    result.pass_back = [&w, &x](const arma::mat& upstream) {
      w.gradient += upstream * x.value.t();
      x.gradient += w.value.t() * upstream;
    };
    return result;
  }
  // [/product]

  // [others]
  // Adds the column b to every column of a.
  Node& add(Node& a, Node& b) {
    Node& result = record_node(a.name + " + " + b.name, a.value.each_col() + b.value);
    result.pass_back = [&a, &b](const arma::mat& upstream) {
      a.gradient += upstream;
      b.gradient += arma::sum(upstream, 1);
    };
    return result;
  }

  Node& relu(Node& a) {
    Node& result = record_node("relu(" + a.name + ")", arma::clamp(a.value, 0, arma::datum::inf));
    result.pass_back = [&a](const arma::mat& upstream) { a.gradient += upstream % (a.value > 0); };
    return result;
  }
  // [/others]

  // Half the squared distance from the target, averaged over the batch, as a 1 x 1 matrix.
  Node& squared_error(Node& y_hat, const arma::mat& y) {
    const arma::mat error = y_hat.value - y;
    Node& result =
        record_node("L", arma::vec{arma::accu(arma::square(error)) / (2 * error.n_cols)});
    result.pass_back = [&y_hat, error](const arma::mat& upstream) {
      y_hat.gradient += upstream(0) * error / error.n_cols;
    };
    return result;
  }

  // [backward]
  // The last node is the loss. Call this once for each tape.
  void backward() {
    nodes.back().gradient.ones();  // dL/dL = 1
    for (auto i = nodes.size(); i > 0; --i) {
      Node& node = nodes[i - 1];  // from the last node to the first
      node.pass_back(node.gradient);
    }
  }
  // [/backward]

  // Appends a node with a zero gradient to the tape.
  Node& record_node(const std::string& name, const arma::mat& value) {
    nodes.push_back({name, value});
    return nodes.back();
  }
};
