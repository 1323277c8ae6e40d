sources += files(
  'directive_clues.c',
  'directive_geometry.c',
  'directive_grids.c',
  'directive_variables.c',
  'directives.c',
  'editing.c',
  'geometry_words.c',
  'keywords.c',
  'quoted.c',
  'write_text.c',
)
