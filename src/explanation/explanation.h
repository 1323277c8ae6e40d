/* What an explanation holds: plain data that no longer needs the trail. */
#ifndef EXPLANATION_EXPLANATION_H
#define EXPLANATION_EXPLANATION_H

#include "engines/engine.h"
#include "search/task.h"
#include "techniques/technique.h"
#include "techniques/tell.h"

typedef struct cluecore_explanation {
    Result *result; /* its arena owns all of this but `steps` */
    bool is_hint;
    const Candidates *start; /* what the clues on single cells leave */
    const Value *filled;     /* the cells that they fill */
    double uncertainty;      /* at the start */
    Told *steps;
    int step_count;
    size_t step_capacity;
    bool complete;         /* the steps end at the solution */
    const Candidates *end; /* with several solutions: what is left where the steps stop */
    bool is_exhausted;     /* and that is for want of a step, not of effort */
    uint64_t score;
    int hardest; /* a step's index, if there are any */
} Explanation;

typedef struct cluecore_rating {
    Explanation *explanation;
    EngineCounts backtracking;
    bool backtracking_complete;
} Rating;

typedef enum { FOR_PATH, FOR_HINT, FOR_RATING } Purpose;

/* Returns NULL only if the task has failed. */
Explanation *explanation_find(Task *task, Purpose purpose);

/* Ends the task, and frees the explanation if the task has failed. */
bool explanation_finish(Task *task, Explanation *explanation, cluecore_error **error);

cluecore_band explanation_band(const Explanation *explanation);

/* Adds a number of bits to one decimal place, whatever the locale. */
void tell_bits(Text *text, double bits);

#endif
