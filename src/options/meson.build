sources += files(
  'options.c',
  'plugged_amo.c',
  'values.c',
)
