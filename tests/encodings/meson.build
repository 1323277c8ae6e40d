suites += {
  'encodings-amo': files('recorder.c', 'test_amo.c'),
  'encodings-models': files('../engines/oracle.c', 'recorder.c', 'test_models.c'),
  'encodings-sums': files('recorder.c', 'test_sums.c'),
}
transcripts += {'docs-encodings': files('../../docs/encodings.md'), 'encodings-sums-cli': files('sums.cases')}
suites += {'encodings-plugged': files('test_plugged_amo.c')}
