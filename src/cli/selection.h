/* --at [SHEET:]LINE, which picks a record out of the inputs. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *text;    /* as it was typed */
    size_t sheet_length; /* of the name that opens the text, or 0 for any sheet */
    uint64_t line;
    uint64_t records_seen;
    uint64_t position; /* of the last record picked among those seen, from 1; 0 before any */
} Selection;

/* Reports a wrong text, which is not copied. */
bool selection_parse(Selection *selection, const char *text);

/* Is shown every record in turn. `sheet` may be NULL. */
bool selection_picks(Selection *selection, const char *sheet, uint64_t line);

#endif
