/* What each directive of the text form does. */
#ifndef FORMATS_TEXT_DIRECTIVES_H
#define FORMATS_TEXT_DIRECTIVES_H

#include "formats/common/input.h"
#include "formats/text/keywords.h"

/* Applies the directive at the first line and drops its lines. `puzzle` is NULL above the grid,
 * where only a heading is allowed. */
bool directive_apply(Input *input, Puzzle *puzzle, cluecore_error **error);

/* Drops the directive at the first line, in a record that has already failed. */
void directive_skip(Input *input);

/* Sets the error for a line that is no directive. */
bool directive_fail_unknown(const Input *input, const Line *line, cluecore_error **error);

/* Sets the error for what follows a directive's word. */
bool directive_fail_argument(const Input *input, Directive directive, const char *expected,
                             cluecore_error **error);

/* These note what they state in the record. `puzzle` is NULL above the grid. */
bool directive_set_size(Input *input, const Puzzle *puzzle, Directive directive,
                        cluecore_error **error);
bool directive_set_values(Input *input, Puzzle *puzzle, Directive directive,
                          cluecore_error **error);
bool directive_set_grids(Input *input, const Puzzle *puzzle, Directive directive,
                         cluecore_error **error);
bool directive_set_box(Input *input, const Puzzle *puzzle, Directive directive,
                       cluecore_error **error);
bool directive_set_symbols(Input *input, const Puzzle *puzzle, Directive directive,
                           cluecore_error **error);

/* Adds the clues of a line such as "cage 15 r1c1 r1c2". */
bool directive_add_clues(const Input *input, Puzzle *puzzle, Directive directive,
                         cluecore_error **error);

/* Adds the group of a line such as "variables L 9x9". */
bool directive_add_variables(const Input *input, Puzzle *puzzle, Directive directive,
                             cluecore_error **error);

/* The variable that a word such as "$A", "$B2" or "$L.r4c6" names, or NO_CELL. */
int variable_named(const Puzzle *puzzle, Token word);

/* These take a grid from the rest of the line, or from the rows below, and drop all of it. */
bool directive_set_regions(Input *input, Puzzle *puzzle, const char *rest, cluecore_error **error);
bool directive_set_solution(Input *input, Puzzle *puzzle, const char *rest, cluecore_error **error);

/* Cuts the square that `rest` or the rows below the first line hold into Input.cells. Returns how
 * many cells there are, and sets `*lines` to the lines that they span, the first included. */
int directive_cut_grid(Input *input, int side, const char *rest, int *lines);

/* "region 4 r1c4" puts those cells into that region. */
bool directive_move_cells(Input *input, Puzzle *puzzle, Directive directive,
                          cluecore_error **error);

#endif
