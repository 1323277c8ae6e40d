suites += {
  'comparison': files('../engines/oracle.c', 'test_comparison.c'),
  'comparison-probing': files('test_probing.c'),
  'comparison-statistics': files('test_statistics.c'),
}
transcripts += {
  'comparison-cli': files('compare.cases'),
  'docs-compare': files('../../docs/compare.md'),
}
