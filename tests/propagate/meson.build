suites += {'presolve': files('test_presolve.c')}
suites += {'nine': files('test_nine.c')}
