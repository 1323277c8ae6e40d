#include "propagate/nine/board.h"

#include "puzzle/geometry.h"

#include <assert.h>
#include <string.h>

bool nine_applies(const Puzzle *puzzle) {
    if (puzzle->value_count != 9 || !geometry_is_square(puzzle) || puzzle->box_height != 3 ||
        rules_any(puzzle->rules))
        return false;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!clue_is_given(&puzzle->clues[i]) && !clue_is_candidates(&puzzle->clues[i]))
            return false;
    return true;
}

void nine_board_clear(NineBoard *board) {
    enum { ALL = NINE_ALL_VALUES };
    static const uint16_t boxes[NINE_LANES] = {ALL, ALL, ALL, 0, ALL, ALL, ALL, 0, ALL, ALL, ALL};
    for (int place = 0; place < 9; place++)
        memcpy(board->cells[place], boxes, sizeof boxes);
}

void nine_board_narrow(NineBoard *board, Cell cell, Candidates allowed) {
    assert(cell < NINE_CELLS);
    board->cells[nine_place(cell)][nine_lane(cell)] &= (uint16_t)allowed;
}

void nine_board_add_clue(NineBoard *board, const Clue *clue) {
    assert(clue_is_given(clue) || clue_is_candidates(clue));
    nine_board_narrow(board, clue->cells[0],
                      clue_is_given(clue) ? candidates_of(clue->value) : clue->allowed);
}

void nine_board_candidates(const NineBoard *board, Candidates cells[NINE_CELLS]) {
#pragma GCC unroll 81
    for (unsigned cell = 0; cell < NINE_CELLS; cell++)
        cells[cell] = board->cells[nine_place(cell)][nine_lane(cell)];
}
