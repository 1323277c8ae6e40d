suites += {'areas': files('../formats/reading.c', 'test_areas.c')}
transcripts += {'docs-regions': files('../../docs/regions.md')}
