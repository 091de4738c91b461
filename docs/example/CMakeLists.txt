cmake_minimum_required(VERSION 4.4)
project(digits CXX)

set(WORKBOOK_URL "" CACHE STRING "The workbook's git URL; leave it empty to use an installed copy")
if(WORKBOOK_URL)
  include(FetchContent)
  FetchContent_Declare(nn_workbook GIT_REPOSITORY ${WORKBOOK_URL} GIT_TAG main)
  FetchContent_MakeAvailable(nn_workbook)
else()
  find_package(nn_workbook 1.0 REQUIRED)
endif()

add_executable(digits digits.cpp)
target_link_libraries(digits PRIVATE nn_workbook::nn nn_workbook::datasets nn_workbook::checkpoint)
