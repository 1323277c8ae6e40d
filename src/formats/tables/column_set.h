/* Some of the columns in which a sheet may have a grid. */
#ifndef FORMATS_TABLES_COLUMN_SET_H
#define FORMATS_TABLES_COLUMN_SET_H

#include "puzzle/candidates.h"

enum { MAX_SHEET_COLUMNS = 2 * MAX_VALUES };

/* Columns count from 0. A zeroed ColumnSet is empty. */
typedef struct {
    uint64_t words[MAX_SHEET_COLUMNS / 64];
} ColumnSet;

static inline void column_set_add(ColumnSet *set, int column) {
    set->words[column / 64] |= UINT64_C(1) << column % 64;
}

static inline bool column_set_has(const ColumnSet *set, int column) {
    return column >= 0 && column < MAX_SHEET_COLUMNS && set->words[column / 64] >> column % 64 & 1;
}

#endif
