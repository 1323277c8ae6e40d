/* Variables off the grid, for rules that need more than its cells: a shading, a loop, an unknown
 * sum. They come in named groups, take the grid's values, and are part of a solution. */
#ifndef PUZZLE_VARIABLES_H
#define PUZZLE_VARIABLES_H

#include "puzzle/puzzle.h"

/* Adds a copy of the group, whose variables follow those that there are; its `first` is ignored. */
bool puzzle_add_variables(Puzzle *puzzle, const VariableGroup *group, cluecore_error **error);

/* These give NULL if there is none. A name may be in either case. */
const VariableGroup *variables_named(const Puzzle *puzzle, const char *name, int length);
const VariableGroup *variables_group_of(const Puzzle *puzzle, int cell);

/* The variable that lies `rows` down and `columns` right of `cell` in its group or on the canvas,
 * or NO_CELL. */
int variable_offset(const Puzzle *puzzle, int cell, int rows, int columns);

/* Whether they have the same groups, whatever their labels. */
bool variables_equal(const Puzzle *a, const Puzzle *b);

#endif
