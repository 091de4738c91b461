find_package(nlohmann_json REQUIRED)
find_package(Iconv QUIET)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h)
find_library(utf8proc_LIBRARY utf8proc)
find_package(PNG QUIET) # turbojpeg and exif are found in datasets/
nn_leave_out_unless(nn_lab Iconv_FOUND PNG_FOUND FAST_FLOAT_INCLUDE_DIR turbojpeg_LIBRARY exif_LIBRARY utf8proc_LIBRARY)

# The readers of a learner's own files. They are a library so that tests and fuzzers can call them.
add_library(nn_lab_readers STATIC csv_reader.cpp csv_layout.cpp cell_values.cpp cell_table.cpp
            column_types.cpp column_roles.cpp features.cpp data_split.cpp table_reader.cpp
            picture_data.cpp data.cpp model.cpp)
target_link_libraries(nn_lab_readers PUBLIC nn_datasets nn_checkpoint nn_system nn_lab_handwriting
                      PRIVATE ${utf8proc_LIBRARY} Iconv::Iconv nlohmann_json::nlohmann_json)
target_include_directories(nn_lab_readers SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
nn_reuse_headers(nn_lab_readers)
nn_optimise_lightly(nn_lab_readers)
# These two run for every cell.
set_source_files_properties(csv_reader.cpp cell_table.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

# From a picture of handwriting to network inputs. One translation unit instantiates Armadillo's templates once.
add_library(nn_lab_handwriting STATIC handwriting.cpp sheet.cpp ink.cpp segmentation.cpp digit.cpp)
set_target_properties(nn_lab_handwriting PROPERTIES UNITY_BUILD ON)
target_link_libraries(nn_lab_handwriting PUBLIC nn_pictures)
nn_reuse_headers(nn_lab_handwriting)
nn_optimise_lightly(nn_lab_handwriting)

nn_add_program(nn_lab nn_lab.cpp)
target_link_libraries(nn_lab PRIVATE nn_lab_readers)
install(TARGETS nn_lab DESTINATION bin)
