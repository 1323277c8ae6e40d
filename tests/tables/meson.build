suites += {
  'tables-lists': files('listing.c', 'test_lists.c'),
  'tables-placement': files('../fuzz/workbooks.c', 'listing.c', 'test_placement.c'),
  'tables-workbooks': files('../fuzz/workbooks.c', 'listing.c', 'test_workbooks.c'),
}

transcripts += {
  'tables-command': files('workbooks.cases'),
  'tables-docs': files('../../docs/tables.md'),
}

test(
  'tables-allocation',
  executable(
    'test-tables-allocation',
    files('../fuzz/workbooks.c', 'test_allocation.c'),
    dependencies: support_dep,
    link_args: '-Wl,--wrap=memory_reserve',
  ),
  kwargs: as_suite,
)
