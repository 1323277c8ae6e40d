suites += {'solo': files('../formats/reading.c', 'test_solo.c')}
foreach name : ['hodoku', 'json', 'killer', 'opensudoku', 'source_code']
  suites += {'notations-' + name: files('../formats/reading.c', 'listing.c', 'test_' + name + '.c')}
endforeach

transcripts += {'notations-docs': files('../../docs/notations.md')}

test(
  'notations-allocation',
  executable(
    'test-notations-allocation',
    files('scenarios.c', '../library/test_allocation.c'),
    dependencies: support_dep,
    link_args: '-Wl,--wrap=memory_new,--wrap=memory_copy,--wrap=memory_reserve',
  ),
  kwargs: as_suite,
)
