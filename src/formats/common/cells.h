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

/* A puzzle whose givens are the first size * size of Input.cells. */
Puzzle *cells_to_puzzle(Input *input, int size, bool packed, cluecore_error **error);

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

/* A puzzle with these givens, where each value is at most `size` and 0 is a blank. */
Puzzle *puzzle_from_values(int size, const Value *grid, cluecore_error **error);

/* A puzzle with a given for each single candidate, then a clue for each other restriction. */
Puzzle *puzzle_from_candidates(int size, const Candidates *allowed, cluecore_error **error);

/* Adds a given where it keeps the givens first and in the order of their cells. */
bool puzzle_insert_given(Puzzle *puzzle, int cell, int value, cluecore_error **error);

bool puzzle_add_candidates(Puzzle *puzzle, int cell, Candidates allowed, cluecore_error **error);

/* Returns `puzzle` if all went well, and otherwise frees it. */
Puzzle *puzzle_if(bool succeeded, Puzzle *puzzle);

#endif
