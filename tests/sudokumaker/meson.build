foreach name : ['reading', 'writing']
  suites += {'sudokumaker-' + name: files('../formats/reading.c', 'test_' + name + '.c')}
endforeach

transcripts += {'docs-sudokumaker': files('../../docs/sudokumaker.md')}

test(
  'sudokumaker-allocation',
  executable(
    'test-sudokumaker-allocation',
    files('scenarios.c', '../library/test_allocation.c'),
    dependencies: support_dep,
    link_args: '-Wl,--wrap=memory_new,--wrap=memory_copy,--wrap=memory_reserve',
  ),
  kwargs: as_suite,
)
