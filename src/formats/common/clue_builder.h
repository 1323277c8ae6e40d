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
    int size;
    int part_start; /* the first cell of the part that is being added to */
    Text numbers;
    Cell cells[MAX_CLUE_CELLS + 1]; /* one more than is allowed, so that too many are noticed */
    int part_lengths[MAX_CLUE_CELLS + 1];
} ClueBuilder;

void builder_begin(ClueBuilder *builder, const ClueKind *kind, int size);

/* Returns false if the place is off the grid. */
bool builder_add_cell(ClueBuilder *builder, Place place);

/* Closes the current part, unless it has no cells. */
void builder_end_part(ClueBuilder *builder);
void builder_add_number(ClueBuilder *builder, int value);

/* Adds the cells from `start`, which may be just outside the grid, up to the far edge. */
void builder_add_ray(ClueBuilder *builder, Place start, const Direction *direction);

/* Adds the clue to a puzzle. The builder stays as it is. */
bool builder_add_to(ClueBuilder *builder, Puzzle *puzzle, cluecore_error **error);
void builder_free(ClueBuilder *builder);

/* A clue's number as it is written, in digits or as an X or V. Negative if it is none. */
int clue_number(const ClueKind *kind, Token word);

Place place_of(int size, int cell);
bool place_is_inside(int size, Place place);

/* These give NULL if there is no such direction. */
const Direction *direction_at(size_t index);
const Direction *direction_of(int rows, int columns);

/* The way into the grid from a place just outside it. */
const Direction *direction_inward(int size, Place place);

#endif
