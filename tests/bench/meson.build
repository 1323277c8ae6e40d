benchmark_program = executable(
  'bench',
  files(
    'answers.c',
    'bench.c',
    'diagnosing.c',
    'fixing.c',
    'main.c',
    'measure.c',
    'peer.c',
    'run.c',
    'scaling.c',
    'sets.c',
    'slips.c',
    'solving.c',
    'workshop.c',
  ),
  include_directories: include_directories('..'),
  dependencies: internal_dep,
)

test(
  'bench',
  find_program('../cli/run-transcript'),
  args: [cluecore, files('bench.cases')],
  env: {'BENCH': benchmark_program.full_path()},
  depends: benchmark_program,
  protocol: 'tap',
  timeout: 600,
)
