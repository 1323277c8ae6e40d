sources += files(
  'avx2.c',
  'avx512.c',
  'board.c',
  'portable.c',
  'search.c',
)
