/* Workbooks made from bare XML, so that tests and fuzzers get past the zip file's checksums. */
#ifndef FUZZ_WORKBOOKS_H
#define FUZZ_WORKBOOKS_H

#include "base/text.h"

/* Whether `format`, which may be NULL, is "xlsx" or "ods". */
bool is_workbook_format(const char *format);

/* A zip file of the parts in `xml`, between which stand form feeds. For xlsx these are a sheet, the
 * shared strings, a second sheet, the workbook and its relations. For ods they are the content and
 * the manifest. A part that is empty or missing gets a plain default. */
Text workbook_from_xml(const char *format, const char *xml, size_t length);

#endif
