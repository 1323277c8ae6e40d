sources += files(
  'array.c',
  'solo.c',
)
