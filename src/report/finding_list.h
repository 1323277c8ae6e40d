/* The sentences and lists that a diagnosis is put into. */
#ifndef REPORT_FINDING_LIST_H
#define REPORT_FINDING_LIST_H

#include "base/arena.h"

typedef enum {
    ITEMS_WORDS, /* short, and set side by side */
    ITEMS_CELLS, /* the same, one for each cell that is not forced, which a grid may show instead */
    ITEMS_LINES, /* one under another */
    ITEMS_STEPS, /* numbered, since one may cite another */
    ITEMS_FIXES, /* numbered, and item i is fix i */
} ItemStyle;

/* A sentence, and the list that it introduces, if any. */
typedef struct {
    const char *lead;
    ItemStyle style;
    const char **items;
    int item_count;
    bool is_reason; /* item i is step i of it, whatever the style */
} Finding;

enum { MAX_FINDINGS = 16, NO_GRID_YET = -1 };

typedef struct {
    const char *headline; /* "no solution", "14 solutions" */
    Finding items[MAX_FINDINGS];
    int count;
    int grid_position; /* so many findings come before the grid, or NO_GRID_YET */
    Arena arena;
} Findings;

#endif
