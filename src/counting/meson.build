sources += files(
  'count_by_symmetry.c',
  'estimate.c',
  'estimate_report.c',
)
