nn_add_tests(my_network_tests SOURCES programs/my_network/*.cpp LIBRARIES nn_system RUNS my_network nn_lab)
