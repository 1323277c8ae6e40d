/* Changes to a caller's puzzle. Each is made on a copy that then takes the puzzle's place, so a
 * failure changes nothing, and a puzzle that is edited for hours keeps no dead clues. */
#ifndef PUZZLE_CHANGE_H
#define PUZZLE_CHANGE_H

#include "puzzle/puzzle.h"

/* It stands among the words of the rules for having no regions. */
#define LATIN_WORD "latin"

/* Frees `copy`, which may be NULL, after moving it into `puzzle` if all went well. */
bool puzzle_commit(Puzzle *puzzle, Puzzle *copy, bool succeeded);

/* Puts `clue` at an index, or for NULL removes the clue that is there. It may be borrowed. */
bool puzzle_replace_clue(Puzzle *puzzle, size_t index, const Clue *clue, cluecore_error **error);

#endif
