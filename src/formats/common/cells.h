/* From a grid's cells, as tokens or values, to a puzzle. */
#ifndef FORMATS_COMMON_CELLS_H
#define FORMATS_COMMON_CELLS_H

#include "formats/common/alphabet.h"

/* The size whose `power` is `count`, or 0 if no size from 4 to 64 has that. */
int size_from_count(int count, int power);

/* Makes a token of each character, and returns how many. At most MAX_CELLS are stored. */
int cells_unpack(Token run, Token *cells);

/* A cell as a program has written it, where 5.0 is 5 and null or NaN is empty. */
Token cell_from_data(Token cell);

/* An empty puzzle as the record states it, where a grid of no stated size has `side`. */
Puzzle *record_puzzle(const Input *input, int side, cluecore_error **error);

/* Input.cells has a token for each place of the canvas. Leaves one for each cell and returns -1,
 * or returns the first place that is a hole and has no blank. */
int cells_drop_holes(Input *input, const Puzzle *puzzle);
Name name_filled_hole(const Input *input, const Puzzle *puzzle, int place);

/* Gives an empty puzzle the first `count` of Input.cells, which start at `place`, as its givens. */
bool cells_fill(Input *input, Puzzle *puzzle, const char *place, int count, bool packed,
                cluecore_error **error);

/* A puzzle whose givens are the first side * side of Input.cells. */
Puzzle *cells_to_puzzle(Input *input, int side, bool packed, cluecore_error **error);

/* The same for `side` rows, the first of which may number the columns, and the reverse. */
Puzzle *cells_to_rows_puzzle(Input *input, int side, bool packed, cluecore_error **error);

/* The same for `count` cells that were on one line, from `place` on. */
Puzzle *cells_to_line_puzzle(Input *input, const char *place, int count, bool packed,
                             cluecore_error **error);

/* Notes the first `count` of Input.cells as the answer key, or why they cannot be read as one. */
bool cells_to_solution(Input *input, Puzzle *puzzle, int count, cluecore_error **error);

/* Notes why a key cannot be read, and warns of it. Returns false only when memory runs out. */
bool puzzle_reject_key(Puzzle *puzzle, cluecore_error **error, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Gives a puzzle that has no clues a given for each value that is not 0. */
bool puzzle_set_givens(Puzzle *puzzle, const Value *grid, cluecore_error **error);

/* A puzzle with these givens, where each value is at most `side` and 0 is a blank. */
Puzzle *puzzle_from_values(int side, const Value *grid, cluecore_error **error);

/* A puzzle with a given for each single candidate, then a clue for each other restriction. */
Puzzle *puzzle_from_candidates(int side, const Candidates *allowed, cluecore_error **error);

/* Adds a given where it keeps the givens first and in the order of their cells. */
bool puzzle_insert_given(Puzzle *puzzle, int cell, int value, cluecore_error **error);

bool puzzle_add_candidates(Puzzle *puzzle, int cell, Candidates allowed, cluecore_error **error);

/* Returns `puzzle` if all went well, and otherwise frees it. */
Puzzle *puzzle_if(bool succeeded, Puzzle *puzzle);

#endif
