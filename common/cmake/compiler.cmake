# Refuses a compiler that lacks the parts of C++23 that the workbook uses.
set(minimum_version_GNU 16)
set(minimum_version_Clang 21)
set(minimum_version_AppleClang 21)

set(minimum_version ${minimum_version_${CMAKE_CXX_COMPILER_ID}})
if(NOT minimum_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version)
  message(FATAL_ERROR
    "The workbook needs GCC ${minimum_version_GNU} or Clang ${minimum_version_Clang}, or later, but "
    "${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}. "
    "`./workbook setup` gets a new compiler from conda-forge; docs/setup.md has the details.")
endif()
