sources += files(
  'clue.c',
  'clue_check.c',
  'edit.c',
  'grids.c',
  'names.c',
  'puzzle.c',
  'rules.c',
  'shape.c',
  'symmetry.c',
  'validate.c',
  'validate_pairs.c',
)
