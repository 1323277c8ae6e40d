sources += files(
  'directives.c',
)
