# Finds the installed CaDiCaL, which ships no pkg-config file.
project('cadical', 'c', meson_version: '>= 1.0')

solver_dep = dependency('', required: false)
if get_option('cadical').disabled()
  subdir_done()
endif

cc = meson.get_compiler('c')
prefix = get_option('cadical_prefix')
flags = prefix == '' ? [] : ['-isystem', prefix / 'include']
folders = prefix == '' ? [] : [prefix / 'lib']

# The compiler would pass over a wrong prefix, and find the system's copy.
if prefix != '' and not import('fs').is_file(prefix / 'include/ccadical.h')
  error('there is no include/ccadical.h in ' + prefix)
elif not cc.has_header('ccadical.h', args: flags)
  advice = 'ccadical.h was not found: install libcadical-dev, or set -Dcadical_prefix'
  assert(get_option('cadical').auto(), advice)
  warning(advice + '. CaDiCaL is left out.')
  subdir_done()
endif

# The calls of getenv() in an archive can be wrapped, to hide the CADICAL_* variables from it.
links = []
archive = cc.find_library('cadical', dirs: folders, static: true, required: false)
is_archive = prefix == '' ? archive.found() : import('fs').is_file(prefix / 'lib/libcadical.a')
if is_archive and cc.has_link_argument('-Wl,--wrap=getenv')
  flags += '-DCADICAL_GETENV_IS_WRAPPED'
  links += '-Wl,--wrap=getenv'
endif
parts = [
  is_archive ? archive : cc.find_library('cadical', dirs: folders),
  # Emscripten links its own.
  cc.find_library('stdc++', dirs: folders, required: host_machine.system() != 'emscripten'),
  cc.find_library('m', required: false),
]

# Debian's reports no version number, so ask for the functions.
flags += '-DHAVE_CADICAL'
if cc.has_function('ccadical_trace_proof', dependencies: parts)
  flags += '-DHAVE_CCADICAL_TRACE_PROOF'
endif

# Its exceptions pass through our C on their way to the catch.
flags += '-fexceptions'

solver_dep = declare_dependency(compile_args: flags, link_args: links, dependencies: parts)
