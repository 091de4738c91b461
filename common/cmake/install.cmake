# The installed tree, its CMake package, and the Debian package.
include(CMakePackageConfigHelpers)

# The directories are fixed, because a program finds MNIST relative to itself.
get_target_property(sections programs MANUALLY_ADDED_DEPENDENCIES)
install(TARGETS ${sections} DESTINATION bin)
install(DIRECTORY datasets/mnist DESTINATION share/nn_workbook)

if(TARGET nn_pictures)
  set(picture_targets nn_pictures)
endif()
install(TARGETS nn nn_armadillo nn_format nn_files nn_datasets nn_checkpoint ${picture_targets} EXPORT nn_workbook
        DESTINATION lib INCLUDES DESTINATION include/nn_workbook)
install(DIRECTORY common datasets DESTINATION include/nn_workbook FILES_MATCHING PATTERN *.hpp
        REGEX "/(common/(cmake|plot|program)|datasets/mnist)$" EXCLUDE)
install(EXPORT nn_workbook NAMESPACE nn_workbook:: FILE targets.cmake DESTINATION lib/cmake/nn_workbook)
file(CONFIGURE OUTPUT package/nn_workbook-config.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(hwy)
include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
]])
write_basic_package_version_file(package/nn_workbook-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/nn_workbook-config.cmake
              ${PROJECT_BINARY_DIR}/package/nn_workbook-config-version.cmake
        DESTINATION lib/cmake/nn_workbook)

# This build may use instructions that other processors lack, so CPack packs a second one.
set(portable ${PROJECT_BINARY_DIR}/portable)
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
file(CONFIGURE OUTPUT package/build_portable.cmake @ONLY CONTENT [[
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "@CMAKE_COMMAND@" -S "@PROJECT_SOURCE_DIR@" -B "@portable@"
                -G "@CMAKE_GENERATOR@" "-DCMAKE_CXX_COMPILER=@CMAKE_CXX_COMPILER@" -DNN_NATIVE=OFF)
execute_process(COMMAND_ERROR_IS_FATAL ANY
                COMMAND "@CMAKE_COMMAND@" --build "@portable@" --parallel @cores@)
]])
set(CPACK_INSTALL_SCRIPTS ${PROJECT_BINARY_DIR}/package/build_portable.cmake)
set(CPACK_INSTALL_CMAKE_PROJECTS "${portable};${PROJECT_NAME};ALL;/")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME nn-workbook)
set(CPACK_PACKAGE_CONTACT "The workbook's maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox | gnuplot, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libarmadillo-dev, libopenblas-dev, libhwy-dev, libdeflate-dev, libpng-dev, libturbojpeg0-dev, libexif-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS dataset-fashion-mnist)
include(CPack)
