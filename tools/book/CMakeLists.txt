find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus QUIET)
nn_leave_out_unless(book tomlplusplus_FOUND)

add_executable(book book.cpp)
target_link_libraries(book PRIVATE nn_manifest nn_system CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(book PRIVATE NN_BOOK_DIRECTORY="${CMAKE_CURRENT_SOURCE_DIR}")
# Its run time is spent in subprocesses, so compile time matters more than optimization.
target_compile_options(book PRIVATE -O0)

add_subdirectory(labs)
