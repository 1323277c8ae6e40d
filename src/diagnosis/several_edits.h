/* Repairs of more than one edit, within the task's effort. */
#ifndef DIAGNOSIS_SEVERAL_EDITS_H
#define DIAGNOSIS_SEVERAL_EDITS_H

#include "diagnosis/oracle.h"
#include "fixes/fixer.h"

/* Drops a smallest set of clues, unless `oracle` is NULL because there are solutions already, and
 * then adds as few givens as it can find. */
void repairs_try_several(Fixer *fixer, Oracle *oracle);

/* The same toward the intended solution, dropping or correcting the clues that it breaks. */
void repairs_try_toward_intended(Fixer *fixer);

#endif
