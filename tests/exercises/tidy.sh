#!/usr/bin/env bash
# Runs clang-tidy on every solution and its check, as one file, with the compiler flags given. A check
# cannot be compiled without an answer, and a starter is a solution with less in it.
set -euo pipefail
cd "$(dirname "$0")/../.."

unit=$(mktemp --suffix=.cpp)
trap 'rm -f "$unit"' EXIT

echo '#include "tools/exercises/trial.hpp"' >"$unit"
for solution in tests/exercises/solutions/*.cpp; do
  name=$(basename "$solution" .cpp)
  printf 'namespace with_%s {\n#include "%s"\n#include "tests/exercises/checks/%s.hpp"\n}\n' \
    "$name" "$solution" "$name" >>"$unit"
done

# A capstone includes other answers.
clang-tidy-22 --quiet --config-file=.clang-tidy --checks=-bugprone-suspicious-include "$unit" -- \
  "$@"
