sources += files(
  'detect.c',
  'reader.c',
  'readers.c',
  'writers.c',
)
subdir('common')
subdir('fpuzzles')
subdir('grids')
subdir('notations')
subdir('tables')
subdir('text')
