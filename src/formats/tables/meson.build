sources += files(
  'csv.c',
  'field.c',
  'read_list.c',
  'read_sheet.c',
  'sheet.c',
)
