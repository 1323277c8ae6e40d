suites += {'solutions': files('test_solutions.c')}
suites += {'threads': files('test_threads.c')}
suites += {'setbacks': files('test_setbacks.c')}
suites += {'geometry': files('test_geometry.c')}
suites += {'rules-option': files('test_rules_option.c')}
