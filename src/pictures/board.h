/* Where every variable is drawn: the grid, and a panel beside or below it for each group. */
#ifndef PICTURES_BOARD_H
#define PICTURES_BOARD_H

#include "puzzle/variables.h"

typedef struct {
    Position corner;
    int rows;
    int columns;
} Panel;

/* The regions to be found have none, unless a clue lists their variables: each of these then shares
 * its cell's place, and shows only as walls. */
static inline bool panel_is_drawn(const Panel *panel) {
    return panel->rows > 0;
}

typedef struct {
    Canvas canvas;       /* the puzzle's, grown so that each variable is one of its cells */
    const Panel *panels; /* for each group */
} Board;

/* Check the arena for failure. */
Board board_new(const Puzzle *puzzle, Arena *arena);

#endif
