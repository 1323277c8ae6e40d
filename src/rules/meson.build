sources += files('squares.c', 'table.c')
foreach row : fs.read('table.def').split('\n')
  if row.startswith('RULE(')
    sources += files(row.substring(5, -1) + '.c')
  endif
endforeach
