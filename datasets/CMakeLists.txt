file(CONFIGURE OUTPUT source_directory.cpp CONTENT [[
namespace nn {
const char* get_datasets_source_directory() { return R"path(@CMAKE_CURRENT_SOURCE_DIR@)path"; }
}
]] @ONLY)

add_library(nn_datasets STATIC images.cpp splits.cpp synthetic.cpp
            ${CMAKE_CURRENT_BINARY_DIR}/source_directory.cpp)
add_library(nn_workbook::datasets ALIAS nn_datasets)
set_target_properties(nn_datasets PROPERTIES EXPORT_NAME datasets UNITY_BUILD ON)
target_link_libraries(nn_datasets PUBLIC nn nn_files)
# A program that links the installed library can be anywhere, so it is told where MNIST is.
target_compile_definitions(nn_datasets INTERFACE
  "$<INSTALL_INTERFACE:NN_INSTALLED_MNIST=\"$<INSTALL_PREFIX>/share/nn_workbook/mnist\">")
nn_reuse_headers(nn_datasets)
nn_optimise_lightly(nn_datasets)
# The loop that turns bytes into floats has to be vectorised.
target_compile_options(nn_datasets PRIVATE -ftree-vectorize)

# A separate target, because no lesson needs its packages.
find_package(PNG QUIET)
find_library(turbojpeg_LIBRARY turbojpeg)
find_library(exif_LIBRARY exif)
if(PNG_FOUND AND turbojpeg_LIBRARY AND exif_LIBRARY)
  add_library(nn_pictures STATIC picture.cpp picture_directory.cpp duplicates.cpp)
  add_library(nn_workbook::pictures ALIAS nn_pictures)
  set_target_properties(nn_pictures PROPERTIES EXPORT_NAME pictures UNITY_BUILD ON)
  target_include_directories(nn_pictures SYSTEM PRIVATE ${PNG_INCLUDE_DIRS})
  target_link_libraries(nn_pictures PUBLIC nn_datasets PRIVATE ${PNG_LIBRARIES} ${turbojpeg_LIBRARY} ${exif_LIBRARY})
  nn_reuse_headers(nn_pictures)
  nn_optimise_lightly(nn_pictures)
endif()
