/* How far a puzzle with several solutions is from having one. */
#ifndef DIAGNOSIS_AMBIGUITY_H
#define DIAGNOSIS_AMBIGUITY_H

#include "fixes/samples.h"

typedef struct {
    Grids solutions;   /* those that first showed some value once or twice */
    Sample sample;     /* those, and many more */
    Candidates *once;  /* for each cell, the values that a known solution has there */
    Candidates *twice; /* and those that two have */
    bool complete;     /* both hold for all solutions */
} Ambiguity;

/* Also fills in the result's count and true candidates. Free it in any case. */
void ambiguity_find(Task *task, Result *result, Ambiguity *ambiguity);
void ambiguity_free(Ambiguity *ambiguity);

#endif
