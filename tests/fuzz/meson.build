suites += {'fuzz-replay': files('properties.c', 'test_replay.c', 'workbooks.c')}

# docs/formats.md says how to build and run these.
if cc.get_id() == 'clang'
  fuzzers = []
  foreach name : [
    'detect',
    'array',
    'csv',
    'fpuzzles',
    'grid',
    'hodoku',
    'iss',
    'json',
    'killer',
    'latex',
    'line',
    'link',
    'ods',
    'opensudoku',
    'pencilmarks',
    'solo',
    'spreadsheet',
    'sudokumaker',
    'sukaku',
    'text',
    'xlsx',
  ]
    fuzzers += executable(
      'fuzz-' + name,
      files('fuzz_reader.c', 'properties.c', 'workbooks.c'),
      c_args: name == 'detect' ? [] : '-DFUZZ_FROM="@0@"'.format(name),
      link_args: '-fsanitize=fuzzer',
      include_directories: include_directories('..'),
      dependencies: [internal_dep, libzip],
      build_by_default: false,
    )
  endforeach
  alias_target('fuzzers', fuzzers)
endif
