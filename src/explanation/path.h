/* Chooses each step on the way to a known solution. */
#ifndef EXPLANATION_PATH_H
#define EXPLANATION_PATH_H

#include "techniques/chain.h"

typedef struct {
    Chain chain;
    const Value *solution;
    const Value *other;            /* a second solution, or NULL if there is none */
    double effort;                 /* scales every budget; 0 is no limit */
    Moment since[TECHNIQUE_COUNT]; /* just after each technique last found nothing */
} Path;

/* A step that the trail allows, which lasts until the next call. The trail must not be solved. If
 * the chain was interrupted or ran out of memory, the step is true but need not be the best. With a
 * second solution, a step with no technique means that none was found. */
Step path_next(Path *path);

#endif
