sources += files(
  'answer_key.c',
  'findings.c',
  'findings_conflict.c',
  'findings_key.c',
  'findings_repairs.c',
  'findings_writer.c',
  'json.c',
  'json_diagnosis.c',
  'page.c',
  'place.c',
  'text.c',
  'text_grid.c',
)
