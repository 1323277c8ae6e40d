foreach name : ['meaning', 'strings']
  suites += {'iss-' + name: files('../formats/reading.c', 'test_' + name + '.c')}
endforeach

transcripts += {'iss-docs': files('../../docs/iss.md')}

test(
  'iss-allocation',
  executable(
    'test-iss-allocation',
    files('scenarios.c', '../library/test_allocation.c'),
    dependencies: support_dep,
    link_args: '-Wl,--wrap=memory_new,--wrap=memory_copy,--wrap=memory_reserve',
  ),
  kwargs: as_suite,
)
