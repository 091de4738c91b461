# shellcheck shell=bash disable=SC2034,SC2154 # ./workbook includes this, and they share their variables
# Provides the tools and libraries: the system's compiler and CMake with Debian's packages where that can work, and
# otherwise an environment from conda-forge.

# Debian's and Ubuntu's names. environment.yml has conda-forge's.
lesson_packages=(
  ninja-build libarmadillo-dev libopenblas-dev liblapack-dev libhwy-dev
  gnuplot-nox fonts-dejavu-core libgnuplot-iostream-dev libboost-iostreams-dev libboost-filesystem-dev
  libcli11-dev nlohmann-json3-dev libdeflate-dev
)
exercise_packages=(libtomlplusplus-dev libutf8proc-dev catch2)
nn_lab_packages=(libpng-dev libturbojpeg0-dev libexif-dev libutf8proc-dev libfast-float-dev)
html_packages=(fonts-lmodern libharfbuzz-bin libjs-lunr)
pdf_packages=(chromium fonts-nanum gifsicle poppler-utils)
test_packages=("${exercise_packages[@]}" "${nn_lab_packages[@]}" "${html_packages[@]}" pandoc make git gdb)

toolchain_requirement="GCC 16 (or Clang 21 with a C++23 library) and CMake 4.4"

# Sets `compiler` and `compiler_version` from the first argument that names a supported compiler, or empties them.
find_compiler() {
  # Clang is usually given the system's libstdc++, which may be older than itself.
  local candidate output probe='#include <version>
#if __clang_major__ >= 21 && __cpp_lib_print
supported __clang_major__ __clang_minor__ __clang_patchlevel__
#elif __GNUC__ >= 16
supported __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__
#endif'
  for candidate; do
    compiler=$(command -v "$candidate") || continue
    output=$("$compiler" -std=c++23 -E -P -x c++ - <<<"$probe" 2>/dev/null) || continue
    [[ $output =~ supported\ ([0-9]+\ [0-9]+\ [0-9]+) ]] || continue
    compiler_version=${BASH_REMATCH[1]// /.}
    return 0
  done
  compiler='' compiler_version=''
  return 1
}

# Sets `cmake_version`, and returns 1 if it is older than 4.4.
find_cmake() {
  cmake_version=''
  [[ $(cmake --version 2>/dev/null) =~ version\ (([0-9]+)\.([0-9]+)[^[:space:]]*) ]] || return 1
  cmake_version=${BASH_REMATCH[1]}
  ((BASH_REMATCH[2] * 100 + BASH_REMATCH[3] >= 404))
}

# The compiler of an existing build is preferred, unless it belongs to a conda environment of the workbook's.
find_system_toolchain() {
  local configured_compiler=''
  [[ $1 == conda ]] || configured_compiler=$(read_cache_variable CMAKE_CXX_COMPILER)
  find_compiler "$configured_compiler" "${CXX-}" c++ g++ g++-16 clang++ && find_cmake
}

# Sets `missing_packages` to those of the Debian packages that are not installed.
find_missing_packages() {
  local installed package
  missing_packages=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' -- "$@" 2>/dev/null || true)
  for package; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing_packages+=("$package")
  done
}

# A user who may not use sudo is never asked for a password, if there is another way.
can_install_packages() {
  ((EUID == 0)) && return
  has_command sudo && { [[ " $(id -Gn) " =~ \ (sudo|admin|wheel)\  ]] || sudo -n -l >/dev/null 2>&1; }
}

install_with_apt() {
  find_missing_packages "$@"
  ((${#missing_packages[@]})) || return 0
  local as_root=(env)
  if ((EUID != 0)); then
    has_command sudo || exit_with_error "there is no sudo here; as root, run: apt-get install ${missing_packages[*]}"
    as_root=(sudo env)
  fi
  log_message "installing ${missing_packages[*]}"
  "${as_root[@]}" apt-get update -qq >&2 || log_message "could not update every package list; trying anyway"
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing_packages[@]}" >&2 && return
  log_message "could not install ${missing_packages[*]}"
  exit_with_error "if you may not install packages here, see 'From conda-forge' in docs/setup.md"
}

# Sets `conda_command` to the program that creates environments. A shell often knows it only as a function, and by
# these variables.
find_conda() {
  for conda_command in micromamba "${MAMBA_EXE-}" mamba conda "${CONDA_EXE-}"; do
    ! has_command "$conda_command" || return 0
  done
  return 1
}

# Sets `provider` to apt, conda, or own for a build that its user has set up with packages of their own. $1 is the
# provider that the build used before, if any. For conda, `conda_reason` says why the system's tools cannot be used.
choose_provider() {
  provider=${WORKBOOK_PACKAGES:-$1} conda_reason=''
  [[ $provider =~ ^(apt|conda|own|)$ ]] ||
    exit_with_error "WORKBOOK_PACKAGES is '$provider', but must be apt, conda or own"
  [[ $provider != conda ]] || return 0

  if ! find_system_toolchain "$1"; then
    conda_reason="the workbook needs $toolchain_requirement, and they are not on the PATH"
    [[ -z ${WORKBOOK_PACKAGES-} ]] ||
      exit_with_error "$conda_reason; unset WORKBOOK_PACKAGES to get them from conda-forge"
  elif [[ -n $provider ]]; then
    return 0
  elif ! has_command apt-get; then
    if is_configured; then provider=own && return 0; fi
    conda_reason="there is no apt here"
  elif [[ $(apt-get --version) =~ ^apt\ (1\.|2\.[0-5]\.) ]]; then # before Debian 12 and Ubuntu 24.04
    conda_reason="this system's packages are too old"
  else
    find_missing_packages "${packages[@]}"
    if ((${#missing_packages[@]})) && ! can_install_packages && { find_conda || ! has_command sudo; }; then
      conda_reason="only root can run: apt-get install ${missing_packages[*]}"
    fi
  fi
  if [[ -n $conda_reason ]]; then provider=conda; else provider=apt; fi
}

# Sets `environment_directory` to the environment that tools/launcher/$1 describes, and creates it if necessary.
# An environment cannot be moved, so it lives outside the workbook, where every copy shares it. Its name has the file's
# checksum, so a changed file gets a new one.
create_conda_environment() {
  local file=$root_directory/tools/launcher/$1 checksum line platform=linux specifications=()
  checksum=$(cksum <"$file")
  environment_directory=${XDG_CACHE_HOME:-$HOME/.cache}/nn_workbook/${1%.yml}-${checksum%% *}
  [[ ! -f $environment_directory/complete ]] || return 0
  find_conda || return 1

  # `env create` would add the user's own channels, and its flags differ between the three programs.
  [[ $OSTYPE != darwin* ]] || platform=osx
  while IFS= read -r line; do
    line=${line/"sel($platform): "/}
    [[ $line != "  - "* || $line == *"sel("* ]] || specifications+=("${line#  - }")
  done <"$file"
  log_message "installing the packages of tools/launcher/$1 from conda-forge into $environment_directory"
  rm -rf "$environment_directory" # what an interrupted attempt has left
  "$conda_command" create --yes --prefix "$environment_directory" --override-channels --channel conda-forge \
    "${specifications[@]}" >&2 && : >"$environment_directory/complete"
}

activate_conda_environment() {
  if ! create_conda_environment environment.yml; then
    [[ -z $conda_reason ]] || log_message "$conda_reason"
    ! find_conda || exit_with_error "$conda_command could not install the packages"
    log_message "The workbook can install all that it needs from conda-forge, without root. For that, install"
    log_message "micromamba (https://mamba.readthedocs.io) or Miniforge (https://conda-forge.org/download), open a new"
    exit_with_error "terminal, and run this command again. docs/setup.md has the details."
  fi
  # These would name the compiler and libraries of some other environment.
  unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS
  export PATH=$environment_directory/bin:$PATH CMAKE_PREFIX_PATH=$environment_directory
  if [[ $OSTYPE == darwin* ]]; then
    SDKROOT=$(xcrun --show-sdk-path) || exit_with_error "the compiler needs Apple's headers; run: xcode-select --install"
    export SDKROOT
  fi
  # From GCC's full name, CMake learns the names of the archiver and linker that came with it.
  if ! find_compiler "$environment_directory"/bin/{*-conda-linux-gnu-g++,clang++} || ! find_cmake; then
    exit_with_error "$environment_directory lacks $toolchain_requirement; delete it, and run this command again"
  fi
  export CXX=$compiler
  # The compiler searches this directory already, but an editor has to be told.
  cmake_options+=("-DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES=$environment_directory/include")
}
