/* Telling a sheet of notes from one whose puzzles are damaged. */
#ifndef FORMATS_TABLES_NOTES_H
#define FORMATS_TABLES_NOTES_H

#include "formats/tables/worksheet.h"

/* Whether nothing in the sheet looks like a puzzle or the rows of one. Under a list's header, less
 * is enough to look like one. */
bool sheet_is_notes(const Worksheet *sheet, bool has_header);

#endif
