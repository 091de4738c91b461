cmake_minimum_required(VERSION 4.4)
project(nn_workbook VERSION 1.2.0 LANGUAGES CXX
        DESCRIPTION "A C++ workbook on how neural networks learn")

option(NN_NATIVE "Tune for the processor that builds, rather than for any of its family" ON)
option(NN_WARNINGS_AS_ERRORS "Stop the build at a warning" OFF)

include(common/cmake/compiler.cmake)
include(common/cmake/targets.cmake)

# Ninja starts jobs in the order of their targets. Almost all wait for the precompiled header, so that comes first.
add_subdirectory(common)
add_subdirectory(common/system)
add_subdirectory(common/checkpoint)
add_subdirectory(datasets)

# Another project that fetches this one gets the library alone.
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(common/plot)
  add_subdirectory(common/program)
  add_subdirectory(tools)
  # The sections' short jobs come last, so that no core is idle at the end of a build.
  nn_add_sections()
  include(common/cmake/install.cmake)
  enable_testing()
  add_subdirectory(tests)
endif()
