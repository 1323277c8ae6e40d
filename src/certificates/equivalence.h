/* Whether two puzzles ask the same, whichever format each was read from. */
#ifndef CERTIFICATES_EQUIVALENCE_H
#define CERTIFICATES_EQUIVALENCE_H

#include "puzzle/names.h"

/* Adds the first way in which `certified` differs from `wanted`, if any, as a phrase. Titles,
 * symbols and the order of the clues do not count. */
void equivalence_compare(const Puzzle *certified, const Puzzle *wanted, Text *difference);

#endif
