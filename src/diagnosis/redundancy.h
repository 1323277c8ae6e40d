/* Spare clues. */
#ifndef DIAGNOSIS_REDUNDANCY_H
#define DIAGNOSIS_REDUNDANCY_H

#include "search/task.h"

typedef enum { CLUE_UNDECIDED, CLUE_NEEDED, CLUE_SPARE } Need;

/* For a puzzle whose only solution is `solution`: whether it would still be after erasing all the
 * listed clues. `room` must hold the puzzle's clues. */
Need redundancy_test(Task *task, const Puzzle *puzzle, const Value *solution, ClueList clues,
                     Clue *room);

/* Fills in the redundant clues of a sound puzzle. */
void redundancy_find(Task *task, Result *result);

#endif
