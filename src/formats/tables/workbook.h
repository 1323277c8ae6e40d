/* Reading a workbook: each sheet in turn goes through the readers of text. */
#ifndef FORMATS_TABLES_WORKBOOK_H
#define FORMATS_TABLES_WORKBOOK_H

#include "formats/common/records.h"
#include "formats/tables/worksheet.h"

typedef enum { SHEET_UNSEEN, SHEET_NOTES, SHEET_PUZZLES } SheetKind;

/* A zeroed Workbook has not been opened. */
typedef struct {
    Worksheets book;
    size_t current; /* the sheet being read */
    SheetKind kind; /* of that sheet */
    bool in_sheet;
    bool any; /* a puzzle or an error has been returned */
} Workbook;

/* The values of Settings.from that ask for a workbook. NULL past the last. */
const char *workbook_format_name(size_t index);

/* Whether an input that has not been read from is a workbook, or should be one. */
bool workbook_is_expected(Input *input);

/* As records_next(). */
Puzzle *workbook_next(Workbook *workbook, Records *records, Input *input, cluecore_error **error);
void workbook_free(Workbook *workbook);

#endif
