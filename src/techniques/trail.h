/* Candidates that remember which step removed each, so that a deduction can give its reasons and
 * be taken back. */
#ifndef TECHNIQUES_TRAIL_H
#define TECHNIQUES_TRAIL_H

#include "techniques/step.h"

struct Trail {
    const Puzzle *puzzle;
    const Layout *layout;
    Conditions conditions;
    Candidates *cells;
    int *placed_by;  /* for each cell, the step that filled it, or -1 */
    int *removed_by; /* for each cell and value that is gone, the step that removed it */
    int placed_count;
    Steps steps;       /* each step but the last removes a candidate or fills a cell */
    int premise_count; /* the steps that the clues on single cells account for */
    Marks removed;     /* by all steps, in order */
    int *starts;       /* for each step, where its part of `removed` begins */
    Marks scratch;

    Moment now;
    Moment *cell_changed;
    Moment *unit_changed;
    uint64_t work; /* grows by about one for each nanosecond's worth */
};

/* The steps that a trail starts with. */
extern const Technique premise_given, premise_marks;

/* Check the arena for failure, then start the trail. */
Trail trail_new(const Network *network, Arena *arena);

/* Takes the active premises, on a trail that has no steps. */
void trail_start(Trail *trail);

/* Whether the step's reason holds now, and it would change something or is a contradiction. If so,
 * `scratch` has what it would remove, apart from what follows from placing a value. */
bool trail_allows(Trail *trail, const Step *step);

/* Takes the step if that is allowed. */
bool trail_take(Trail *trail, const Step *step);

/* Takes back all steps but the first `count`. */
void trail_undo(Trail *trail, int count);

/* The candidates whose absence a step that was taken rests on. They last until the next call. */
Marks trail_premises(Trail *trail, int step);

/* What the last step removed. */
Marks trail_last_removed(const Trail *trail);

/* Whether the rules keep two different cells from having the same value. */
bool trail_sees(const Trail *trail, int a, int b);

static inline int trail_cause(const Trail *trail, int cell, int value) {
    return trail->removed_by[cell * trail->layout->value_count + value - 1];
}

static inline const Step *trail_last(const Trail *trail) {
    return &trail->steps.items[trail->steps.count - 1];
}

static inline bool trail_is_solved(const Trail *trail) {
    return trail->placed_count == trail->layout->cell_count;
}

static inline void marks_add(Marks *marks, int cell, Candidates values) {
    marks->items[marks->count++] = (Mark){values, cell};
}

/* Room for as many steps as a trail of this layout can hold. Check the arena for failure. */
Steps steps_new(const Layout *layout, Arena *arena);

static inline void steps_add(Steps *steps, const Step *step) {
    if (steps->count < steps->capacity)
        steps->items[steps->count++] = *step;
}

#endif
