sources += files(
  'draft.c',
  'minimize.c',
  'reduction.c',
  'symmetries.c',
)
