find_library(DEFLATE_LIBRARY deflate REQUIRED)
find_path(DEFLATE_INCLUDE_DIR libdeflate.h REQUIRED)

# A separate target, because the installed library needs only this file.
add_library(nn_files STATIC files.cpp)
set_target_properties(nn_files PROPERTIES EXPORT_NAME files)
target_include_directories(nn_files SYSTEM PRIVATE ${DEFLATE_INCLUDE_DIR})
target_link_libraries(nn_files PUBLIC nn_format PRIVATE ${DEFLATE_LIBRARY})
target_compile_options(nn_files PRIVATE -O0) # it is I/O-bound

if(PROJECT_IS_TOP_LEVEL)
  find_package(nlohmann_json REQUIRED)
  add_library(nn_system STATIC json.cpp process.cpp text.cpp)
  set_target_properties(nn_system PROPERTIES UNITY_BUILD ON)
  target_link_libraries(nn_system PUBLIC nn_files PRIVATE nlohmann_json::nlohmann_json)
  target_compile_options(nn_system PRIVATE -O0)
endif()
