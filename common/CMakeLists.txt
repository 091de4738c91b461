find_path(ARMADILLO_INCLUDE_DIR armadillo REQUIRED)
# OpenBLAS brings LAPACK with it. It is named because the reference BLAS is many times slower.
find_library(OPENBLAS_LIBRARY openblas REQUIRED)
find_package(Threads REQUIRED)
find_package(hwy REQUIRED)

add_library(nn_format STATIC format.cpp)
set_target_properties(nn_format PROPERTIES EXPORT_NAME format)
target_compile_features(nn_format PUBLIC cxx_std_23)
target_include_directories(nn_format PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_options(nn_format PRIVATE -O1)

# What every file that includes Armadillo must agree on.
add_library(nn_armadillo INTERFACE)
set_target_properties(nn_armadillo PROPERTIES EXPORT_NAME armadillo)
target_compile_features(nn_armadillo INTERFACE cxx_std_23)
target_include_directories(nn_armadillo SYSTEM INTERFACE ${ARMADILLO_INCLUDE_DIR})
target_include_directories(nn_armadillo INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_definitions(nn_armadillo INTERFACE
  ARMA_DONT_USE_OPENMP # its threads would make results depend on their number
  ARMA_DONT_CHECK_ALIGNMENT # it would compile each loop three times, for no gain in speed
  ARMA_DONT_USE_WRAPPER ARMA_DONT_USE_HDF5 ARMA_DONT_USE_ARPACK ARMA_DONT_USE_SUPERLU)
target_link_libraries(nn_armadillo INTERFACE ${OPENBLAS_LIBRARY} Threads::Threads)

# Owns the precompiled header, so that no target waits for another to get it.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(nn_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(nn_headers PRIVATE nn_armadillo)
set(CMAKE_PCH_PROLOGUE "") # it would make them system headers, which get no warnings
target_precompile_headers(nn_headers PRIVATE <common/nn.hpp> <filesystem> <numbers> <span>)
if(PROJECT_IS_TOP_LEVEL)
  target_precompile_headers(nn_headers PRIVATE <common/program/program.hpp>)
endif()

file(GLOB sources CONFIGURE_DEPENDS any.cpp image_shape.cpp layers/*.cpp optimizers/*.cpp training/*.cpp kernels/*.cpp)
add_library(nn STATIC ${sources})
add_library(nn_workbook::nn ALIAS nn)
target_link_libraries(nn PUBLIC nn_armadillo nn_format PRIVATE hwy::hwy)
nn_reuse_headers(nn)
# Files that are compiled together share the work on Armadillo's templates.
set_target_properties(nn PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 14)
# Highway chooses an instruction set when a portable build runs. Its scalable vectors cannot be kept in arrays.
set_source_files_properties(kernels/multiply.cpp kernels/indexed_multiply.cpp
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
  "$<$<BOOL:${NN_NATIVE}>:HWY_COMPILE_ONLY_STATIC>;HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
