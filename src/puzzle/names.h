/* Cells, values, units and clues as a setter would call them. */
#ifndef PUZZLE_NAMES_H
#define PUZZLE_NAMES_H

#include "base/text.h"
#include "puzzle/puzzle.h"

/* A short string that is returned by value, so that it can stand in an argument list. */
typedef struct {
    char text[112];
} Name;

Name name_printf(const char *format, ...) PRINTF_LIKE(1, 2);

/* A copy for cluecore_string_free(). */
char *name_string(Name name, cluecore_error **error);

/* As name_cell(), but a variable of $CC is "the region of r4c6". */
Name name_cell_in_words(const Puzzle *puzzle, int cell);

Name name_cell(const Puzzle *puzzle, int cell);         /* "r4c6", "$A", "$B2", "$L.r4c6" */
Name name_square_cell(int size, int cell);              /* before there is a puzzle */
Name name_value(const Puzzle *puzzle, int value);       /* "7" or "C", in the puzzle's symbols */
Name name_unit(const Puzzle *puzzle, UnitName unit);    /* "box 3", "row 7 of grid 2" */
Name name_clue(const Puzzle *puzzle, const Clue *clue); /* "r4c6=7", "the 15 cage at r1c1" */

/* A clue without its place: "15 cage", "X", "white dot" */
Name name_clue_sort(const Puzzle *puzzle, const Clue *clue);

/* A clue's number as it is written: "15", "X" */
Name name_number(const ClueKind *kind, int number);

/* "a 6x9 grid", "5 overlapping grids", "a 9x9 grid with values from 0 to 8" */
Name name_geometry(const Puzzle *puzzle);

/* Adds "1, 4 or 7". */
void name_values(const Puzzle *puzzle, Candidates values, Text *text);

/* Adds "rows 1, 2 and 5; box 3", for units that are sorted by kind. */
void name_units(const Puzzle *puzzle, const UnitName *units, int count, Text *text);

#endif
