/* A puzzle: rules that hold for the whole grid, and clues that a setter could have got wrong.
 *
 * Cells are numbered from 0, row by row, and the holes between overlapping grids have no number. So
 * on a grid of size N, the cell in row r and column c (both from 0) is number r*N + c. Values are
 * numbered from 1, whatever numbers they count as. A grid is an array with a value for each cell.
 * A puzzle that is no longer being changed may
 * be shared between threads. */
#ifndef CLUECORE_PUZZLE_H
#define CLUECORE_PUZZLE_H

#include <cluecore/error.h>

enum { CLUECORE_MIN_SIZE = 4, CLUECORE_MAX_SIZE = 64 };

typedef struct cluecore_puzzle cluecore_puzzle;
typedef struct cluecore_clue cluecore_clue;

/* An empty puzzle whose boxes are as near square as possible and no taller than wide. A prime
 * size has none. The caller frees it. */
CLUECORE_API cluecore_puzzle *cluecore_puzzle_new(int size, cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_puzzle_free(cluecore_puzzle *puzzle);

/* Replaces the regions by boxes, which must tile each grid. With size N, their area is N. */
CLUECORE_API bool cluecore_puzzle_set_boxes(cluecore_puzzle *puzzle, int height, int width,
                                            cluecore_error **error);

/* Replaces the regions. `regions` has a number from 0 for each cell, or -1 for a cell in none,
 * and is copied. The regions must be equally large: with size N, of N cells. NULL leaves none. */
CLUECORE_API bool cluecore_puzzle_set_regions(cluecore_puzzle *puzzle, const int *regions,
                                              cluecore_error **error);

CLUECORE_API bool cluecore_puzzle_add_given(cluecore_puzzle *puzzle, int cell, int value,
                                            cluecore_error **error);

/* Records the solution that the setter meant, which only a diagnosis looks at. `solution` is a
 * puzzle of the same size with a given in every cell, and must obey the rules of `puzzle`. */
CLUECORE_API bool cluecore_puzzle_set_intended(cluecore_puzzle *puzzle,
                                               const cluecore_puzzle *solution,
                                               cluecore_error **error);

/* The same for an answer key, which is kept with any typos and blanks so that they can be named. */
CLUECORE_API bool cluecore_puzzle_set_key(cluecore_puzzle *puzzle, const cluecore_puzzle *key,
                                          cluecore_error **error);

/* Gives the puzzle the answer key that came with `record`, even an unreadable one. If none did, the
 * record's own grid is the key, as for cluecore_puzzle_set_key(). Nothing of `record` is kept. */
CLUECORE_API bool cluecore_puzzle_take_key(cluecore_puzzle *puzzle, const cluecore_puzzle *record,
                                           cluecore_error **error);

/* N for a single grid of N by N cells and N values, and 0 for any other geometry. */
CLUECORE_API int cluecore_puzzle_size(const cluecore_puzzle *puzzle);

/* The canvas that holds all of the puzzle's grids, and the cell at a place on it or -1. */
CLUECORE_API int cluecore_puzzle_rows(const cluecore_puzzle *puzzle);
CLUECORE_API int cluecore_puzzle_columns(const cluecore_puzzle *puzzle);
CLUECORE_API int cluecore_puzzle_cell_at(const cluecore_puzzle *puzzle, int row, int column);
CLUECORE_API int cluecore_puzzle_cell_count(const cluecore_puzzle *puzzle);

/* Variables off the grid are numbered on from the cells, count among them, and are in every grid.
 * They come in groups. Returns a group's name, or NULL past the last. Where the pointer is not
 * NULL, writes its first variable, how many it has, and its columns (0 unless it is laid out in
 * rows). */
CLUECORE_API const char *cluecore_puzzle_variables(const cluecore_puzzle *puzzle, size_t index,
                                                   int *first, int *count, int *columns);

/* What the setter says that a group stands for, or NULL. The puzzle owns both strings. */
CLUECORE_API const char *cluecore_puzzle_variables_label(const cluecore_puzzle *puzzle,
                                                         size_t index);

/* Whether values may repeat in its rows and columns. */
CLUECORE_API bool cluecore_puzzle_is_raw(const cluecore_puzzle *puzzle);

/* Writes a cell's row and column, from 0. Returns false if it has no place on the canvas. */
CLUECORE_API bool cluecore_puzzle_cell_position(const cluecore_puzzle *puzzle, int cell, int *row,
                                                int *column);

/* Such as "r4c6", for cluecore_string_free(). */
CLUECORE_API char *cluecore_puzzle_cell_name(const cluecore_puzzle *puzzle, int cell,
                                             cluecore_error **error);

/* The box or region of a cell, from 0, or -1 if it is in none. */
CLUECORE_API int cluecore_puzzle_region(const cluecore_puzzle *puzzle, int cell);

/* The word of a rule that is on, or NULL past the last. The string is static. */
CLUECORE_API const char *cluecore_puzzle_rule(const cluecore_puzzle *puzzle, size_t index);

/* Whether all is on that a word of the option "rules" stands for. */
CLUECORE_API bool cluecore_puzzle_has_rule(const cluecore_puzzle *puzzle, const char *rule);

/* How many values there are, and the number that one counts as, or -1 if there is no such. */
CLUECORE_API int cluecore_puzzle_value_count(const cluecore_puzzle *puzzle);
CLUECORE_API int cluecore_puzzle_number(const cluecore_puzzle *puzzle, int value);

/* The input that the puzzle came from ("" if none), and the line where it starts (0 if none). */
CLUECORE_API const char *cluecore_puzzle_source(const cluecore_puzzle *puzzle);
CLUECORE_API uint64_t cluecore_puzzle_line(const cluecore_puzzle *puzzle);

/* The sheet of a workbook, whose row the line then is, and the puzzle's title. Each is NULL if
 * there is none. The puzzle owns the strings. */
CLUECORE_API const char *cluecore_puzzle_sheet(const cluecore_puzzle *puzzle);
CLUECORE_API const char *cluecore_puzzle_title(const cluecore_puzzle *puzzle);

/* Likewise its author, and its rules in the setter's prose. */
CLUECORE_API const char *cluecore_puzzle_author(const cluecore_puzzle *puzzle);
CLUECORE_API const char *cluecore_puzzle_ruleset(const cluecore_puzzle *puzzle);

/* The answer key as it came, with 0 for a blank; and why one that came could not be read. Each is
 * NULL if there is none. The puzzle owns them. */
CLUECORE_API const uint8_t *cluecore_puzzle_key(const cluecore_puzzle *puzzle);
CLUECORE_API const char *cluecore_puzzle_key_problem(const cluecore_puzzle *puzzle);

/* What the reader ignored, or NULL past the last. The puzzle owns the string. */
CLUECORE_API const char *cluecore_puzzle_warning(const cluecore_puzzle *puzzle, size_t index);

/* A clue, or NULL past the last. It is valid until the puzzle is changed or freed. */
CLUECORE_API const cluecore_clue *cluecore_puzzle_clue(const cluecore_puzzle *puzzle, size_t index);

CLUECORE_API size_t cluecore_puzzle_clue_count(const cluecore_puzzle *puzzle);

/* The index of a clue that equals this one, which may be a result's or another puzzle's; or -1. */
CLUECORE_API int cluecore_puzzle_find_clue(const cluecore_puzzle *puzzle,
                                           const cluecore_clue *clue);

/* Checks a full grid against the definition of every rule and clue, with no solver. For a wrong
 * grid the error, of kind CLUECORE_ERROR_INPUT, names the unit or clue and the cells at fault. */
CLUECORE_API bool cluecore_puzzle_validate(const cluecore_puzzle *puzzle, const uint8_t *grid,
                                           cluecore_error **error);

/* "given", "candidates", or a variant's key such as "killercage". The string is static. */
CLUECORE_API const char *cluecore_clue_kind(const cluecore_clue *clue);

/* One of the clue's cells, or -1 past the last. */
CLUECORE_API int cluecore_clue_cell(const cluecore_clue *clue, size_t index);

/* The given's value or the clue's number, or -1 if it has none. */
CLUECORE_API int cluecore_clue_value(const cluecore_clue *clue);

/* One of the values that it lists, such as a cell's candidates, or -1 past the last. */
CLUECORE_API int cluecore_clue_listed(const cluecore_clue *clue, size_t index);

/* How many of its cells, in order, make up one of its lines or other parts; or 0 past the last. A
 * clue such as a cage has no parts. */
CLUECORE_API int cluecore_clue_part_length(const cluecore_clue *clue, size_t part);

/* The setter's own name for it, and the text that defines a rule of the setter's own. Each is NULL
 * if there is none, and lasts as long as the clue. */
CLUECORE_API const char *cluecore_clue_name(const cluecore_clue *clue);
CLUECORE_API const char *cluecore_clue_definition(const cluecore_clue *clue);

/* One of the clues within an "or" or an "and", or NULL past the last. */
CLUECORE_API const cluecore_clue *cluecore_clue_member(const cluecore_clue *clue, size_t index);

/* What reports call a clue of the puzzle, such as "the 15 cage at r1c1", for
 * cluecore_string_free(). */
CLUECORE_API char *cluecore_clue_text(const cluecore_puzzle *puzzle, const cluecore_clue *clue,
                                      cluecore_error **error);

#endif
