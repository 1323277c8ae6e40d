sources += files(
  'cactus.c',
  'comparison.c',
  'figures.c',
  'formula.c',
  'meter.c',
  'propagate.c',
  'runner.c',
  'runner_sat.c',
  'summary.c',
  'write_data.c',
  'write_html.c',
  'write_text.c',
)
