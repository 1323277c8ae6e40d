#include "tools.h"

#include "base/random.h"
#include "puzzle/validate.h"

#include <string.h>

enum { SIDE = 9, CELLS = SIDE * SIDE, MAX_ORDERS = 1296 };

typedef struct {
    int size;
    int height;
    Value values[CELLS];
} Grid;

typedef struct {
    int items[MAX_ORDERS][SIDE];
    int count;
} Orders;

static Puzzle *puzzle_of(const Grid *grid) {
    Puzzle *puzzle = cluecore_puzzle_new(grid->size, NULL);
    ck_assert(cluecore_puzzle_set_boxes(puzzle, grid->height, grid->size / grid->height, NULL));
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        ck_assert(!grid->values[cell] ||
                  cluecore_puzzle_add_given(puzzle, cell, grid->values[cell], NULL));
    return puzzle;
}

static char *form_of(const Grid *grid) {
    Puzzle *puzzle = puzzle_of(grid);
    char *form = cluecore_canonical_form(puzzle, NULL, NULL);
    ck_assert_ptr_nonnull(form);
    cluecore_puzzle_free(puzzle);
    return form;
}

static Grid transposed(const Grid *grid) {
    Grid image = {grid->size, grid->size / grid->height, {0}};
    for (int cell = 0; cell < grid->size * grid->size; cell++)
        image.values[cell] = grid->values[cell % grid->size * grid->size + cell / grid->size];
    return image;
}

/* Every order of the lines that keeps each `span` of them together. */
static void list_orders(Orders *orders, int size, int span, int *order, int place) {
    if (place == size) {
        memcpy(orders->items[orders->count++], order, sizeof orders->items[0]);
        return;
    }
    for (order[place] = 0; order[place] < size; order[place]++) {
        bool fits = place % span == 0 || order[place] / span == order[place - 1] / span;
        for (int i = 0; i < place; i++)
            fits = fits && order[i] != order[place];
        if (fits)
            list_orders(orders, size, span, order, place + 1);
    }
}

static void keep_if_less(const Grid *grid, const int *rows, const int *columns, char *least) {
    char labels[SIDE + 1] = ".";
    char last = '0';
    bool less = false;
    for (int row = 0; row < grid->size; row++) {
        for (int column = 0; column < grid->size; column++, least++) {
            char *label = &labels[grid->values[rows[row] * grid->size + columns[column]]];
            if (!*label)
                *label = ++last;
            if (!less && *label > *least)
                return;
            less = less || *label < *least;
            *least = *label;
        }
    }
}

static void try_every_order(const Grid *grid, char *least) {
    static Orders rows;
    static Orders columns;
    int order[SIDE] = {0};
    rows.count = columns.count = 0;
    list_orders(&rows, grid->size, grid->height, order, 0);
    list_orders(&columns, grid->size, grid->size / grid->height, order, 0);
    for (int i = 0; i < rows.count; i++)
        for (int j = 0; j < columns.count; j++)
            keep_if_less(grid, rows.items[i], columns.items[j], least);
}

/* A full grid with some cells blanked, and then some overwritten. */
static Grid random_grid(const char *size, Random *random, int percent_kept, int slips) {
    cluecore_options *options = OPTIONS("size", size);
    cluecore_draft *draft = generated(options, random_next(random));
    const Puzzle *puzzle = cluecore_draft_puzzle(draft);
    const Value *solution = cluecore_result_solution(cluecore_draft_result(draft), 0);
    Grid grid = {puzzle->value_count, puzzle->box_height, {0}};
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        grid.values[cell] = random_below(random, 100) < percent_kept ? solution[cell] : 0;
    while (slips--) {
        const int cell = random_below(random, puzzle->cell_count);
        grid.values[cell] = (Value)(1 + random_below(random, grid.size));
    }
    cluecore_draft_free(draft);
    cluecore_options_free(options);
    return grid;
}

static const struct {
    const char *size;
    int rounds;
} sizes[] = {{"4", 240}, {"6", 120}, {"8", 12}, {"9", 12}};

START_TEST(the_form_is_the_least_of_all_images) {
    static const int percents[] = {100, 4, 15, 30, 60, 95};
    Random random = {(uint64_t)_i};
    for (int round = 0; round < sizes[_i].rounds; round++) {
        const Grid grid =
            random_grid(sizes[_i].size, &random, percents[round % 6], round / 6 % 2 * 3);
        const Grid turned = transposed(&grid);
        char least[CELLS + 1] = "";
        memset(least, 'z', (size_t)grid.size * (size_t)grid.size);
        try_every_order(&grid, least);
        if (turned.height == grid.height)
            try_every_order(&turned, least);
        char *form = form_of(&grid);
        ck_assert_str_eq(form, least);
        cluecore_string_free(form);
    }
}
END_TEST

static void random_order(Random *random, int size, int span, int *order) {
    int groups[SIDE];
    for (int i = 0; i < SIDE; i++)
        groups[i] = i;
    random_shuffle(random, groups, size / span);
    for (int place = 0; place < size; place++)
        order[place] = groups[place / span] * span + place % span;
    for (int place = 0; place < size; place += span)
        random_shuffle(random, order + place, span);
}

static Grid random_image(const Grid *grid, Random *random) {
    const int size = grid->size;
    int rows[SIDE] = {0};
    int columns[SIDE] = {0};
    int labels[SIDE] = {0};
    random_order(random, size, grid->height, rows);
    random_order(random, size, size / grid->height, columns);
    random_order(random, size, size, labels);
    Grid image = *grid;
    for (int cell = 0; cell < size * size; cell++) {
        const Value value = grid->values[rows[cell / size] * size + columns[cell % size]];
        image.values[cell] = (Value)(value ? labels[value - 1] + 1 : 0);
    }
    return random_below(random, 2) ? transposed(&image) : image;
}

typedef struct {
    cluecore_verdict verdict;
    uint64_t count;
    size_t core_size;
} Facts;

static Facts facts_of(const Grid *grid) {
    Puzzle *puzzle = puzzle_of(grid);
    cluecore_options *options = OPTIONS("limit", "200", "effort", "0");
    cluecore_result *result = cluecore_count(puzzle, options, NULL, NULL, NULL);
    Facts facts = {cluecore_result_verdict(result), cluecore_result_count(result), 0};
    cluecore_result_free(result);
    if (facts.verdict == CLUECORE_IMPOSSIBLE) {
        result = cluecore_diagnose(puzzle, options, NULL);
        ck_assert(cluecore_result_core_is_minimum(result));
        while (cluecore_result_clue(result, CLUECORE_CLUES_CORE, facts.core_size))
            facts.core_size++;
        cluecore_result_free(result);
    }
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
    return facts;
}

/* A given that clashes with no other, so that a core, if there is one, has more than two. */
static void add_stray_given(Grid *grid, Random *random) {
    Puzzle *puzzle = puzzle_of(grid);
    Grid trial;
    do {
        trial = *grid;
        const int cell = random_below(random, puzzle->cell_count);
        trial.values[cell] = (Value)(1 + random_below(random, grid->size));
    } while (validate_rules(puzzle, trial.values).kind != FAULT_NONE);
    *grid = trial;
    cluecore_puzzle_free(puzzle);
}

START_TEST(transformations_change_no_form_verdict_count_or_smallest_core) {
    Random random = {100 + (uint64_t)_i};
    int seen[CLUECORE_SOLVABLE + 1] = {0};
    for (int round = 0; round < 24; round++) {
        Grid grid = random_grid(sizes[_i].size, &random, 35 + round, 0);
        for (int strays = round % 2 * 3; strays > 0; strays--)
            add_stray_given(&grid, &random);
        char *form = form_of(&grid);
        const Facts facts = facts_of(&grid);
        seen[facts.verdict]++;
        for (int i = 0; i < 2; i++) {
            const Grid image = random_image(&grid, &random);
            char *other_form = form_of(&image);
            const Facts other = facts_of(&image);
            ck_assert_str_eq(other_form, form);
            ck_assert_int_eq(other.verdict, facts.verdict);
            ck_assert_uint_eq(other.count, facts.count);
            ck_assert_uint_eq(other.core_size, facts.core_size);
            cluecore_string_free(other_form);
        }
        cluecore_string_free(form);
    }
    ck_assert(seen[CLUECORE_UNIQUE] && seen[CLUECORE_MULTIPLE] && seen[CLUECORE_IMPOSSIBLE]);
}
END_TEST

START_TEST(transformations_change_no_form_of_a_full_or_nearly_empty_grid) {
    Random random = {200 + (uint64_t)_i};
    for (int round = 0; round < 100; round++) {
        const Grid grid = random_grid(sizes[_i].size, &random, round % 2 ? 100 : round / 8, 0);
        const Grid image = random_image(&grid, &random);
        char *form = form_of(&grid);
        char *other = form_of(&image);
        ck_assert_str_eq(other, form);
        cluecore_string_free(form);
        cluecore_string_free(other);
    }
}
END_TEST

/* Every arrangement of this grid ties with every other. */
START_TEST(the_slowest_grid_can_be_cancelled) {
    Grid grid = {SIDE, 3, {0}};
    memset(grid.values, 1, CELLS);
    Puzzle *puzzle = puzzle_of(&grid);
    cluecore_options *options = cluecore_options_new(NULL);
    cluecore_options_set_cancel(options, cancel_after, &(int){2});
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_canonical_form(puzzle, options, &error));
    expect_error(&error, "stopped");
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    const int count = (int)COUNT_OF(sizes);
    tcase_add_loop_test(tests, the_form_is_the_least_of_all_images, 0, count);
    tcase_add_loop_test(tests, transformations_change_no_form_verdict_count_or_smallest_core, 0,
                        count);
    tcase_add_loop_test(tests, transformations_change_no_form_of_a_full_or_nearly_empty_grid, 0,
                        count);
    tcase_add_test(tests, the_slowest_grid_can_be_cancelled);
}
