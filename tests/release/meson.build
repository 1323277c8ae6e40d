test(
  'release',
  run_transcript,
  args: [cluecore, files('release.cases')],
  env: {'LIBRARY': libcluecore.full_path()},
  kwargs: as_transcript,
)
