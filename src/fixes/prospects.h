/* Quick reasons why an amendment cannot be a fix. */
#ifndef FIXES_PROSPECTS_H
#define FIXES_PROSPECTS_H

#include "base/set.h"
#include "fixes/fixer.h"

/* Whether its change of the rules can add solutions. */
bool rules_loosen(const Amendment *amendment);

/* For an impossible puzzle with this core: false if the amendment leaves some core whole.
 * `suspects` has at least the clues that are in every core. */
bool amendment_may_end_conflicts(const Puzzle *puzzle, const Amendment *amendment, ClueList core,
                                 Set suspects);

/* Whether two givens would break a rule. Edits of one or two are not looked at. */
bool amendment_makes_givens_clash(Fixer *fixer, const Amendment *amendment);

#endif
