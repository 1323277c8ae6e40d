/* The candidates of a classic 9x9 whose clues each restrict one cell, laid out so that one vector
 * instruction works on all nine boxes. A board is a plain value: to save one, copy it. */
#ifndef PROPAGATE_NINE_BOARD_H
#define PROPAGATE_NINE_BOARD_H

#include "puzzle/puzzle.h"

enum { NINE_CELLS = 81, NINE_LANES = 16, NINE_ALL_VALUES = 0x1ff };

/* First by a cell's place in its box, 3 * row + column; then by the lane of its box, 4 * band +
 * stack. The other seven lanes are padding, and hold 0. */
typedef struct {
    uint16_t cells[9][NINE_LANES];
} NineBoard;

static inline unsigned nine_place(unsigned cell) {
    static const uint8_t in_band[27] = {0, 1, 2, 0, 1, 2, 0, 1, 2, 3, 4, 5, 3, 4,
                                        5, 3, 4, 5, 6, 7, 8, 6, 7, 8, 6, 7, 8};
    return in_band[cell % 27];
}

static inline unsigned nine_lane(unsigned cell) {
    static const uint8_t stacks[27] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 0, 0, 1, 1,
                                       1, 2, 2, 2, 0, 0, 0, 1, 1, 1, 2, 2, 2};
    return cell / 27 * 4 + stacks[cell % 27];
}

bool nine_applies(const Puzzle *puzzle);

/* Allows every value everywhere. */
void nine_board_clear(NineBoard *board);

/* These two only take candidates away from one cell. */
void nine_board_narrow(NineBoard *board, Cell cell, Candidates allowed);
void nine_board_add_clue(NineBoard *board, const Clue *clue);

void nine_board_candidates(const NineBoard *board, Candidates cells[NINE_CELLS]);

#endif
