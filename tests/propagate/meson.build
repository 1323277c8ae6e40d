suites += {'presolve': files('test_presolve.c')}
