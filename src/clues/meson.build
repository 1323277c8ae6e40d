sources += files(
  'common/areas.c',
  'common/cycle.c',
  'common/distinct_sum.c',
  'common/equal_sums.c',
  'common/extreme.c',
  'common/indexing.c',
  'common/lines.c',
  'common/listed.c',
  'common/subsets.c',
  'kinds.c',
)
sources += files(
  'own/formula.c',
  'own/lexer.c',
  'own/machines.c',
  'own/pattern.c',
  'own/relation.c',
  'own/statements.c',
  'own/value_groups.c',
  'own/weights.c',
)
foreach row : fs.read('kinds.def').split('\n')
  if row.startswith('KIND(')
    sources += files(row.substring(5, -1) + '.c')
  endif
endforeach
