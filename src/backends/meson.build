sources += files(
  'answer.c',
  'backend.c',
  'clauses.c',
  'external.c',
  'plugged.c',
  'process.c',
  'solver.c',
  'words.c',
)

solvers = []
foreach name : ['cadical', 'picosat']
  if subproject(name).get_variable('solver_dep').found()
    solvers += name
    sources += files(name + '.c')
  endif
endforeach
if 'cadical' in solvers
  sources += files('cadical_environment.c', 'cadical_options.c', 'exceptions.cpp')
endif
if 'picosat' in solvers
  sources += files('picosat_memory.c')
endif
assert(solvers.length() > 0, 'at least one of CaDiCaL and PicoSAT is needed')
summary('Solvers', solvers, list_sep: ', ')
