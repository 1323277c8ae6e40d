/* Negative constraints that none of our rules states, as clues. */
#ifndef FORMATS_SUDOKUMAKER_NEGATIVES_H
#define FORMATS_SUDOKUMAKER_NEGATIVES_H

#include "formats/fpuzzles/editor.h"
#include "formats/sudokumaker/types.h"

/* For a clue that the reader could have made of one: its type, and the numbers that it forbids, as
 * a new list. Otherwise NULL. */
const MakerType *negatives_of_clue(Editor *editor, const Clue *clue, json_t **numbers);

#endif
