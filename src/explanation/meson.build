sources += files(
  'accessors.c',
  'explain.c',
  'html.c',
  'json.c',
  'path.c',
  'rate.c',
  'rating.c',
  'scene.c',
  'text.c',
)
