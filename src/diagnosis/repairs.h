/* The ways to mend a puzzle. */
#ifndef DIAGNOSIS_REPAIRS_H
#define DIAGNOSIS_REPAIRS_H

#include "diagnosis/ambiguity.h"
#include "diagnosis/oracle.h"
#include "diagnosis/repairer.h"

/* Every single edit, less those that cannot work. For no solution, these are the edits that leave
 * some core whole. */
void repairs_try_for_impossible(Repairer *repairer, Set suspects);
void repairs_try_for_multiple(Repairer *repairer, const Ambiguity *ambiguity);

/* Only the numbers that are one off. Each keeps the puzzle tight, and so is quick to decide. */
void repairs_try_near_misses(Repairer *repairer, Set suspects);

/* Several edits: drops a smallest set of clues, unless `oracle` is NULL because there are
 * solutions already, and then adds as few givens as it can find. */
void repairs_try_several(Repairer *repairer, Oracle *oracle);

/* The same toward the intended solution, dropping or correcting the clues that it breaks. */
void repairs_try_toward_intended(Repairer *repairer);

/* Sorts the repairs, likeliest first, and puts them in the result. */
void repairs_rank(Repairer *repairer);

#endif
