/* A puzzle from the items of an ISS string. */
#ifndef FORMATS_ISS_READ_H
#define FORMATS_ISS_READ_H

#include "formats/iss/items.h"

/* Some clues of a puzzle, by their indices. */
typedef struct {
    int first;
    int end;
} ClueRange;

/* Unless it is NULL, `ranges` gets the clues that each item of the top level gives, and givens are
 * then not moved to the front. Returns NULL after setting the string's error. */
Puzzle *iss_read(IssString *string, ClueRange *ranges);

#endif
