sources += files(
  'draft.c',
  'minimize.c',
  'other_solution.c',
  'reduction.c',
  'symmetries.c',
)
