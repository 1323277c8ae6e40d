sources += files(
  'arrange_full_grid.c',
  'arrangement.c',
  'canon.c',
)
