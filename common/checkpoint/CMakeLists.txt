find_package(nlohmann_json REQUIRED)

add_library(nn_checkpoint STATIC checkpoint.cpp layer_export.cpp layer_import.cpp probe.cpp
            safetensors.cpp state_dict.cpp)
add_library(nn_workbook::checkpoint ALIAS nn_checkpoint)
set_target_properties(nn_checkpoint PROPERTIES EXPORT_NAME checkpoint)
target_link_libraries(nn_checkpoint
  PUBLIC nn nn_files PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
nn_reuse_headers(nn_checkpoint)
# nlohmann-json is slow to compile, so this is one file, and hardly optimised.
set_target_properties(nn_checkpoint PROPERTIES UNITY_BUILD ON)
target_compile_options(nn_checkpoint PRIVATE -Og)
