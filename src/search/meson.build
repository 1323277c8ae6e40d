sources += files(
  'blocking_loop.c',
  'cube.c',
  'cube_solver.c',
  'descent.c',
  'random_walk.c',
  'reference.c',
  'search.c',
  'session.c',
  'solve.c',
  'strategy.c',
  'task.c',
  'workers.c',
)
