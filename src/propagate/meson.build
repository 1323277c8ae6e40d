subdir('nine')

sources += files(
  'board.c',
  'clue_filter.c',
  'nine.c',
  'presolve.c',
  'presolve_nine.c',
  'revise.c',
  'revise_sum.c',
)
