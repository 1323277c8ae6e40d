suites += {'fpuzzles': files('../formats/reading.c', 'test_fpuzzles.c')}
