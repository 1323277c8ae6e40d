sources += files(
  'directive_clues.c',
  'directive_grids.c',
  'directives.c',
  'keywords.c',
  'write_text.c',
)
