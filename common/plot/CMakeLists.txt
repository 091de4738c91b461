file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(nn_plot STATIC ${sources})
target_link_libraries(nn_plot PUBLIC nn nn_system)
# Compile time matters more than run time here, so this is one translation unit at -Og.
set_target_properties(nn_plot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(nn_plot PRIVATE $<$<CONFIG:Release>:-Og>)
nn_reuse_headers(nn_plot)

# conda-forge has no gnuplot-iostream, and its compiler cannot use the system's, so only the compiler's directories are searched.
find_path(GNUPLOT_IOSTREAM_INCLUDE_DIR gnuplot-iostream.h HINTS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
          NO_CMAKE_SYSTEM_PATH NO_SYSTEM_ENVIRONMENT_PATH)
if(GNUPLOT_IOSTREAM_INCLUDE_DIR)
  find_package(Boost CONFIG REQUIRED COMPONENTS iostreams filesystem)
  target_include_directories(nn_plot SYSTEM PRIVATE ${GNUPLOT_IOSTREAM_INCLUDE_DIR})
  target_link_libraries(nn_plot PRIVATE Boost::iostreams Boost::filesystem)
endif()
