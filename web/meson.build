imports = meson.current_source_dir() / 'bridge/imports.js'

executable(
  'cluecore',
  files(
    'bridge/bridge.c',
    'bridge/catalogue.c',
    'bridge/diagnosis.c',
    'bridge/editing.c',
    'bridge/formula.c',
    'bridge/messages.c',
    'bridge/no_processes.c',
    'bridge/outline.c',
    'bridge/records.c',
    'bridge/solving_path.c',
    'bridge/survey.c',
  ),
  include_directories: public_include,
  link_with: internal,
  dependencies: libraries,
  name_suffix: 'mjs',
  link_depends: imports,
  link_args: [
    '-O2',
    '--no-entry',
    '--js-library=' + imports,
    '-fexceptions',
    '-sENVIRONMENT=worker',
    '-sALLOW_MEMORY_GROWTH',
    '-sTOTAL_STACK=4MB',
    '-sINITIAL_MEMORY=32MB',
    '-sEXPORTED_FUNCTIONS=_bridge_answer,_malloc,_free',
  ],
)
