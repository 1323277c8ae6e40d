sources += files(
  'directive_clues.c',
  'directive_geometry.c',
  'directive_grids.c',
  'directives.c',
  'editing.c',
  'geometry_words.c',
  'keywords.c',
  'write_text.c',
)
