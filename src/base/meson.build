sources += files(
  'arena.c',
  'error.c',
  'memory.c',
  'printable.c',
  'scanner.c',
  'settings.c',
  'string_stream.c',
  'text.c',
  'version.c',
)
