/* The validator's two checks of the rules. Each passes over blank cells. */
#ifndef PUZZLE_VALIDATE_RULES_H
#define PUZZLE_VALIDATE_RULES_H

#include "puzzle/fault.h"

Fault validate_units(const Puzzle *puzzle, const Value *grid);
Fault validate_pairs(const Puzzle *puzzle, const Value *grid);

#endif
