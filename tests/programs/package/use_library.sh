#!/usr/bin/env bash
# Builds and runs docs/example as another project would.
# usage: use_library.sh installed|fetched SOURCE BUILD
set -euo pipefail
mode=$1 source=$2 build=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

if [[ $mode == installed ]]; then
  cmake --install "$build" --prefix "$scratch/before" >/dev/null
  mv before "moved tree"
  cmake_option=-DCMAKE_PREFIX_PATH="$scratch/moved tree"
else
  git init --quiet --initial-branch=main origin
  cp -r "$source"/{CMakeLists.txt,common,datasets} origin
  git -C origin add .
  git -C origin -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit --quiet -m test
  cmake_option=-DWORKBOOK_URL="file://$scratch/origin"
fi
cmake -S "$source/docs/example" -B example "$cmake_option"
cmake --build example --parallel 2
example/digits | tee result.txt
grep --quiet '^accuracy 0\.9' result.txt
test -s digits.safetensors

if [[ $mode == installed ]]; then
  "moved tree/bin/nn_lab" --load digits.safetensors --data mnist --no-plot
  # Both must detect corruption of the installed MNIST, or they were reading the source tree's.
  echo damaged >"moved tree/share/nn_workbook/mnist/train-images-idx3-ubyte.gz"
  if example/digits 2>errors.txt || "moved tree/bin/mlp_784_256_10" 2>>errors.txt; then exit 1; fi
  test "$(grep --count 'moved tree' errors.txt)" = 2
fi
