suites += {'validate': files('test_validate.c'), 'network': files('test_network.c')}
