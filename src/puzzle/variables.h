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
/* The group whose variables are just these, in order. */
const VariableGroup *variables_spanned(const Puzzle *puzzle, Span span);

/* The variable that lies `rows` down and `columns` right of `cell` in its group or on the canvas,
 * or NO_CELL. */
int variable_offset(const Puzzle *puzzle, int cell, int rows, int columns);

/* Where the regions are to be found, the group $CC has a variable for each cell of the grid: that
 * of cell i is `first + i`. Two cells are in one region just if theirs are equal. Regions take the
 * values from the lowest up, in the order of their first cells. NULL if there is no such group. */
const VariableGroup *region_variables(const Puzzle *puzzle);

/* The cell whose region a variable is, or NO_CELL. */
int cell_of_region_variable(const Puzzle *puzzle, int variable);

/* Adds that group, unless there is one of its name. Adding a clue that `finds_regions` does so. */
bool puzzle_add_region_variables(Puzzle *puzzle, cluecore_error **error);

/* Whether they have the same groups, whatever their labels. */
bool variables_equal(const Puzzle *a, const Puzzle *b);

#endif
