check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

support = static_library(
  'support',
  files('support/asking.c', 'support/brute.c', 'support/invent.c', 'support/main.c', 'support/support.c'),
  dependencies: [internal_dep, check],
)
support_dep = declare_dependency(
  link_with: support,
  include_directories: include_directories('.'),
  dependencies: [internal_dep, check, libzip],
)

run_transcript = find_program('cli/run-transcript')
as_transcript = {'protocol': 'tap', 'timeout': 600}
as_suite = as_transcript + {
  'env': {'CK_TAP_LOG_FILE_NAME': '-', 'CK_VERBOSITY': 'silent'},
  'workdir': meson.project_source_root(),
}

# Each folder adds Check programs to `suites`, as name: sources.
# It adds command transcripts, which cli/run-transcript describes, to `transcripts` likewise.
suites = {}
transcripts = {}
subdir('search')
subdir('areas')
subdir('backends')
subdir('bench')
subdir('certificates')
subdir('cli')
subdir('collections')
subdir('comparison')
subdir('diagnosis')
subdir('encodings')
subdir('engines')
subdir('export')
subdir('explanation')
subdir('formats')
subdir('fpuzzles')
subdir('fuzz')
subdir('iss')
subdir('library')
subdir('propagate')
subdir('notations')
subdir('own')
subdir('pictures')
subdir('puzzle')
subdir('release')
subdir('sudokumaker')
subdir('tables')
subdir('workshop')

# CI leaves these out under the address sanitizer and Clang. Quicker tests pass through the same code.
long = ['cli-trace', 'collections-terminal', 'export-linear', 'formats-round-trip', 'solutions', 'tree', 'workshop-canon']

foreach name, suite_sources : suites
  program = executable('test-' + name, suite_sources, dependencies: support_dep)
  test(name, program, suite: name in long ? 'long' : [], kwargs: as_suite)
endforeach

foreach name, transcript : transcripts
  suite = name in long ? 'long' : []
  test(name, run_transcript, args: [cluecore, transcript], suite: suite, kwargs: as_transcript)
endforeach
