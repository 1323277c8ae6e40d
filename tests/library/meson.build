foreach name : ['accessors', 'assertions', 'editing', 'findings']
  suites += {name: files('test_' + name + '.c')}
endforeach

test(
  'allocation',
  executable(
    'test-allocation',
    files('scenarios.c', 'test_allocation.c'),
    dependencies: support_dep,
    link_args: '-Wl,--wrap=memory_new,--wrap=memory_copy,--wrap=memory_reserve',
  ),
  kwargs: as_suite,
)

# A library built with a sanitizer cannot be linked into a plain program.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage') and not meson.is_subproject()
  test(
    'install',
    run_transcript,
    args: [cluecore, files('install.cases')],
    env: {
      'BUILD': meson.project_build_root(),
      'PREFIX': get_option('prefix'),
      'LIBDIR': get_option('prefix') / get_option('libdir'),
    },
    kwargs: as_transcript,
  )
endif

# Only compiled here, so that the linters see it. The test above builds it as a user would.
executable('mend', files('../../examples/mend.c'), dependencies: cluecore_dep)
