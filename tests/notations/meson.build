suites += {'solo': files('../formats/reading.c', 'test_solo.c')}
