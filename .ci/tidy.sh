#!/usr/bin/env bash
# Runs clang-tidy on the files named, or on every source file and the headers that it includes.
set -euo pipefail
cd "$(dirname "$0")/.."

# Clang would take Debian's own libstdc++, which is too old for C++23, so it is given that of the g++ on the PATH.
flags=(-std=c++23 "--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")" -I. -march=native
  -DARMA_DONT_USE_OPENMP -DARMA_DONT_USE_WRAPPER -DARMA_DONT_USE_HDF5 -DHWY_COMPILE_ONLY_STATIC
  '-DNN_BOOK_DIRECTORY="book"')

# Parsing Armadillo and Catch2 again for each file would take most of the time. The precompiled header is named after
# the checksum of its inputs, so it is built again only when they change.
cache_directory=build/tidy
header=$cache_directory/headers.hpp
mkdir -p $cache_directory
printf '#include <%s>\n' armadillo filesystem format functional print ranges tests/catch.hpp >$header
checksum=$({ clang++-22 --version && clang++-22 "${flags[@]}" -E -dD -x c++-header $header; } | cksum)
precompiled_header=$cache_directory/${checksum%% *}.pch
if [[ ! -f $precompiled_header ]]; then
  rm -f $cache_directory/*.pch
  clang++-22 "${flags[@]}" -fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header $header \
    -o "$precompiled_header"
fi

# Starters are generated from the solutions, and those are checked together with their checks.
if (($# == 0)); then
  tests/exercises/tidy.sh "${flags[@]}"
  # These configure Catch2 before including it.
  catch_runners=(tests/catch_main.cpp tests/exercises/answers.cpp tools/exercises/test_case.cpp)
  clang-tidy-22 --quiet "${catch_runners[@]}" -- "${flags[@]}"
  mapfile -t files < <(git ls-files '*.cpp' ':!ch*/exercises/*' ':!tests/exercises/solutions/*' "${catch_runners[@]/#/:!}")
  set -- "${files[@]}"
fi
printf '%s\0' "$@" |
  xargs -0 -P "$(nproc)" -I {} clang-tidy-22 --quiet {} -- "${flags[@]}" -include-pch "$precompiled_header"
