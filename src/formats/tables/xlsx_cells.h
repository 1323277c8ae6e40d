/* The parts of an .xlsx file that hold text: the shared strings, and each sheet's cells. */
#ifndef FORMATS_TABLES_XLSX_CELLS_H
#define FORMATS_TABLES_XLSX_CELLS_H

#include "formats/tables/archive.h"
#include "formats/tables/worksheet.h"

/* A zeroed one is empty. */
typedef struct {
    Text text;
    uint32_t *ends; /* of each string in `text` */
    size_t count;
    size_t capacity;
} SharedStrings;

/* Adds a part's shared strings to `strings`, or its cells to the last sheet of `book`. */
bool xlsx_read_part(Archive *archive, const char *part, Worksheets *book, SharedStrings *strings);
void shared_strings_free(SharedStrings *strings);

#endif
