/* A diagnosis in words, apart from any layout, so that every report says the same. */
#ifndef REPORT_FINDINGS_H
#define REPORT_FINDINGS_H

#include "result/result.h"

typedef enum {
    ITEMS_WORDS,   /* short, and set side by side */
    ITEMS_LINES,   /* one under another */
    ITEMS_STEPS,   /* numbered, since one may cite another */
    ITEMS_REPAIRS, /* numbered, and item i is repair i */
} ItemStyle;

/* A sentence, and the list that it introduces, if any. */
typedef struct {
    const char *lead;
    ItemStyle style;
    const char **items;
    int item_count;
} Finding;

enum { MAX_FINDINGS = 16 };

typedef struct {
    const char *headline; /* "no solution", "14 solutions" */
    Finding items[MAX_FINDINGS];
    int count;
    Arena arena;
} Findings;

/* Free the findings in any case. They borrow from the result, which must be a diagnosis. */
bool findings_init(Findings *findings, const Result *result, cluecore_error **error);
void findings_free(Findings *findings);

#endif
