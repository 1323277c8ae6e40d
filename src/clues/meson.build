sources += files('common/distinct_sum.c', 'common/extreme.c', 'common/lines.c', 'kinds.c')
sources += files(
  'own/formula.c',
  'own/lexer.c',
  'own/machines.c',
  'own/pattern.c',
  'own/relation.c',
  'own/statements.c',
  'own/weights.c',
)
foreach row : fs.read('kinds.def').split('\n')
  if row.startswith('KIND(')
    sources += files(row.substring(5, -1) + '.c')
  endif
endforeach
