foreach name : ['geometry', 'grids', 'large', 'lines', 'mending', 'posts', 'streams', 'text']
  suites += {'formats-' + name: files('reading.c', 'test_' + name + '.c')}
endforeach
suites += {'formats-mending-fixes': files('reading.c', 'test_mending_fixes.c')}
suites += {'formats-round-trip': files('../fuzz/properties.c', '../fuzz/workbooks.c', 'reading.c', 'test_round_trip.c')}

transcripts += {
  'formats-command': files('command.cases'),
  'formats-geometry-command': files('geometry.cases'),
  'docs-geometry': files('../../docs/geometry.md'),
  'formats-docs': files('../../docs/formats.md'),
}
# The sanitizers reserve far more address space than these cases allow.
if get_option('b_sanitize') == 'none'
  transcripts += {'formats-memory': files('memory.cases')}
endif
