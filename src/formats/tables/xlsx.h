/* Office Open XML workbooks. */
#ifndef FORMATS_TABLES_XLSX_H
#define FORMATS_TABLES_XLSX_H

#include "formats/tables/archive.h"
#include "formats/tables/worksheet.h"

bool xlsx_is_in(const Archive *archive);
bool xlsx_read(Archive *archive, Worksheets *book);

#endif
