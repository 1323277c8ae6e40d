suites += {'validate': files('test_validate.c'), 'network': files('test_network.c')}
suites += {'kinds': files('test_kinds.c'), 'lowering': files('test_lowering.c')}
suites += {'manual': files('test_manual.c')}
transcripts += {'docs-clues': files('../../docs/clues.md')}
