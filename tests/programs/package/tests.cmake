add_dependencies(tests programs nn_lab)
foreach(way IN ITEMS installed fetched)
  add_test(NAME library_${way} COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/use_library.sh
           ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
  set_tests_properties(library_${way} PROPERTIES FIXTURES_REQUIRED built
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
endforeach()

# The examples' targets have a prefix, which leaves their own names free for a reader's copies.
add_executable(example_own_layer EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/example/own_layer.cpp)
set_target_properties(example_own_layer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(example_own_layer PRIVATE nn_datasets nn_checkpoint)
nn_reuse_headers(example_own_layer)
nn_optimise_lightly(example_own_layer)
add_dependencies(tests example_own_layer)
add_test(NAME example_own_layer COMMAND example_own_layer)
set_tests_properties(example_own_layer PROPERTIES FIXTURES_REQUIRED built)

nn_add_program(example_section EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/docs/example/section.cpp)
set_target_properties(example_section PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_dependencies(tests example_section)
add_test(NAME example_section COMMAND example_section)
set_tests_properties(example_section PROPERTIES FIXTURES_REQUIRED built)
