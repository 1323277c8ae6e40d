/* Random puzzles for property tests. */
#ifndef SUPPORT_INVENT_H
#define SUPPORT_INVENT_H

#include "base/random.h"
#include "puzzle/puzzle.h"

/* A full grid for the puzzle's boxes. */
void invent_grid(Random *random, const Puzzle *puzzle, Value *grid);

/* A small puzzle that is no plain square: oblong, with holes or with other numbers. It has a few
 * givens from `grid`, which is written. */
int geometry_count(void);
Puzzle *invent_puzzle(Random *random, int geometry, Value *grid);

/* Gives `count` different cells their value in `grid`, but the first `wrong` of them another. */
void invent_givens(Random *random, Puzzle *puzzle, const Value *grid, int count, int wrong);

/* Gives cells their value in `grid` until no other grid is a solution. */
void invent_givens_until_unique(Random *random, Puzzle *puzzle, const Value *grid);

/* Adds a clue of any shape that the kind allows. With a grid, it is one that the grid meets, if
 * some tries turn one up. Returns false if the geometry allows no such clue. */
bool invent_clue(Random *random, Puzzle *puzzle, const ClueKind *kind, const Value *grid);

int kind_count(void);
const ClueKind *invent_kind(Random *random);

/* Brute force cannot fill a grid of region variables, so no such clue is invented. tests/areas has
 * an oracle for them. */
static inline bool kind_needs_regions(const ClueKind *kind) {
    return kind->finds_regions || kind->reads_regions;
}

#endif
