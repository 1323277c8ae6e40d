sources += files(
  'difference.c',
  'mend.c',
  'mend_cells.c',
  'mend_clues.c',
  'mend_document.c',
  'mend_maps.c',
  'mend_rules.c',
  'patcher.c',
  'sites.c',
)
