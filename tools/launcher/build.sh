# shellcheck shell=bash disable=SC2154 # ./workbook includes this, and they share their variables
# Keeps build/ configured for the current compiler, CMake and packages, and builds targets in it.

# Passes on the build's errors and warnings, and turns the rest into one line of progress.
filter_build_output() {
  local line step_pattern='^\[([ 0-9/%]+)\] '
  while IFS= read -r line; do
    if [[ $line =~ $step_pattern ]]; then
      [[ ! -t 2 ]] || printf '\r\033[KBuilding %s' "${BASH_REMATCH[1]}"
    elif [[ $line != "ninja: no work to do." && $line != "-- "* ]]; then
      printf '%s\n' "$line"
    fi
  done >&2
  [[ ! -t 2 ]] || printf '\r\033[K' >&2
}

# Prints the value of the CMake cache variable $1, or nothing.
read_cache_variable() { sed -n "s/^$1:[A-Z]*=//p" "$build_directory/CMakeCache.txt" 2>/dev/null || true; }

is_configured() { [[ -f $build_directory/build.ninja || -f $build_directory/Makefile ]]; }

# Without its logs, Ninja compiles everything again. The record of the exercises' progress is kept.
remove_build_cache() {
  rm -rf "${build_directory:?}"/{bin,CMakeFiles,CMakeCache.txt,Makefile,build.ninja,.ninja_log,.ninja_deps}
}

# A build holds the absolute paths of its sources, so one that was copied or moved with the workbook would go on using
# the old directory.
remove_relocated_build() {
  local source_directory
  source_directory=$(read_cache_variable CMAKE_HOME_DIRECTORY)
  [[ -n $source_directory && ! $source_directory -ef $root_directory ]] || return 0
  log_message "this workbook was copied or moved from $source_directory"
  remove_build_cache
  rm -f "$build_directory"/{provider,packages} # it may have come from another computer
}

# CMake identifies its compiler only once, and a build regenerates itself with the CMake that configured it. So the
# cache must go when either has been replaced.
remove_outdated_build() {
  [[ -f $build_directory/CMakeCache.txt ]] || return 0
  local record=$build_directory/CMakeFiles/$cmake_version/CMakeCXXCompiler.cmake
  if [[ -f $record && $compiler == "$(read_cache_variable CMAKE_CXX_COMPILER)" ]]; then
    ! grep -qF "set(CMAKE_CXX_COMPILER_VERSION \"$compiler_version" "$record" || return 0
  fi
  log_message "build/ was configured with another compiler or CMake, so it is configured again"
  remove_build_cache
}

configure_build() {
  if [[ ! -f $build_directory/CMakeCache.txt ]] && has_command ninja; then set -- -G Ninja; fi
  CXX=$compiler cmake -S "$root_directory" -B "$build_directory" "$@" ${cmake_options[@]+"${cmake_options[@]}"} \
    >/dev/null || exit_with_error "CMake could not set up the build"
}

# Whether the cache has each -DNAME=VALUE of `cmake_options`.
has_cmake_options() {
  local option
  for option in ${cmake_options[@]+"${cmake_options[@]}"}; do
    option=${option#-D}
    [[ $(read_cache_variable "${option%%=*}") == "${option#*=}" ]] || return 1
  done
}

# Installs `packages` and `debian_only_packages`, and configures the build.
prepare_build() {
  remove_relocated_build
  local previous_provider='' known_packages='' package has_new_package=false
  if [[ -f $build_directory/provider ]]; then read -r previous_provider <"$build_directory/provider" || true; fi
  # Querying dpkg is slow, so it is done again only when its database has changed, or for another package.
  if [[ $build_directory/packages -nt /var/lib/dpkg/status ]]; then
    read -r known_packages <"$build_directory/packages" || true
  fi
  set -- "${packages[@]}" ${debian_only_packages[@]+"${debian_only_packages[@]}"}
  for package; do
    [[ " $known_packages " == *" $package "* ]] || { known_packages+=" $package" && has_new_package=true; }
  done

  choose_provider "${previous_provider%% *}"
  local current_provider=$provider
  if [[ $provider == conda ]]; then
    activate_conda_environment
    current_provider+=" $environment_directory"
    if ((${#debian_only_packages[@]})) && has_command apt-get && can_install_packages; then
      install_with_apt "${debian_only_packages[@]}"
    fi
  elif [[ $provider == apt ]] && { $has_new_package || [[ $previous_provider != apt ]]; }; then
    install_with_apt "$@"
  fi
  remove_outdated_build

  if ! is_configured; then
    log_message "building for the first time, which takes a while"
    configure_build
  elif $has_new_package || ! has_cmake_options; then
    configure_build # a tool that was left out may have its packages now
  fi
  if $has_new_package; then echo "$known_packages" >"$build_directory/packages"; fi
  [[ $current_provider == "$previous_provider" ]] || echo "$current_provider" >"$build_directory/provider"
}

build_targets() {
  prepare_build
  cmake --build "$build_directory" --parallel "$core_count" --target "$@" 2>&1 | filter_build_output ||
    exit_with_error "the build failed"
}
