sources += files(
  'diagnosis.c',
  'event.c',
  'fix.c',
  'result.c',
)
