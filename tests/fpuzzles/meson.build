suites += {
  'fpuzzles': files('../formats/reading.c', 'test_fpuzzles.c'),
  'fpuzzles-documents': files('../formats/reading.c', 'test_documents.c'),
  'fpuzzles-links': files('../formats/reading.c', 'test_links.c'),
}
transcripts += {'docs-fpuzzles': files('../../docs/fpuzzles.md')}
