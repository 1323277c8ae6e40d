executable(
  'cluecore',
  files('bridge.c', 'no_processes.c'),
  include_directories: public_include,
  link_with: internal,
  dependencies: libraries,
  name_suffix: 'mjs',
  link_args: [
    '-O2',
    '--no-entry',
    '-fexceptions',
    '-sENVIRONMENT=worker',
    '-sALLOW_MEMORY_GROWTH',
    '-sTOTAL_STACK=4MB',
    '-sINITIAL_MEMORY=32MB',
    '-sEXPORTED_FUNCTIONS=_malloc,_free',
    '-sEXPORTED_RUNTIME_METHODS=UTF8ToString',
  ],
)
