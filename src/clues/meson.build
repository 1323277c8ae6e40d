sources += files('common/distinct_sum.c', 'common/extreme.c', 'common/lines.c', 'kinds.c')
foreach row : fs.read('kinds.def').split('\n')
  if row.startswith('KIND(')
    sources += files(row.substring(5, -1) + '.c')
  endif
endforeach
