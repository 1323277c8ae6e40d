/* What the validator finds wrong with a grid. */
#ifndef PUZZLE_FAULT_H
#define PUZZLE_FAULT_H

#include "puzzle/rules.h"

typedef enum {
    FAULT_NONE,
    FAULT_BLANK,   /* cells[0] has no value */
    FAULT_FOREIGN, /* cells[0] has a value that the puzzle lacks */
    FAULT_REPEAT,  /* both cells, in `unit`, have the same value */
    FAULT_PAIR,    /* the two cells break `rule` */
    FAULT_CLUE,    /* `clue` does not hold */
    FAULT_RULE,    /* the grid breaks `rule`, at cells[0] */
    FAULT_SIZES,   /* the regions of the two cells, the first being `unit`, have `values` cells */
} FaultKind;

typedef struct {
    FaultKind kind;
    UnitName unit;
    Rule rule;
    int clue;
    Cell cells[2];
    Value values[2];
} Fault;

#endif
