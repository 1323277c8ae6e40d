/* The presolver's path for a classic 9x9 whose clues each restrict one cell. It makes the same
 * deductions as a Board, on all cells at once. */
#ifndef PROPAGATE_NINE_H
#define PROPAGATE_NINE_H

#include "puzzle/puzzle.h"

/* The cells where one value may still go: a lane for each band of three rows, and in it bit
 * 9 * row + column. The fourth lane is unused. The compiler picks the vector instructions. */
typedef uint32_t Places __attribute__((vector_size(16)));

typedef struct {
    Places of[9];
} Nine;

typedef enum { NINE_IMPOSSIBLE, NINE_OPEN, NINE_SOLVED } NineState;

bool nine_applies(const Puzzle *puzzle);

void nine_clear(Nine *nine);
void nine_add_clue(Nine *nine, const Clue *clue);
void nine_narrow(Nine *nine, int cell, Candidates allowed);

/* Singles and box-line steps, until nothing changes. */
NineState nine_propagate(Nine *nine);

void nine_candidates(const Nine *nine, Candidates *cells);

/* How many candidates there are in all. */
int nine_count(const Nine *nine);

/* For a solved board. */
void nine_grid(const Nine *nine, Value *grid);

static inline bool places_empty(Places places) {
    return !(places[0] | places[1] | places[2]);
}

static inline Places places_of_cell(int cell) {
    const uint32_t band = (uint32_t)cell / 27;
    const uint32_t bit = 1U << ((uint32_t)cell - 27 * band);
    return (Places)((Places){0, 1, 2, 3} == band) & bit;
}

/* The first cell of a set that is not empty. */
static inline int places_first(Places places) {
    const int band = places[0] ? 0 : places[1] ? 1 : 2;
    return 27 * band + __builtin_ctz(places[band]);
}

/* The cells that have more than one value, and those that have more than two. */
void nine_crowded(const Nine *nine, Places *two_or_more, Places *three_or_more);

#endif
