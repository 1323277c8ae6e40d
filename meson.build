project(
  'cluecore',
  'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized', 'b_ndebug=true'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-DCLUECORE_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wcast-qual',
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wno-psabi', # no vector wider than the processor's is passed between files
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

# web/build compiles the library for a page, where it has one thread and is linked whole.
is_for_web = host_machine.system() == 'emscripten'

threads = is_for_web ? dependency('', required: false) : dependency('threads')
jansson = dependency('jansson')
libzip = dependency('libzip')
libraries = [
  threads,
  jansson,
  dependency('expat'),
  dependency('zlib'),
  # Loaded on first use: see src/formats/tables/libzip.h.
  is_for_web ? libzip : libzip.partial_dependency(compile_args: true, includes: true),
  cc.find_library('dl', required: false),
  cc.find_library('csv', has_headers: 'csv.h'),
  cc.find_library('m', required: false),
]
solver_folders = []
foreach name : ['cadical', 'picosat']
  # Meson 1.0 lets an option yield only to the top project, which may not be this one.
  wanted = get_option(name).enabled() ? 'enabled' : 'auto'
  wanted = get_option(name).disabled() ? 'disabled' : wanted
  options = [name + '=' + wanted, name + '_prefix=' + get_option(name + '_prefix')]
  libraries += subproject(name, default_options: options).get_variable('solver_dep')
  if get_option(name + '_prefix') != ''
    solver_folders += get_option(name + '_prefix') / 'lib'
  endif
endforeach

# A few lines of C++ catch what CaDiCaL throws.
if subproject('cadical').get_variable('solver_dep').found()
  add_languages('cpp', native: false)
endif

public_include = include_directories('include')
private_include = [public_include, include_directories('.', 'src')]

sources = []
subdir('src')
subdir('encodings')

# The tests link this archive, to reach what the shared library hides.
internal = static_library(
  'cluecore-internal',
  sources,
  include_directories: private_include,
  dependencies: libraries,
  gnu_symbol_visibility: 'hidden',
  pic: not is_for_web,
)
internal_dep = declare_dependency(
  link_with: internal,
  include_directories: private_include,
  dependencies: libraries,
)

if is_for_web
  subdir('web')
  subdir_done()
endif

libcluecore = shared_library(
  'cluecore',
  link_whole: internal,
  dependencies: libraries,
  # A static CaDiCaL would otherwise export its C++ symbols from our library.
  # Calls to our own public functions need no look-up when a program starts.
  link_args: cc.get_supported_link_arguments(
    '-Wl,--exclude-libs,libcadical.a',
    '-Wl,-Bsymbolic-functions',
  ),
  version: meson.project_version(),
  install: true,
  install_rpath: ':'.join(solver_folders),
)
cluecore_dep = declare_dependency(link_with: libcluecore, include_directories: public_include)
meson.override_dependency('cluecore', cluecore_dep)
install_subdir('include/cluecore', install_dir: get_option('includedir'))
import('pkgconfig').generate(libcluecore, description: 'Diagnoses Sudoku puzzles with SAT solvers')

subdir('src/cli')
install_man('docs/cluecore.1')
subdir('tests')
