sources += files(
  'cube.c',
  'cube_solver.c',
  'random_walk.c',
  'reference.c',
  'search.c',
  'session.c',
  'solve.c',
  'strategy.c',
  'task.c',
  'workers.c',
)
