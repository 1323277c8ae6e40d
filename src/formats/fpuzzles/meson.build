sources += files(
  'fpuzzles.c',
  'link.c',
  'lzstring.c',
  'read.c',
  'read_clues.c',
  'read_grid.c',
  'write.c',
)
