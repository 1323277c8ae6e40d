suites += {'solutions': files('test_solutions.c')}
suites += {'threads': files('test_threads.c')}
suites += {'setbacks': files('test_setbacks.c')}
