sources += files(
  'detect.c',
  'losses.c',
  'reader.c',
  'readers.c',
  'writers.c',
)
subdir('common')
subdir('fpuzzles')
subdir('grids')
subdir('iss')
subdir('mending')
subdir('notations')
subdir('sudokumaker')
subdir('tables')
subdir('text')
