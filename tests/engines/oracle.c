#include "engines/oracle.h"

#include "clues/kinds.h"
#include "puzzle/validate.h"
#include "rules/table.h"

enum { LARGEST = 6, MAX_AREA = LARGEST * LARGEST };

static bool repeats_in_lines(const Value *grid, int size, int cell) {
    for (int other = 0; other < size * size; other++)
        if (other != cell && grid[other] == grid[cell] &&
            (other / size == cell / size || other % size == cell % size))
            return true;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): a level for each cell. */
static void fill(const Puzzle *puzzle, Value *grid, int cell, Grids *found) {
    if (cell == puzzle->cell_count) {
        if (validate_grid(puzzle, grid).kind == FAULT_NONE)
            ck_assert(grids_add(found, grid));
    } else if (grid[cell]) {
        fill(puzzle, grid, cell + 1, found);
    } else {
        for (grid[cell] = (Value)puzzle->value_count; grid[cell] > 0; grid[cell]--)
            if (!repeats_in_lines(grid, puzzle->value_count, cell))
                fill(puzzle, grid, cell + 1, found);
    }
}

Grids oracle_solutions(const Puzzle *puzzle) {
    Grids found = {.cell_count = puzzle->cell_count};
    Value grid[MAX_AREA];
    puzzle_givens(puzzle, grid);
    fill(puzzle, grid, 0, &found);
    return found;
}

/* A full grid that suits the default boxes. */
static void plant(const Puzzle *puzzle, Random *random, Value *grid) {
    const int size = puzzle->value_count;
    int names[LARGEST] = {1, 2, 3, 4, 5, 6};
    random_shuffle(random, names, size);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        grid[cell] = (Value)names[(cell / size % 2 * (size / 2) + cell / size / 2 + cell) % size];
}

/* Cells with equal values trade regions, so the planted grid stays a solution. */
static void vary_regions(Puzzle *puzzle, Random *random, const Value *grid) {
    const int style = random_below(random, 5);
    if (style < 2)
        return;
    int regions[MAX_AREA];
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        regions[cell] = style == 2 && puzzle->regions[cell] % 2 == 0 ? -1 : puzzle->regions[cell];
    for (int i = 0; i < 20; i++) {
        const int a = random_below(random, puzzle->cell_count);
        const int b = random_below(random, puzzle->cell_count);
        const int region = regions[a];
        if (grid[a] == grid[b]) {
            regions[a] = regions[b];
            regions[b] = region;
        }
    }
    ck_assert(cluecore_puzzle_set_regions(puzzle, style == 3 ? NULL : regions, NULL));
}

static void add_variant(Puzzle *puzzle, Random *random, const Value *grid, bool with_sums) {
    const ClueKind *const kinds[] = {
        &clue_odd,        &clue_even,     &clue_difference, &clue_ratio,  &clue_thermometer,
        &clue_palindrome, &clue_whispers, &clue_cage,       &clue_renban, &clue_between,
    };
    const ClueKind *kind = kinds[random_below(random, (int)COUNT_OF(kinds) - (with_sums ? 0 : 2))];
    const int count = kind->shape == SHAPE_CELL ? 1 : kind->shape == SHAPE_PAIR ? 2 : 3;
    int order[MAX_AREA];
    for (int cell = 0; cell < MAX_AREA; cell++)
        order[cell] = cell;
    for (int attempt = 0; attempt < 20; attempt++) {
        random_shuffle(random, order, puzzle->cell_count);
        const Cell cells[] = {(Cell)order[0], (Cell)order[1], (Cell)order[2]};
        const bool has_sum = with_sums && kind == &clue_cage;
        const Clue clue = {.kind = kind,
                           .value =
                               has_sum ? span_sum(puzzle, (Span){cells, count}, grid) : NO_VALUE,
                           .cell_count = count,
                           .cells = cells,
                           .part_count = kind->shape == SHAPE_LINES,
                           .part_lengths = &count};
        ck_assert(puzzle_add_clue(puzzle, &clue, NULL));
        if (kind->holds(puzzle, &puzzle->clues[puzzle->clue_count - 1], grid))
            return;
        puzzle->clue_count--;
    }
}

Puzzle *oracle_puzzle(Random *random, bool with_sums) {
    const int size = random_below(random, 2) ? 4 : 6;
    Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
    ck_assert_ptr_nonnull(puzzle);
    Value grid[MAX_AREA] = {0};
    plant(puzzle, random, grid);
    vary_regions(puzzle, random, grid);
    for (int i = random_below(random, 4); i > 0; i--)
        add_variant(puzzle, random, grid, with_sums);
    const Rule rules[] = {rule_of(&rule_rising_diagonal), rule_of(&rule_falling_diagonal),
                          rule_of(&rule_antiknight), rule_of(&rule_antiking)};
    const bool has_rule = random_below(random, 3) == 0;
    if (has_rule)
        ck_assert(puzzle_add_rules(puzzle, rules_of(rules[random_below(random, 4)]), NULL));
    const int percent = size == 6 ? 45 : has_rule ? 5 : 25;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (random_below(random, 100) < percent)
            ck_assert(cluecore_puzzle_add_given(puzzle, cell, grid[cell], NULL));
    return puzzle;
}

static bool collect(void *listed, const uint8_t *grid) {
    return grids_add(listed, grid);
}

void oracle_expect(const Puzzle *puzzle, const cluecore_options *options, const Grids *solutions) {
    Grids listed = {.cell_count = puzzle->cell_count};
    cluecore_error *error = NULL;
    cluecore_result *result = cluecore_count(puzzle, options, collect, &listed, &error);
    expect_no_error(error);
    int missed = 0;
    for (int i = 0; i < solutions->count; i++)
        missed += !grids_contain(&listed, grids_at(solutions, i));
    ck_assert_msg(cluecore_result_is_exact(result) && listed.count == solutions->count && !missed,
                  "listed %d solutions of %d, and missed %d", listed.count, solutions->count,
                  missed);
    cluecore_result_free(result);
    grids_free(&listed);
}

cluecore_options *oracle_options(const char *const *pairs) {
    cluecore_error *error = NULL;
    cluecore_options *options = cluecore_options_new(&error);
    for (; options && *pairs; pairs += 2)
        cluecore_options_set(options, pairs[0], pairs[1], &error);
    expect_no_error(error);
    return options;
}
