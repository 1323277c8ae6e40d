sources += files(
  'columns.c',
  'csv.c',
  'field.c',
  'list_row.c',
  'list_rules.c',
  'read_list.c',
  'read_sheet.c',
  'sheet.c',
)
