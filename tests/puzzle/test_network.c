/* What a network promises beyond having the right solutions. */
#include "base/tuning.h"
#include "network/implied.h"
#include "support/invent.h"
#include "support/support.h"

enum { MOST_VALUES = 6 };

/* The node that a value leads to, or -1. */
static int successor(const Diagram *diagram, int layer, int node, int value) {
    for (int i = diagram->layer_starts[layer]; i < diagram->layer_starts[layer + 1]; i++)
        if (diagram->edges[i].from == node && candidates_has(diagram->edges[i].values, value))
            return diagram->edges[i].to;
    return -1;
}

/* Whether some suffix is accepted from just one of two nodes, where -1 accepts none. */
static bool can_be_told_apart(const Constraint *constraint, int layer, int a, int b) {
    if (a == b)
        return false;
    const Diagram *diagram = &constraint->diagram;
    if (layer == constraint->cell_count)
        return (a == diagram->node_count - 1) != (b == diagram->node_count - 1);
    for (int value = 1; value <= MOST_VALUES; value++)
        if (can_be_told_apart(constraint, layer + 1, successor(diagram, layer, a, value),
                              successor(diagram, layer, b, value)))
            return true;
    return false;
}

/* Returns the number of pairs of nodes that it compared. */
static int expect_reduced(const Constraint *constraint) {
    const Diagram *diagram = &constraint->diagram;
    int pairs = 0;
    for (int layer = 0; layer < constraint->cell_count; layer++) {
        const Edge *first = diagram->edges + diagram->layer_starts[layer];
        const Edge *end = diagram->edges + diagram->layer_starts[layer + 1];
        for (const Edge *a = first; a < end; a++) {
            if (!can_be_told_apart(constraint, layer + 1, a->to, -1))
                ck_abort_msg("node %d accepts nothing", a->to);
            for (const Edge *b = first; b < a; b++) {
                pairs += a->to != b->to;
                if (a->to != b->to && !can_be_told_apart(constraint, layer + 1, a->to, b->to))
                    ck_abort_msg("nodes %d and %d accept the same suffixes", a->to, b->to);
            }
        }
    }
    return pairs;
}

START_TEST(diagrams_are_reduced) {
    Random random = {1};
    int pairs = 0;
    for (int round = 0; round < 6 * kind_count(); round++) {
        Puzzle *puzzle = cluecore_puzzle_new(round % 3 ? 4 : MOST_VALUES, NULL);
        Layout layout;
        Network network;
        invent_clue(&random, puzzle, clue_kind_at((size_t)round / 6), NULL);
        ck_assert(layout_init(&layout, puzzle, NULL) &&
                  network_init(&network, puzzle, &layout, NULL));
        for (int i = 0; i < network.constraint_count; i++)
            if (network.constraints[i].kind == CONSTRAINT_DIAGRAM)
                pairs += expect_reduced(&network.constraints[i]);
        network_free(&network);
        layout_free(&layout);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(pairs, 1000);
}
END_TEST

static bool is_guarded_by(const Constraint *constraint, int guard) {
    for (int i = 0; i < constraint->guard_count; i++)
        if (constraint->guards[i] == guard)
            return true;
    return false;
}

static bool is_guarded_by_shared_unit(const Network *network, const Constraint *constraint, int a,
                                      int b) {
    for (int unit = 0; unit < network->layout->unit_count; unit++)
        if (layout_unit_has(network->layout, unit, a) &&
            layout_unit_has(network->layout, unit, b) &&
            is_guarded_by(constraint, network_unit_switch(network, unit)))
            return true;
    return false;
}

/* The units that are on, and no others, must account for its total and for any cells that differ.
 */
static void expect_guarded(const Network *network, const Constraint *constraint) {
    const Implied *implied = constraint->implied;
    bool is_guarded = true;
    for (int i = 0; i < implied->unit_count; i++)
        is_guarded &=
            network->layout->units[implied->first_unit + i].is_full &&
            is_guarded_by(constraint, network_unit_switch(network, implied->first_unit + i));
    for (int i = 0; i < implied->clue_count; i++)
        is_guarded &= is_guarded_by(constraint, implied->clues[i]);
    for (int i = 0; constraint->kind == CONSTRAINT_SETS && i < constraint->cell_count; i++)
        for (int j = 0; j < i; j++)
            is_guarded &= is_guarded_by_shared_unit(network, constraint, constraint->cells[i],
                                                    constraint->cells[j]);
    ck_assert_msg(is_guarded, "a sum from unit %d binds without all that it rests on",
                  implied->first_unit);
}

START_TEST(an_implied_sum_is_off_when_a_unit_that_it_uses_is) {
    Random random = {2};
    int found = 0;
    for (int round = 0; round < 3 * geometry_count(); round++) {
        Value grid[MAX_CELLS];
        Puzzle *puzzle = invent_puzzle(&random, round % geometry_count(), grid);
        Layout layout;
        Network network;
        for (int clues = 0; clues < puzzle->cell_count / 3; clues++)
            invent_clue(&random, puzzle, clue_kind_find("cage"), grid);
        ck_assert(layout_init(&layout, puzzle, NULL) &&
                  network_init(&network, puzzle, &layout, NULL) &&
                  network_add_implied_sums(&network, MAX_IMPLIED_TERMS, NULL));
        for (int i = 0; i < network.constraint_count; i++) {
            if (network.constraints[i].implied) {
                expect_guarded(&network, &network.constraints[i]);
                found++;
            }
        }
        network_free(&network);
        layout_free(&layout);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_gt(found, 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, diagrams_are_reduced);
    tcase_add_test(tests, an_implied_sum_is_off_when_a_unit_that_it_uses_is);
}
