suites += {'diagnosis-findings': files('test_findings.c'), 'fixes': files('test_fixes.c')}
suites += {'diagnosis-keys': files('test_keys.c'), 'diagnosis-stops': files('test_stops.c')}
suites += {'diagnosis-oracle': files('test_oracle.c'), 'diagnosis-events': files('test_events.c')}
transcripts += {'diagnosis-claims': files('claims.cases'), 'docs-fixes': files('../../docs/fixes.md')}
