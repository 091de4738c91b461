add_executable(bench bench.cpp shapes.cpp)
target_link_libraries(bench PRIVATE nn_datasets)
nn_reuse_headers(bench)
