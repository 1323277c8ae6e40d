sources += files(
  'automaton.c',
  'diagram.c',
  'implied.c',
  'interchange.c',
  'layout.c',
  'lower.c',
  'lower_rules.c',
  'lower_sum.c',
  'merged_sums.c',
  'network.c',
  'sum_diagram.c',
  'unrolled.c',
)
