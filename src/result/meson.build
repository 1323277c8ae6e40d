sources += files(
  'diagnosis.c',
  'event.c',
  'findings.c',
  'fix.c',
  'result.c',
)
