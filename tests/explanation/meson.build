replay_sources = files('replay.c', 'replay_clues.c', 'replay_patterns.c')

# docs/explain.md says how to run this on any file of puzzles.
executable('replay', replay_sources, 'replay_main.c', dependencies: internal_dep)

foreach name : ['explain', 'geometry', 'replay', 'why']
  suites += {'explanation-' + name: replay_sources + files('explaining.c', 'test_@0@.c'.format(name))}
endforeach

transcripts += {
  'explanation-cli': files('explain.cases'),
  'docs-explain': files('../../docs/explain.md'),
}
