sources += files(
  'alphabet.c',
  'bracketed.c',
  'cells.c',
  'clue_builder.c',
  'finish.c',
  'input.c',
  'lines.c',
  'records.c',
  'source.c',
  'token.c',
  'trailer.c',
  'unicode.c',
)
