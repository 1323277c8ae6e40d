sources += files(
  'difference.c',
  'mend.c',
  'mend_cells.c',
  'mend_clues.c',
  'mend_document.c',
  'patcher.c',
  'sites.c',
)
