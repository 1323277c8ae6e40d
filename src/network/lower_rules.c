/* The rules that bind pairs of cells.
 *
 * Which pairs a negative rule spares is settled here, from the dots that the puzzle has. So a
 * dot whose switch is off leaves its pair free, where erasing the dot would bind it. */
#include "network/lower.h"

#include "base/memory.h"

#include <stdlib.h>

/* Each move is listed in one of its two directions. */
typedef struct {
    int rows;
    int columns;
} Move;

static const Move knight_moves[] = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
static const Move king_moves[] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
static const Move edge_moves[] = {{0, 1}, {1, 0}};

static bool avoids_difference(int a, int b, int difference) {
    return abs(a - b) != difference;
}

static bool avoids_ratio(int a, int b, int ratio) {
    return a != b * ratio && b != a * ratio;
}

static bool avoids_xv(int a, int b, int unused) {
    (void)unused;
    return a + b != 5 && a + b != 10;
}

/* Marks the edges that a dot spares: for each cell, a bit for each of `edge_moves`. */
static void mark_spared(const Puzzle *puzzle, Rule rule, uint8_t *spared) {
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++) {
        if (clue->kind->shape != SHAPE_PAIR ||
            (clue->kind == &clue_xv) != (rule == RULE_NEGATIVE_XV))
            continue;
        for (int end = 0; end < 2; end++)
            for (size_t i = 0; i < COUNT_OF(edge_moves); i++)
                if (cell_offset(puzzle->size, clue->cells[end], edge_moves[i].rows,
                                edge_moves[i].columns) == clue->cells[1 - end])
                    spared[clue->cells[end]] |= (uint8_t)(1U << i);
    }
}

static void bind_pairs(Network *network, Rule rule, Relation relation, const Move *moves,
                       size_t move_count) {
    const Puzzle *puzzle = network->puzzle;
    uint8_t spared[MAX_CELLS] = {0};
    if (moves == edge_moves)
        mark_spared(puzzle, rule, spared);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        for (size_t i = 0; i < move_count; i++) {
            const int other = cell_offset(puzzle->size, cell, moves[i].rows, moves[i].columns);
            if (other >= 0 && !(spared[cell] >> i & 1))
                lower_pair(network, relation, (Cell)cell, (Cell)other);
        }
    }
}

static Candidates ratios_used(const Puzzle *puzzle) {
    Candidates ratios = 0;
    bool any = false;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        any |= clue->kind == &clue_ratio;
        if (clue->kind == &clue_ratio && clue->value >= 1 && clue->value <= puzzle->size)
            ratios |= candidates_of(clue->value);
    }
    return any ? ratios : candidates_of(2);
}

static void bind_edges(Network *network, Rule rule, PairTest *test, int parameter) {
    bind_pairs(network, rule, lower_relation(network, test, parameter), edge_moves,
               COUNT_OF(edge_moves));
}

void lower_rule(Network *network, Rule rule) {
    if (rule == RULE_ANTIKNIGHT) {
        bind_pairs(network, rule, lower_relation(network, avoids_difference, 0), knight_moves,
                   COUNT_OF(knight_moves));
    } else if (rule == RULE_ANTIKING) {
        bind_pairs(network, rule, lower_relation(network, avoids_difference, 0), king_moves,
                   COUNT_OF(king_moves));
    } else if (rule == RULE_NONCONSECUTIVE) {
        bind_edges(network, rule, avoids_difference, 1);
    } else if (rule == RULE_NEGATIVE_XV) {
        bind_edges(network, rule, avoids_xv, 0);
    } else if (rule == RULE_NEGATIVE_RATIO) {
        const Candidates ratios = ratios_used(network->puzzle);
        FOR_EACH_VALUE (ratio, ratios)
            bind_edges(network, rule, avoids_ratio, ratio);
    }
}
