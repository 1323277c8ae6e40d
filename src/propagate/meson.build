subdir('nine')

sources += files(
  'board.c',
  'clue_filter.c',
  'links.c',
  'presolve.c',
  'revise.c',
  'revise_area.c',
  'revise_diagram.c',
  'revise_regions.c',
  'revise_sets.c',
  'revise_sum.c',
  'tree.c',
)
