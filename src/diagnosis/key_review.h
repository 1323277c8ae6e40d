/* Finds the grid that an answer key stands for, and holds the puzzle against that grid. */
#ifndef DIAGNOSIS_KEY_REVIEW_H
#define DIAGNOSIS_KEY_REVIEW_H

#include "fixes/fixer.h"

/* Fills in the diagnosis's `key`, if the puzzle has one. It follows the verdict. */
void key_review(Task *task, Result *result);

/* For a key that did not correct itself: takes the nearest of the fixes' solutions. */
void key_review_by_fixes(const Fixer *fixer);

#endif
