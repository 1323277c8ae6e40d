sources += files(
  'bare_amo.c',
  'col.c',
  'comments.c',
  'decode.c',
  'dimacs.c',
  'dlx.c',
  'export.c',
  'formula.c',
  'linear.c',
  'lp.c',
  'opb.c',
  'peers.c',
)
