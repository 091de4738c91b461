#!/usr/bin/env bash
# Runs a copy of the launcher against mocks of apt, conda, the compiler and CMake, which print how they are called.
# usage: launcher.sh SOURCE_DIRECTORY COMPILER COMPILER_VERSION
# shellcheck disable=SC2016 # the mocks expand their own variables
set -euo pipefail
real_compiler=$2 real_compiler_version=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "line $LINENO failed"' ERR
root="$scratch/my workbook"
mkdir -p "$root"/{ch09_a/01_first,ch06_b/{01_second,02_unfinished_copy},ch07_c/{01_third,02_first},tools} "$scratch/bin"
touch "$root"/{ch09_a/01_first/first,ch06_b/01_second/second,ch07_c/{01_third/third,02_first/first}}.cpp
cp "$1/workbook" "$root"
cp -R "$1/tools/launcher" "$root/tools"
cd "$scratch"
unset WORKBOOK_PACKAGES WORKBOOK_LABS MAMBA_EXE CONDA_EXE CXX
export XDG_CACHE_HOME=$scratch/cache PROGRAMS=$scratch/programs

write_mock() { mkdir -p "${1%/*}" && printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod +x "$1"; }

# mock_apt VERSION [COMMAND]
mock_apt() {
  write_mock bin/apt-get "case \$1 in --version) echo 'apt $1 (amd64)' ;; *) ${2-echo \"apt-get \$*\"} ;; esac"
}

# mock_compiler PATH VERSION. An empty version is an unsupported compiler's.
mock_compiler() {
  write_mock "$1" "if [ \$1 = -dumpfullversion ]; then echo $2; else echo 'namespace std {} ${2:+supported ${2//./ }}'; fi"
}

# mock_cmake PATH VERSION. It writes the files that the launcher reads, and a build copies the mock programs.
mock_cmake() {
  write_mock "$1" "version=$2"'
case $1 in
  --version) echo "cmake version $version" ;;
  --build) echo "cmake $version $*" && cp -R "$PROGRAMS/." "$2/bin" ;;
  -S)
    echo "configured by $version with $CXX: $*" >&2
    build=$4
    mkdir -p "$build/CMakeFiles/$version" && : >"$build/build.ninja"
    echo "set(CMAKE_CXX_COMPILER_VERSION \"$($CXX -dumpfullversion)\")" >"$build/CMakeFiles/$version/CMakeCXXCompiler.cmake"
    for option in "-DCMAKE_HOME_DIRECTORY=$2" "-DCMAKE_CXX_COMPILER=$CXX" "$@"; do
      echo "$option" | sed -n "s/^-D\([^=]*\)=/\1:STRING=/p"
    done >"$build/CMakeCache.txt" ;;
esac'
}

# expect_output STATUS PATTERN ARGUMENT...
expect_output() {
  local status=0 output
  output=$(PATH=$scratch/bin "$root/workbook" "${@:3}" 2>&1) || status=$?
  [[ $status == "$1" && $output =~ $2 ]] && return
  printf 'line %s: workbook %s gave status %s, and:\n%s\n' "${BASH_LINENO[0]}" "${*:3}" "$status" "$output"
  exit 1
}

reset_state() { rm -rf "$root/build" cache; }

for tool in cat cksum cp dirname env getconf grep mkdir rm sed; do ln -s "$(command -v $tool)" bin/; done
ln -s "$BASH" bin/bash
mock_apt 2.6.1
mock_compiler bin/c++ 16.2.0
mock_cmake bin/cmake 4.4.4
mock_compiler environment/x86_64-conda-linux-gnu-g++ 16.1.0
mock_cmake environment/cmake 4.5.0
write_mock bin/sudo 'case $1 in -n) ;; *) exec "$@" ;; esac'
write_mock bin/id 'echo student'
write_mock bin/xcrun 'echo /sdk'
write_mock bin/dpkg-query \
  'for p; do case $p in pandoc | libhwy-dev | libtoml* | dataset-*) ;; *) echo "installed $p" ;; esac; done'
write_mock programs/first 'printf "first"; printf " [%s]" "$@"'
write_mock programs/second 'echo second; exit 3'
write_mock programs/exercises 'echo "in $(pwd): $*"'
write_mock programs/book 'echo "book [$*]"'
installer='echo "${0##*/} $*"; [ ! -e "$4" ] && mkdir -p "$4" && cp -R "'$scratch'/environment" "$4/bin"'

echo "each command installs and builds only what it needs"
expect_output 0 'installing libhwy-dev.apt-get update.*recommends libhwy-dev.workbook' run first
expect_output 0 '^cmake 4.4.4 --build' run first
expect_output 0 '--target first.first \[--out\] \[a b; c\]$' run first --out 'a b; c'
expect_output 0 'installing libhwy-dev dataset-fashion-mnist' run first --data fashion
expect_output 3 '--target programs.*first.*second' run
expect_output 1 "no program 'frist'; choose from: first second third my_network nn_lab" run frist
expect_output 0 'installing libhwy-dev libtomlplusplus-dev.apt-get.*my workbook: task sgd --lang ko$' task sgd --lang ko
expect_output 0 'my workbook: debug sgd$' debug sgd
expect_output 0 "${scratch##*/}: grade class$" grade class
expect_output 0 '--target book programs.book \[--check\]$' book --check
expect_output 0 '--target book.book \[--compile --refresh first\]$' book --refresh first
expect_output 0 'installing dataset-other' setup dataset-other
expect_output 1 "no command 'walk'" walk

echo "the book gets emscripten where it can, and is built in any case"
expect_output 0 'no live labs.*--target book.book \[\]$' book
write_mock bin/micromamba 'exit 1'
expect_output 0 'no live labs.*--target book.book \[\]$' book
write_mock bin/micromamba "$installer"
WORKBOOK_LABS=off expect_output 0 '^cmake[^:]*--target book.book \[\]$' book
expect_output 0 'conda-forge emscripten.*-DNN_EMSCRIPTEN=[^ ]*/labs-[0-9]*/bin/em\+\+.*--target book labs' book
expect_output 0 '^cmake[^:]*--target book labs' book
rm bin/micromamba

echo "a build that came with a copy of the workbook is configured again, and keeps the progress"
mkdir -p "$root/build/exercises/answers"
touch "$root/build/bin/stale"
cp -a "$root" "$root copy"
root="$root copy"
expect_output 0 'copied or moved from .*my workbook.workbook: .*--build [^-]*copy/build' run first
[[ ! -e $root/build/bin/stale && -d $root/build/exercises/answers ]] || false

echo "a build is configured again when its compiler or CMake has been replaced"
mock_compiler bin/c++ 17.1.0
expect_output 0 'another compiler or CMake.*configured by 4.4.4' run first
mock_cmake bin/cmake 4.10.0
expect_output 0 'another compiler or CMake.*configured by 4.10.0' run first
mock_compiler bin/c++ ''
mock_compiler bin/g++-16 16.2.0
expect_output 0 'another compiler or CMake.*with [^ ]*/bin/g\+\+-16' run first
expect_output 0 '^cmake 4.10.0 --build' run first

echo "with an old compiler or CMake, even a build that used apt takes conda-forge's"
rm bin/g++-16
expect_output 1 'needs GCC 16.*CMake 4.4.*micromamba.*Miniforge' run first
WORKBOOK_PACKAGES=apt expect_output 1 'needs GCC 16.*unset WORKBOOK_PACKAGES' run first
mock_compiler bin/c++ 16.2.0
mock_cmake bin/cmake 3.25.1
expect_output 1 'needs GCC 16.*CMake 4.4.*micromamba' run first
write_mock bin/micromamba "$installer"
expect_output 0 'micromamba create.*configured by 4.5.0 with [^ ]*conda-linux-gnu-g\+\+' run first
expect_output 0 '^workbook: installing dataset-fashion-mnist.apt-get' run first --data fashion
mock_cmake bin/cmake 4.4.4
expect_output 0 '^cmake 4.5.0 --build' run first # the choice is remembered
WORKBOOK_PACKAGES=apt expect_output 0 'configured by 4.4.4 with [^ ]*/bin/c\+\+' run first
rm bin/micromamba

echo "where apt cannot serve, the launcher says how to get conda, or uses the one that is there"
reset_state
mock_apt 2.6.1 'exit 100'
expect_output 1 'could not install libhwy-dev.*docs/setup.md' run first
mock_apt 2.4.13
expect_output 1 'packages are too old.*micromamba.*Miniforge' setup
rm bin/apt-get
expect_output 1 'no apt here.*micromamba.*Miniforge' setup
write_mock bin/micromamba 'mkdir -p "$4/half"; exit 1'
expect_output 1 'micromamba could not install' setup
for conda in micromamba mamba conda; do
  write_mock bin/$conda "$installer"
  expect_output 0 "$conda create .*--channel conda-forge (gxx >=16 gdb|clangxx >=[0-9]+) cmake >=4.4 .*by 4.5.0" run first
  rm bin/$conda
  expect_output 0 '^cmake 4.5.0 --build' run first # it is installed once
  reset_state
done
write_mock ./hidden_conda "$installer"
export CONDA_EXE=$scratch/hidden_conda
expect_output 0 'hidden_conda create' setup
expect_output 1 "Debian's packages.*clangd-22" setup clangd-22

echo "a changed environment.yml gets a new environment, and so a new build"
echo '  - more' >>"$root/tools/launcher/environment.yml"
expect_output 0 'hidden_conda create.*another compiler or CMake' setup

reset_state
mock_apt 2.8.3
WORKBOOK_PACKAGES=conda expect_output 0 'hidden_conda create' setup
WORKBOOK_PACKAGES=brew expect_output 1 'must be apt, conda or own' setup
if ((EUID != 0)); then
  echo "a user without root is not asked for a password"
  reset_state
  write_mock bin/sudo 'exit 1'
  expect_output 0 'hidden_conda create' setup
  reset_state
  rm bin/sudo hidden_conda
  expect_output 1 'only root can run: apt-get install libhwy-dev.*Miniforge' setup
fi

echo "a build that its user has configured, with a compiler of their choice, is used as it is"
reset_state
rm bin/apt-get
mock_compiler own/clang++ 22.1.8
CXX=$scratch/own/clang++ bin/cmake -S "$root" -B "$root/build" 2>/dev/null
expect_output 0 '^configured by 4.4.4 with [^ ]*/own/clang\+\+.*--target first' run first

echo "the probe reads the real compiler's version as CMake does"
(
  # shellcheck source=/dev/null
  source "$root/tools/launcher/packages.sh"
  find_compiler "$real_compiler"
  # shellcheck disable=SC2154 # find_compiler sets it
  [[ $real_compiler_version == "$compiler_version"* ]]
)
