sources += files(
  'diagnosis.c',
  'event.c',
  'result.c',
)
