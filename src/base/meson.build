sources += files(
  'arena.c',
  'error.c',
  'memory.c',
  'printable.c',
  'scanner.c',
  'settings.c',
  'text.c',
  'version.c',
)
