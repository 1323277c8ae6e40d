/* Judges neighbours by solutions that are known already, with no search of their own.
 *
 * All the neighbours of one clue lie within one relaxation: the puzzle without that clue. Two of
 * its solutions that meet a neighbour rule that out, and all of them decide it. */
#ifndef FIXES_SAMPLES_H
#define FIXES_SAMPLES_H

#include "fixes/fixer.h"

/* Solutions of a relaxation. One may be there twice, unless they are exact. */
typedef struct {
    Grids grids;
    bool exact;
    bool is_full; /* it has too many solutions to be made exact */
    int misses;   /* the neighbours that it could not decide, since it was last drawn */
} Sample;

typedef struct {
    Fixer *fixer;
    const Sample *own; /* of the puzzle as it is */
    Sample *others;    /* two for each clue and for none: with the negative rules, and without */
} Samples;

/* Free the samples in any case. */
bool samples_init(Samples *samples, Fixer *fixer, const Sample *own);
void samples_free(Samples *samples);

/* Whether editing such a clue can change what the puzzle's rules or other clues mean. */
bool clue_shapes_others(const Puzzle *puzzle, const Clue *clue);

/* Whether a grid is a solution of `view`, which is the puzzle so amended. */
bool amended_admits(Task *task, const Puzzle *view, const Amendment *amendment, const Value *grid);

/* The verdict of the amended puzzle, or CLUECORE_UNKNOWN. For CLUECORE_UNIQUE it sets `solution`,
 * which lasts until the samples are next used. A relaxation that has often been of no help is
 * searched, within the task's effort. */
cluecore_verdict samples_judge(Samples *samples, const Amendment *amendment,
                               const Value **solution);

/* Lets the relaxations be searched again, after the budget has grown. */
void samples_retry(Samples *samples);

/* Takes solutions of the amended puzzle, for the sake of the clue's other neighbours. */
void samples_learn(Samples *samples, const Amendment *amendment, const Grids *solutions);

#endif
