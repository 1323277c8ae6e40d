/* How far a puzzle with several solutions is from having one. */
#ifndef DIAGNOSIS_AMBIGUITY_H
#define DIAGNOSIS_AMBIGUITY_H

#include "puzzle/grids.h"
#include "search/task.h"

typedef struct {
    Grids solutions;   /* some of them */
    Candidates *once;  /* for each cell, the values that a known solution has there */
    Candidates *twice; /* and those that two have */
    bool complete;     /* both hold for all solutions */
} Ambiguity;

/* Also fills in the result's count and true candidates. Free the solutions in any case. */
void ambiguity_find(Task *task, Result *result, Ambiguity *ambiguity);

#endif
