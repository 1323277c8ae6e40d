/* What an explanation holds: plain data that no longer needs the trail. */
#ifndef EXPLANATION_EXPLANATION_H
#define EXPLANATION_EXPLANATION_H

#include "engines/engine.h"
#include "search/task.h"
#include "techniques/technique.h"

typedef struct {
    const UnitName *items;
    int count;
} UnitList;

typedef struct cluecore_step Told;
struct cluecore_step {
    const Technique *technique;
    const char *text;
    uint64_t cost;
    double uncertainty;
    Marks removed; /* with what follows from placing a value */

    /* The reason. */
    Span cells;
    Value values[MAX_ORDER];
    UnitList units;
    UnitList cover;
    ClueList clues;
    const char *rule; /* its word, or NULL */
    const Told *inner;
    int inner_count;
};

typedef struct cluecore_explanation {
    Result *result; /* its arena owns all of this but `steps` */
    bool is_hint;
    const Candidates *start; /* what the clues on single cells leave */
    const Value *filled;     /* the cells that they fill */
    double uncertainty;      /* at the start */
    Told *steps;
    int step_count;
    size_t step_capacity;
    bool complete; /* the steps end at the solution */
    uint64_t score;
    int hardest; /* a step's index, if there are any */
} Explanation;

typedef struct cluecore_rating {
    Explanation *explanation;
    EngineCounts backtracking;
    bool backtracking_complete;
} Rating;

/* Returns NULL only if the task has failed. */
Explanation *explanation_find(Task *task, bool is_hint);

/* Ends the task, and frees the explanation if the task has failed. */
bool explanation_finish(Task *task, Explanation *explanation, cluecore_error **error);

cluecore_band explanation_band(const Explanation *explanation);

/* Takes the step and describes it in `arena`, where a failure shows. */
Told tell_step(Trail *trail, const Step *step, Arena *arena);
double tell_uncertainty(const Trail *trail);

/* Adds a number of bits to one decimal place, whatever the locale. */
void tell_bits(Text *text, double bits);

#endif
