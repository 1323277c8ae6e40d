/* Walking through an input record by record, and what to make of the lines between records. */
#ifndef FORMATS_COMMON_RECORDS_H
#define FORMATS_COMMON_RECORDS_H

#include "formats/common/input.h"

/* A zeroed Records is at the start of an input. */
typedef struct {
    bool any;     /* a puzzle or an error has been returned */
    bool in_list; /* the last record was one line with no title, so prose is out of place */
    bool grid_is_stray;
    bool ended;
} Records;

/* The next puzzle. NULL with `*error` set, which must start as NULL, is a bad record. NULL
 * without is the end. */
Puzzle *records_next(Records *records, Input *input, cluecore_error **error);

#endif
