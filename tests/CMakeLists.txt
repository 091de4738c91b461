add_subdirectory(bench)

# The tests stay out of the default build, so that a learner never waits for them. ctest builds them.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
add_test(NAME build_tests
         COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target tests --parallel ${cores})
set_tests_properties(build_tests PROPERTIES FIXTURES_SETUP built TIMEOUT 3600)

find_package(Catch2 QUIET)
foreach(tool nn_exercises nn_lab_readers)
  if(TARGET ${tool})
    set(${tool}_FOUND ON)
  endif()
endforeach()
nn_leave_out_unless(tests Catch2_FOUND nn_exercises_FOUND nn_lab_readers_FOUND)
add_custom_target(tests)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  add_compile_options(-Wno-c2y-extensions) # Catch2's macros use __COUNTER__
endif()

add_library(nn_catch_main OBJECT EXCLUDE_FROM_ALL catch_main.cpp)
target_include_directories(nn_catch_main PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_options(nn_catch_main PRIVATE -O0)
target_link_libraries(nn_catch_main PUBLIC Catch2::Catch2)

# Armadillo and Catch2, precompiled once for every test.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(nn_test_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(nn_test_headers PRIVATE nn_armadillo Catch2::Catch2)
target_precompile_headers(nn_test_headers PRIVATE <tests/catch.hpp>
  <armadillo> <filesystem> <functional> <map> <memory> <numbers> <optional> <span> <variant>)
nn_optimise_lightly(nn_test_headers)

# nn_add_test_program(name SOURCES patterns... LIBRARIES targets... [RUNS programs...])
# One Catch2 executable, build/tests/bin/NAME.
function(nn_add_test_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES;RUNS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${ARG_SOURCES})
  add_executable(${name} EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  target_link_libraries(${name} PRIVATE nn_catch_main nn_armadillo ${ARG_LIBRARIES})
  target_precompile_headers(${name} REUSE_FROM nn_test_headers)
  nn_optimise_lightly(${name})
  add_dependencies(tests ${name} ${ARG_RUNS})
endfunction()

# ctest runs the command from the top of the source tree, with the programs' directory in NN_BIN.
function(nn_add_test_run name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES
    FIXTURES_REQUIRED built ENVIRONMENT NN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endfunction()

# Both of those, which is what most suites need.
function(nn_add_tests name)
  nn_add_test_program(${name} ${ARGN})
  nn_add_test_run(${name} ${name})
endfunction()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS */tests.cmake)
foreach(suite IN LISTS suites)
  include(${suite})
endforeach()
