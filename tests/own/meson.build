suites += {'own-rules': files('../formats/reading.c', 'test_own_rules.c')}
suites += {'own-syntax': files('../formats/reading.c', 'test_syntax.c')}
transcripts += {'docs-own-rules': files('../../docs/own-rules.md')}
