sources += files(
  'block.c',
  'player.c',
  'read_foreign.c',
  'read_grid.c',
  'read_line.c',
  'read_marks.c',
  'row.c',
  'sukaku.c',
  'write_values.c',
)
