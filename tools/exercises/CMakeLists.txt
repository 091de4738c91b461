find_package(CLI11 REQUIRED)
find_package(Catch2 QUIET)
find_package(tomlplusplus QUIET)
find_library(utf8proc_LIBRARY utf8proc)
nn_leave_out_unless(exercises Catch2_FOUND tomlplusplus_FOUND utf8proc_LIBRARY)

add_library(nn_manifest STATIC EXCLUDE_FROM_ALL language.cpp manifest.cpp)
set_target_properties(nn_manifest PROPERTIES UNITY_BUILD ON)
target_link_libraries(nn_manifest PUBLIC nn_system PRIVATE tomlplusplus::tomlplusplus)

# The runner compiles answers itself, so that no build ever depends on one. It uses these flags, and a header that is
# precompiled with them. AddressSanitizer finds an index out of range, and gives the line of any error. An uninitialised
# variable holds a huge number, and a function that forgets to return stops the program.
set(shared ${PROJECT_BINARY_DIR}/exercises)
if(NOT ARMADILLO_INCLUDE_DIR IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  set(armadillo "-isystem \"${ARMADILLO_INCLUDE_DIR}\"")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(gcc_flags "-fno-diagnostics-show-nesting --param=ggc-min-heapsize=1000000")
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=gold NN_HAS_GOLD)
endif()
file(GENERATE OUTPUT ${shared}/flags CONTENT
  "${CMAKE_CXX_FLAGS} -std=c++23 -O0 -pipe -D_GLIBCXX_ASSERTIONS ${gcc_flags}
-fsanitize=address,return -fsanitize-undefined-trap-on-error -ftrivial-auto-var-init=pattern
-Wall -Wextra -Wno-unused-parameter -Wno-sign-compare -Wno-missing-field-initializers
-I\"${PROJECT_SOURCE_DIR}\" ${armadillo}
-D$<JOIN:$<TARGET_PROPERTY:nn_armadillo,INTERFACE_COMPILE_DEFINITIONS>, -D>\n")
cmake_path(GET OPENBLAS_LIBRARY PARENT_PATH openblas_directory)
if(NOT openblas_directory IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
  set(openblas_rpath "-Xlinker -rpath -Xlinker \"${openblas_directory}\"")
endif()
# At a random address, a program can land in the sanitizer's own memory on newer Linux kernels.
file(GENERATE OUTPUT ${shared}/link_flags CONTENT
  "\"$<TARGET_FILE:nn_check>\" -Xlinker -rpath -Xlinker \"${shared}\" \"${OPENBLAS_LIBRARY}\" ${openblas_rpath}
$<$<PLATFORM_ID:Linux>:-no-pie -Wl,--allow-shlib-undefined> $<$<BOOL:${NN_HAS_GOLD}>:-fuse-ld=gold>\n")
file(GENERATE OUTPUT ${shared}/precompiled.hpp CONTENT "#include \"tools/exercises/trial.hpp\"\n")
add_custom_command(OUTPUT ${shared}/precompiled.hpp.gch
  COMMAND ${CMAKE_CXX_COMPILER} @${shared}/flags -g -x c++-header ${shared}/precompiled.hpp
          -o ${shared}/precompiled.hpp.gch -MD -MF ${shared}/precompiled.d
  DEPENDS ${shared}/flags DEPFILE ${shared}/precompiled.d VERBATIM)

# What every answer links: Catch2, the checks' support, and the whole library, of which an answer may call any part.
add_library(nn_check SHARED EXCLUDE_FROM_ALL check_log.cpp test_case.cpp trial.cpp
            ${shared}/precompiled.hpp.gch)
set_target_properties(nn_check PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${shared})
target_link_libraries(nn_check PRIVATE $<LINK_LIBRARY:WHOLE_ARCHIVE,nn,nn_datasets> nn_plot nn_manifest Catch2::Catch2)
# The library keeps its own optimised copies of inline functions, and an answer its checked ones.
target_link_options(nn_check PRIVATE -fsanitize=address $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic-functions>)
nn_reuse_headers(nn_check)
nn_optimise_lightly(nn_check)
set_source_files_properties(test_case.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)

if(CMAKE_CXX_FLAGS MATCHES "sanitize" OR NOT CMAKE_BUILD_TYPE MATCHES "Rel")
  set(timeout_scale 10)
else()
  set(timeout_scale 1)
endif()
file(CONFIGURE OUTPUT settings.cpp @ONLY CONTENT [[
#include "tools/exercises/course.hpp"
namespace nn::exercises {
const std::filesystem::path source_root = R"path(@PROJECT_SOURCE_DIR@)path",
                            binary_root = R"path(@PROJECT_BINARY_DIR@)path",
                            compiler_path = R"path(@CMAKE_CXX_COMPILER@)path",
                            cmake_path = R"path(@CMAKE_COMMAND@)path";
const int timeout_scale = @timeout_scale@;
}
]])

add_library(nn_submissions STATIC EXCLUDE_FROM_ALL course_sites.cpp submissions.cpp)
set_target_properties(nn_submissions PROPERTIES UNITY_BUILD ON)
target_link_libraries(nn_submissions PUBLIC nn_system PRIVATE ${utf8proc_LIBRARY})

add_library(nn_exercises STATIC EXCLUDE_FROM_ALL answers.cpp check_log.cpp check_program.cpp course.cpp diagnosis.cpp
            grade.cpp grading.cpp repairs.cpp source_code.cpp validation.cpp verdict.cpp
            ${CMAKE_CURRENT_BINARY_DIR}/settings.cpp)
set_target_properties(nn_exercises PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(nn_exercises PUBLIC nn_manifest nn_submissions)
# std::regex is too slow without optimisation.
set_source_files_properties(repairs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)

add_executable(exercises exercises.cpp)
target_link_libraries(exercises PRIVATE nn_exercises CLI11::CLI11)

# The runner is not worth optimising: its time goes on waiting for the compiler.
foreach(target nn_manifest nn_submissions nn_exercises exercises)
  target_compile_options(${target} PRIVATE -O0)
endforeach()
