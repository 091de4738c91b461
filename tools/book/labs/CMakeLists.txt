# The target `labs` builds build/labs, which the book tool copies into the book. Only it needs Emscripten.

set(NN_EMSCRIPTEN "" CACHE FILEPATH "The full path of em++, version 4 or later, which compiles the labs")
if(NOT NN_EMSCRIPTEN)
  return()
endif()

set(root ${PROJECT_SOURCE_DIR})
set(output_directory ${PROJECT_BINARY_DIR}/labs)

# Emscripten must see these headers, but not the system's C library in the same directory.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
set(include_directory ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${include_directory})
foreach(path ${ARMADILLO_INCLUDE_DIR}/armadillo ${ARMADILLO_INCLUDE_DIR}/armadillo_bits ${HIGHWAY_INCLUDE_DIR}/hwy)
  cmake_path(GET path FILENAME name)
  file(CREATE_LINK ${path} ${include_directory}/${name} SYMBOLIC)
endforeach()

# em++ is a Python script, and its environment's Python is in the same directory.
cmake_path(GET NN_EMSCRIPTEN PARENT_PATH emscripten_directory)
set(compiler ${CMAKE_COMMAND} -E env --modify PATH=path_list_prepend:${emscripten_directory} ${NN_EMSCRIPTEN} -msimd128)

# Compiles the sources as one translation unit, so that Armadillo's templates are instantiated once.
function(nn_add_wasm_object name optimisation)
  list(TRANSFORM ARGN REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
  string(JOIN "" lines ${lines})
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${lines}")
  add_custom_command(OUTPUT ${name}.o DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp ${NN_EMSCRIPTEN} DEPFILE ${name}.d
    VERBATIM
    COMMAND ${compiler} -std=c++23 ${optimisation} -fno-math-errno -I${root} -isystem ${include_directory}
            -DARMA_DONT_USE_BLAS -DARMA_DONT_USE_LAPACK -DARMA_DONT_USE_WRAPPER -DARMA_DONT_USE_HDF5
            -DARMA_DONT_USE_ARPACK -DARMA_DONT_USE_SUPERLU -DHWY_COMPILE_ONLY_STATIC
            -MD -MF ${name}.d -c ${name}.cpp -o ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
endfunction()

file(GLOB library CONFIGURE_DEPENDS ${root}/common/*.cpp ${root}/common/kernels/*.cpp ${root}/common/layers/*.cpp
     ${root}/common/optimizers/*.cpp ${root}/common/training/*.cpp)
list(FILTER library EXCLUDE REGEX "/kernels/(multiply|indexed_multiply|thread_pool)\\.cpp$")
nn_add_wasm_object(library -O2 ${library} datasets/synthetic.cpp tools/book/labs/cpp/serial_executor.cpp)
nn_add_wasm_object(multiply -O3 common/kernels/multiply.cpp)
nn_add_wasm_object(indexed_multiply -O3 common/kernels/indexed_multiply.cpp)
nn_add_wasm_object(handwriting -Os tools/nn_lab/digit.cpp)
nn_add_wasm_object(exports -O1 tools/book/labs/cpp/exports.cpp)

# Linking at -O2 would run wasm-opt, and conda-forge's is too old for its own Emscripten.
set(objects library.o multiply.o indexed_multiply.o handwriting.o exports.o)
add_custom_command(OUTPUT module.js module.wasm DEPENDS ${objects} VERBATIM
  COMMAND ${compiler} -O1 ${objects} -o module.js --no-entry -sMODULARIZE -sEXPORT_NAME=createLabModule
          -sENVIRONMENT=worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
          -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8,HEAPF64)

file(GLOB scripts CONFIGURE_DEPENDS scripts/*.js)
add_custom_command(OUTPUT ${output_directory}/labs.js DEPENDS module.js module.wasm bundle.sh labs.css ${scripts}
  VERBATIM COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/bundle.sh ${CMAKE_CURRENT_BINARY_DIR} ${output_directory})
add_custom_target(labs DEPENDS ${output_directory}/labs.js)
