if(TARGET nn_exercises)
  set(nn_exercises_FOUND ON)
endif()
nn_leave_out_unless(my_network nn_exercises_FOUND)

# The exercises that adapter.hpp knows, in reading order.
set(part_names affine_layer relu_layer softmax_loss momentum_update nesterov_update adagrad_update rmsprop_update
    adam_update initialisers batchnorm_forward batchnorm_running batchnorm_backward dropout_layer conv_forward
    pool_backward)
list(JOIN part_names "\", \"" quoted_names)
file(CONFIGURE OUTPUT settings.cpp @ONLY CONTENT [[
#include "tools/my_network/modules.hpp"
namespace nn::my_network {
const std::filesystem::path build_directory = R"path(@PROJECT_BINARY_DIR@)path",
                            cmake_path = R"path(@CMAKE_COMMAND@)path";
const std::vector<std::string> part_names{"@quoted_names@"};
}
]])

# An answer may call any part of the library, so the program holds and exports all of it.
nn_add_program(my_network my_network.cpp modules.cpp training.cpp ${CMAKE_CURRENT_BINARY_DIR}/settings.cpp
               $<TARGET_OBJECTS:nn>)
set_target_properties(my_network PROPERTIES ENABLE_EXPORTS ON UNITY_BUILD ON)
target_link_libraries(my_network PRIVATE nn_checkpoint ${CMAKE_DL_LIBS})
add_dependencies(my_network exercises)

# The program writes a module's source and builds its target when the answer has passed.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-w)
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(nn_part_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(nn_part_headers PRIVATE nn_armadillo)
target_precompile_headers(nn_part_headers PRIVATE <tools/exercises/exercise.hpp> <tools/my_network/parts.hpp>)
nn_optimise_lightly(nn_part_headers)
add_dependencies(my_network nn_part_headers) # which then compiles alongside the program

set(part_directory ${PROJECT_BINARY_DIR}/my_network_parts)
foreach(name IN LISTS part_names)
  if(NOT EXISTS ${part_directory}/${name}.cpp)
    file(WRITE ${part_directory}/${name}.cpp "")
  endif()
  add_library(my_network_${name} MODULE EXCLUDE_FROM_ALL ${part_directory}/${name}.cpp)
  set_target_properties(my_network_${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} SUFFIX .so LIBRARY_OUTPUT_DIRECTORY ${part_directory} EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(my_network_${name} PRIVATE my_network nn_armadillo)
  target_precompile_headers(my_network_${name} REUSE_FROM nn_part_headers)
  nn_optimise_lightly(my_network_${name})
endforeach()
