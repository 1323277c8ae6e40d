/* A clue while a reader is putting it together. */
#ifndef FORMATS_COMMON_CLUE_BUILDER_H
#define FORMATS_COMMON_CLUE_BUILDER_H

#include "base/text.h"
#include "formats/common/token.h"
#include "puzzle/puzzle.h"

typedef struct {
    int row; /* from 1, so that 0 and N + 1 lie just outside the grid */
    int column;
} Place;

typedef struct {
    const char *word; /* in the text form */
    const char *code; /* in f-puzzles */
    int8_t rows;
    int8_t columns;
} Direction;

typedef struct {
    Clue clue;
    const Canvas *canvas;
    int part_start; /* the first cell of the part that is being added to */
    Text numbers;
    Cell cells[MAX_CLUE_CELLS + 1]; /* one more than is allowed, so that too many are noticed */
    int part_lengths[MAX_CLUE_CELLS + 1];
} ClueBuilder;

void builder_begin(ClueBuilder *builder, const ClueKind *kind, const Canvas *canvas);

/* Adds a cell or a variable by its number. */
void builder_add(ClueBuilder *builder, int cell);

/* Returns false if the place is in no grid. */
bool builder_add_cell(ClueBuilder *builder, Place place);

/* Where one of the cells so far is. */
Place builder_place(const ClueBuilder *builder, int index);

/* Closes the current part, unless it has no cells. */
void builder_end_part(ClueBuilder *builder);
void builder_add_number(ClueBuilder *builder, int value);

/* Adds the cells from `start`, which may be just outside the grids, up to a hole or the far
 * edge. A row or column ends with its own grid. */
void builder_add_ray(ClueBuilder *builder, Place start, const Direction *direction);

/* Copies the clue into an arena, to be a member of another. */
bool builder_keep(const ClueBuilder *builder, Arena *arena, Clue *kept, cluecore_error **error);

/* Adds the clue to a puzzle. The builder stays as it is. */
bool builder_add_to(ClueBuilder *builder, Puzzle *puzzle, cluecore_error **error);
void builder_free(ClueBuilder *builder);

/* A clue's number as it is written, in digits or as a letter. Negative if it is none. */
int clue_number(const ClueKind *kind, Token word);

/* For a square grid. */
Place place_of(int side, int cell);

/* The cell there, or NO_CELL. */
int place_cell(const Canvas *canvas, Place place);

/* These give NULL if there is no such direction. */
const Direction *direction_at(size_t index);
const Direction *direction_of(int rows, int columns);

/* The way into the grid from a place just outside it, if there is only one. */
const Direction *direction_inward(const Canvas *canvas, Place place);

#endif
