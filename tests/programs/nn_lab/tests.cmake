find_package(PNG QUIET)
nn_add_tests(nn_lab_tests SOURCES programs/nn_lab/*.cpp LIBRARIES nn_lab_readers nn_checkpoint nn_system PNG::PNG ${turbojpeg_LIBRARY} RUNS nn_lab)
