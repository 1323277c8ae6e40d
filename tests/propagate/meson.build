suites += {'presolve': files('test_presolve.c')}
suites += {'nine': files('test_nine.c')}
suites += {'tree': files('test_tree.c')}
