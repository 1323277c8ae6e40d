/* Checking what cluecore says against what is known. Each fault goes to bench_wrong(). */
#ifndef BENCH_ANSWERS_H
#define BENCH_ANSWERS_H

#include "bench/sets.h"

/* The answers that could be judged in one respect, and those of them that did well. */
typedef struct {
    int passed;
    int of;
} Share;

typedef struct {
    int unknown;     /* stopped at a time limit */
    Share smallest;  /* the core is proved smallest, and has the listed size if there is one */
    Share reasoned;  /* the conflict has a reason */
    Share all_found; /* every single edit was tried, and gave the listed repairs if there are any */
    Share true_first; /* the edit that undoes the slip is the first repair */
    Share true_early; /* or among the first three */
} Tally;

/* Where it is only known that there is a solution, later answers must agree with the first. */
void check_verdict(Bench *bench, const Set *set, Item *item, const char *verdict);

/* `output` is what `arguments` printed, a line for each puzzle, and is used up. JSON is checked in
 * full. The text of `check` has only verdicts, which must be known. */
Tally check_output(Bench *bench, const Set *set, const char *arguments, char *output);

#endif
