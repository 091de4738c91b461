# How the workbook's libraries and programs are compiled.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # for libraries outside the system's directories, as conda's are
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_custom_target(programs) # every section's program
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${NN_WARNINGS_AS_ERRORS}>:-Werror>)
# These let square roots and comparisons vectorise. Unlike -ffast-math, they change no result.
add_compile_options(-fno-math-errno -fno-trapping-math)
# Each exercise's test program links the library as part of one shared object.
add_compile_options(-fPIC $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# A project that fetches the library and names no build type still gets a fast one.
add_compile_options($<$<CONFIG:>:-O3>)
# GCC builds faster when it stops less often to collect its own garbage, and needs little more memory.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
# Only x86-64 has wider vectors to gain. Every 64-bit Arm has the NEON that the kernels use.
if(NN_NATIVE AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
  add_compile_options(-march=native -mprefer-vector-width=512)
endif()

# GCC sets these only from -O2 up, and would then refuse the precompiled header at -O1.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
  add_compile_options(-munroll-only-small-loops -mvzeroupper)
endif()

# Clang 22 would refuse it for the same reason. The build itself keeps it up to date.
if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  add_compile_options("SHELL:-Xclang -fno-validate-pch")
endif()

# nn_leave_out_unless(target VARIABLE...)
# A lesson must build without what only a tool or the tests need. So unless every variable is true, this skips the rest
# of the file, and leaves a target that fails and says why.
macro(nn_leave_out_unless target)
  foreach(variable ${ARGN})
    if(NOT ${variable})
      set(reason "${target} is left out, because a package is missing (${variable}). ./workbook setup installs it.")
      message(STATUS ${reason})
      add_custom_target(${target} COMMAND ${CMAKE_COMMAND} -E echo ${reason} COMMAND ${CMAKE_COMMAND} -E false VERBATIM)
      return()
    endif()
  endforeach()
endmacro()

# Shares the precompiled Armadillo and library headers with a target. Extra definitions would invalidate it.
function(nn_reuse_headers target)
  target_precompile_headers(${target} REUSE_FROM nn_headers)
endfunction()

# For code that spends its time inside the library: it compiles in half the time and runs as fast.
function(nn_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# A program with the shared flags, report and figures.
function(nn_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE nn_program nn_datasets)
  nn_reuse_headers(${name})
  nn_optimise_lightly(${name})
  # GCC would warn of every name in the library's templates that is also one of the settings.
  target_compile_options(${name} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-Wno-shadow;-Wshadow=local>")
endfunction()

function(nn_add_section name source)
  nn_add_program(${name} ${source})
  target_link_libraries(${name} PRIVATE nn_checkpoint $<TARGET_NAME_IF_EXISTS:nn_pictures>)
  # A section is compiled after every edit, and leaves its heavy work to the library, except for 9.8.
  if(NOT name STREQUAL "mlp_from_scratch")
    target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
  # gold takes half the usual linker's time, but warns about Clang's sanitizers.
  if(NN_HAS_GOLD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64")
    target_link_options(${name} PRIVATE -fuse-ld=gold)
  endif()
  add_dependencies(programs ${name})
endfunction()

# A section is a directory chNN_chapter/NN_name that holds name.cpp. Of several with one name, as after a copy, the
# first is the section.
function(nn_add_sections)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=gold NN_HAS_GOLD)
  file(GLOB chapters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ch[0-9][0-9]_*)
  foreach(chapter IN LISTS chapters)
    file(GLOB directories CONFIGURE_DEPENDS ${chapter}/[0-9][0-9]_*)
    foreach(directory IN LISTS directories)
      string(REGEX REPLACE "^.*/[0-9][0-9]_" "" name ${directory})
      file(GLOB source CONFIGURE_DEPENDS ${directory}/${name}.cpp)
      if(source AND TARGET ${name})
        message(NOTICE "${directory} is not built, because there is already a program called ${name}. "
                       "To build it, rename the directory and its program, as in NN_my_${name}/my_${name}.cpp.")
      elseif(source)
        nn_add_section(${name} ${source})
      endif()
    endforeach()
  endforeach()
endfunction()
