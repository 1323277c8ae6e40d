/* The validator: checks a grid against the definition of each rule and clue. Every solution that
 * is reported has passed it, so it shares nothing with the layout, the network or the encoders. */
#ifndef PUZZLE_VALIDATE_H
#define PUZZLE_VALIDATE_H

#include "base/text.h"
#include "puzzle/fault.h"
#include "puzzle/puzzle.h"

/* Each returns the first fault that it finds. */
Fault validate_grid(const Puzzle *puzzle, const Value *grid);

/* Checks only that every cell has one of the grid's values. */
Fault validate_filled(const Puzzle *puzzle, const Value *grid);

/* Checks only for two cells that clash under the rules, among those that are not blank. */
Fault validate_clashes(const Puzzle *puzzle, const Value *grid);

/* Checks that, and on a full grid the other rules too. */
Fault validate_rules(const Puzzle *puzzle, const Value *grid);

/* The fault of any grid, where the regions are uneven. */
Fault fault_of_sizes(const Puzzle *puzzle);

/* The fault of a grid that breaks a clue. */
Fault fault_of_clue(const Puzzle *puzzle, int clue, const Value *grid);

/* Adds a phrase such as "row 3 has 5 twice, in r3c1 and r3c7". */
void fault_describe(const Puzzle *puzzle, const Fault *fault, Text *text);

/* Sets an input error of `prefix` and that phrase, and returns false. */
bool fault_reject(const Puzzle *puzzle, const Fault *fault, const char *prefix,
                  cluecore_error **error);

#endif
