/* What the rules that bind pairs of cells are stated with.
 *
 * Which pairs a negative rule spares is settled here, from the dots that the puzzle has. So a
 * dot whose switch is off leaves its pair free, where erasing the dot would bind it. */
#include "network/lower.h"

enum { EDGE_MOVES = 2 };
static const Move edge_moves[EDGE_MOVES] = {{0, 1}, {1, 0}};

/* `spared` is NULL, or has for each cell a bit for each move that is left out. */
static void bind_pairs(Network *network, Relation relation, const Move *moves, int move_count,
                       const uint8_t *spared) {
    const Canvas *canvas = &network->puzzle->canvas;
    for (int cell = 0; cell < canvas->cell_count; cell++) {
        for (int i = 0; i < move_count; i++) {
            const int other = cell_offset(canvas, cell, moves[i].rows, moves[i].columns);
            if (other != NO_CELL && !(spared && spared[cell] >> i & 1))
                lower_pair(network, relation, (Cell)cell, (Cell)other);
        }
    }
}

void lower_moves(Network *network, Relation relation, const Move *moves, int move_count) {
    bind_pairs(network, relation, moves, move_count, NULL);
}

void lower_edges(Network *network, const RuleKind *rule, Relation relation) {
    const Puzzle *puzzle = network->puzzle;
    uint8_t spared[MAX_CELLS] = {0};
    for (int index = 0; index < puzzle->clue_count; index++) {
        const Clue *clue = &puzzle->clues[index];
        for (int end = 0; clue_exempts_from(clue, rule) && end < 2; end++)
            for (int i = 0; i < EDGE_MOVES; i++)
                if (cell_offset(&puzzle->canvas, clue->cells[end], edge_moves[i].rows,
                                edge_moves[i].columns) == clue->cells[1 - end])
                    spared[clue->cells[end]] |= (uint8_t)(1U << i);
    }
    bind_pairs(network, relation, edge_moves, EDGE_MOVES, spared);
}
