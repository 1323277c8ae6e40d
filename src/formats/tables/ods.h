/* OpenDocument spreadsheets. */
#ifndef FORMATS_TABLES_ODS_H
#define FORMATS_TABLES_ODS_H

#include "formats/tables/archive.h"
#include "formats/tables/worksheet.h"

bool ods_is_in(const Archive *archive);
bool ods_read(Archive *archive, Worksheets *book);

#endif
