find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(nn_program STATIC ${sources})
target_link_libraries(nn_program PUBLIC nn nn_plot nn_system PRIVATE CLI11::CLI11)
# Compile time matters more than run time here, so this is one translation unit at -Og.
set_target_properties(nn_program PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(nn_program PRIVATE -Og)
nn_reuse_headers(nn_program)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
