sources += files(
  'fill.c',
  'generate.c',
  'shuffle_grid.c',
)
