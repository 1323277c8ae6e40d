foreach name : ['booklet', 'folders', 'geometry', 'keys', 'month', 'reports', 'terminal']
  transcripts += {'collections-' + name: files(name + '.cases')}
endforeach
transcripts += {'docs-collections': files('../../docs/collections.md')}

test(
  'collections-allocation',
  executable(
    'test-collections-allocation',
    files('scenarios.c', '../library/test_allocation.c'),
    dependencies: support_dep,
    link_args: '-Wl,--wrap=memory_new,--wrap=memory_copy,--wrap=memory_reserve',
  ),
  kwargs: as_suite,
)
