sources += files(
  'diagram.c',
  'implied.c',
  'interchange.c',
  'layout.c',
  'lower.c',
  'lower_automaton.c',
  'lower_rules.c',
  'lower_sum.c',
  'network.c',
  'unrolled.c',
)
