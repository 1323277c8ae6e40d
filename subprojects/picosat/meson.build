# Finds the installed PicoSAT, which ships no pkg-config file.
project('picosat', 'c', meson_version: '>= 1.0')

solver_dep = dependency('', required: false)
if get_option('picosat').disabled()
  subdir_done()
endif

cc = meson.get_compiler('c')
prefix = get_option('picosat_prefix')
flags = prefix == '' ? [] : ['-isystem', prefix / 'include']
folders = prefix == '' ? [] : [prefix / 'lib']

# Debian puts the header in a folder of its own; other packagers do not. The compiler would pass
# over a wrong prefix, and find the system's copy.
header = ''
foreach name : ['picosat/picosat.h', 'picosat.h']
  if prefix == '' ? cc.has_header(name) : import('fs').is_file(prefix / 'include' / name)
    header = name
    break
  endif
endforeach
if header == ''
  assert(prefix == '', 'there is no include/picosat.h in ' + prefix)
  advice = 'picosat.h was not found: install picosat, or set -Dpicosat_prefix'
  assert(get_option('picosat').auto(), advice)
  warning(advice + '. PicoSAT is left out.')
  subdir_done()
endif

# Debian's archive is not position independent, so only the shared library will do.
is_static = host_machine.system() == 'emscripten'
solver_dep = declare_dependency(
  compile_args: flags + ['-DHAVE_PICOSAT', '-DPICOSAT_HEADER="@0@"'.format(header)],
  dependencies: cc.find_library('picosat', dirs: folders, static: is_static),
)
