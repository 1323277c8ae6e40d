/* A step of reasoning as it is reported: plain data that no longer needs the trail. */
#ifndef RESULT_TOLD_H
#define RESULT_TOLD_H

#include "puzzle/puzzle.h"

enum { MAX_ORDER = 4 };

typedef struct Technique Technique;

/* Indices of a puzzle's clues, rising. */
typedef struct {
    const int *items;
    int count;
} ClueList;

/* Some candidates of one cell. */
typedef struct {
    Candidates values;
    int cell;
} Mark;

typedef struct {
    Mark *items;
    int count;
} Marks;

typedef struct {
    const UnitName *items;
    int count;
} UnitList;

typedef struct cluecore_step Told;
struct cluecore_step {
    const Technique *technique; /* NULL for a part of a "why" that is no technique's */
    const char *name;
    const char *text;
    uint64_t cost;
    double uncertainty;
    bool places;   /* the first value in the first cell */
    Marks removed; /* with what follows from placing a value */

    /* What a picture of it should light. */
    Span lit_cells;
    ClueList lit_clues;

    /* The reason. */
    Span cells;
    Value values[MAX_ORDER];
    int value_count;
    UnitList units;
    UnitList cover;
    ClueList clues;
    const char *rule; /* its word, or NULL */
    const Told *inner;
    int inner_count;
};

#endif
