#!/usr/bin/env bash
# usage: bundle.sh MODULE_DIRECTORY OUTPUT_DIRECTORY
# Bundles the labs as classic scripts, which are all that a file:// page can load. The WebAssembly module and MNIST
# are separate scripts, which the page loads on demand.
# pipefail is off because head closes its input early.
set -eu
module_directory=$1 output_directory=$2 mnist=../../../datasets/mnist
cd "$(dirname "$0")"
mkdir -p "$output_directory"

# usage: print_samples OFFSET COUNT. Prints the labels, and then the pixels.
print_samples() {
  gzip -dc $mnist/train-labels-idx1-ubyte.gz | head -c $((8 + $1 + $2)) | tail -c "$2"
  gzip -dc $mnist/train-images-idx3-ubyte.gz | head -c $((16 + 784 * ($1 + $2))) | tail -c $((784 * $2))
}

# usage: print_variable NAME. Prints a JavaScript variable that holds the standard input, as gzip data in Base64.
print_variable() {
  printf 'var %s = "' "$1"
  gzip -n | base64 | tr -d '\n'
  printf '";\n'
}

{
  echo '// MNIST, by LeCun, Cortes and Burges: see datasets/mnist/README.md.'
  { print_samples 0 20000 && print_samples 50000 1000; } | print_variable compressedMnist
} >"$output_directory/mnist.js"

# The page creates its workers from the source text of this function.
{
  echo 'function runLabWorker() {'
  print_variable compressedWasm <"$module_directory/module.wasm"
  cat "$module_directory/module.js" scripts/worker.js
  echo '}'
} >"$output_directory/worker.js"

cp labs.css "$output_directory"
cat scripts/{messages,settings,controls,canvas,pointer_input,valley,playground,digits,worker_client,main}.js \
  >"$output_directory/labs.js"
