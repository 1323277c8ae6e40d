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

# The test above builds one as a user would. Here they get the linters and the sanitizers.
examples = {}
foreach name : ['editor', 'mend', 'own_amo']
  examples += {name: executable(name, files('../../examples' / name + '.c'), dependencies: cluecore_dep)}
endforeach
test(
  'examples',
  run_transcript,
  args: [cluecore, files('examples.cases')],
  env: {'EDITOR_EXAMPLE': examples['editor'].full_path(), 'AMO_EXAMPLE': examples['own_amo'].full_path()},
  depends: [examples['editor'], examples['own_amo']],
  kwargs: as_transcript,
)
