/* What each kind states against its definition, where brute force cannot reach: many values, values
 * that repeat, and variables off the grid. */
#include "network/automaton.h"
#include "propagate/revise.h"
#include "puzzle/geometry.h"
#include "puzzle/validate.h"
#include "support/invent.h"
#include "support/support.h"

#include <cluecore/formats.h>

#include <string.h>

static const VariableGroup variables = {.name = "A", .count = 4};

static bool admits(const Network *network, Reviser *reviser, const Value *grid) {
    Candidates candidates[MAX_CELLS];
    for (int cell = 0; cell < network->puzzle->cell_count; cell++)
        candidates[cell] = candidates_of(grid[cell]);
    for (int i = 0; i < network->constraint_count; i++)
        if (!revise(reviser, &network->constraints[i], candidates))
            return false;
    return true;
}

/* Changes a cell of the clue, or renames two values where rows must differ. */
static void vary(Random *random, const Puzzle *puzzle, Value *grid) {
    const Clue *clue = puzzle->clues;
    const Cell cell = clue->cells[random_below(random, clue->cell_count)];
    const Value old = grid[cell];
    const Value new = (Value)(1 + random_below(random, puzzle->value_count));
    for (int other = 0; other < puzzle->cell_count; other++)
        if (other == cell || (!puzzle->is_raw && (grid[other] == old || grid[other] == new)))
            grid[other] = (Value)(grid[other] == old ? new : old);
}

/* Walks among the grids near those that meet the clue, and counts the two outcomes. */
static void compare(Random *random, const Puzzle *puzzle, Value *grid, int outcomes[2]) {
    Layout layout;
    Network network;
    cluecore_error *error = NULL;
    ck_assert(layout_init(&layout, puzzle, NULL));
    if (!network_init(&network, puzzle, &layout, &error))
        expect_error(&error, "steps of decision diagrams");
    Reviser reviser = reviser_new(&network, STRENGTH_FULL, &network.arena);
    for (int step = 0; step < 100 && network.transitions <= MAX_TRANSITIONS; step++) {
        Value varied[MAX_CELLS];
        memcpy(varied, grid, (size_t)puzzle->cell_count);
        if (step)
            vary(random, puzzle, varied);
        const bool holds = validate_grid(puzzle, varied).kind == FAULT_NONE;
        if (holds != admits(&network, &reviser, varied))
            ck_abort_msg("it %s, and is stated otherwise:\n%s%s", holds ? "holds" : "fails",
                         cluecore_puzzle_format(puzzle, "text", NULL),
                         cluecore_grid_format(puzzle, varied, "text", NULL));
        outcomes[holds]++;
        if (holds || validate_grid(puzzle, grid).kind != FAULT_NONE)
            memcpy(grid, varied, (size_t)puzzle->cell_count);
    }
    network_free(&network);
    layout_free(&layout);
}

START_TEST(each_kind_states_its_definition) {
    static const Range numbers[] = {{1, 9}, {0, 8}, {0, 2}, {1, 13}, {0, 15}, {3, 7}, {62, 67}};
    Random random = {(uint64_t)_i};
    int outcomes[2] = {0};
    for (size_t round = 0; round < 4 * COUNT_OF(numbers); round++) {
        const Range range = numbers[round % COUNT_OF(numbers)];
        const bool is_raw = round % 4;
        const int side = is_raw ? 5 : range.highest - range.lowest + 1;
        if (side > 9)
            continue;
        Puzzle *puzzle =
            puzzle_new((Geometry){side, side, .lowest = range.lowest, .highest = range.highest,
                                  .is_raw = is_raw, .groups = &variables, .group_count = 1},
                       NULL);
        Value grid[MAX_CELLS];
        invent_grid(&random, puzzle, grid);
        if (invent_clue(&random, puzzle, clue_kind_at((size_t)_i), round % 3 ? grid : NULL))
            compare(&random, puzzle, grid, outcomes);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert_int_ge(outcomes[false], 20);
    ck_assert_int_ge(outcomes[true], 20);
}
END_TEST

void add_tests(TCase *tests) {
    for (int kind = 0; kind < kind_count(); kind++)
        if (!kind_needs_regions(clue_kind_at((size_t)kind)))
            tcase_add_loop_test(tests, each_kind_states_its_definition, kind, kind + 1);
}
