/* dlx and col. */
#include "trial.h"

#include "rules/table.h"

#include <stdio.h>
#include <string.h>

enum { ROOM = 800, MOST_CELLS = 36, MOST_VALUES = 6, LONGEST_NAME = 8 };

/* These formats must take what only restricts a cell or makes cells differ, and may refuse more. */
static bool was_refused(Trial *trial) {
    if (trial->text)
        return false;
    bool has_cause = trial->mode >= BLOCKED || rules_any(rules_negative(trial->puzzle->rules));
    FOR_EACH_RULE (rule, trial->puzzle->rules)
        has_cause |= rule_at(rule)->broken_at || rule_at(rule)->reading != READS_IDENTITY;
    for (int i = 0; i < trial->puzzle->clue_count; i++) {
        const Clue *clue = &trial->puzzle->clues[i];
        has_cause |= clue->kind->shape != SHAPE_CELL || clue->kind->shapes_others ||
                     clue->kind->look.glyph == GLYPH_TINTED;
    }
    ck_assert(has_cause);
    expect_error(&trial->error, "format cannot express");
    return true;
}

typedef struct {
    const Puzzle *puzzle;
    char names[ROOM][LONGEST_NAME + 1];
    int item_count;
    int primary_count;
    bool covers[MOST_CELLS][MOST_VALUES][ROOM];
} Cover;

/* Returns the item's index, or the number of items for a new name. */
static int read_item(Trial *trial, Cover *cover) {
    const size_t length = strcspn(trial->next, " \n|:");
    if (length < 1 || length > LONGEST_NAME || cover->item_count == ROOM - 1)
        ck_abort_msg("found \"%.20s\", expected a name", trial->next);
    snprintf(cover->names[cover->item_count], LONGEST_NAME + 1, "%.*s", (int)length, trial->next);
    trial->next += length;
    int item = 0;
    while (strcmp(cover->names[item], cover->names[cover->item_count]) != 0)
        item++;
    return item;
}

static void read_option(Trial *trial, Cover *cover) {
    const int cell = read_item(trial, cover);
    const int value = puzzle_value(cover->puzzle, strchr(trial->next, '#')[1] - '0');
    if (cell >= cover->puzzle->cell_count || value < 1 || value > cover->puzzle->value_count ||
        cover->covers[cell][value - 1][cell])
        ck_abort_msg("an option is out of range, or listed twice");
    bool *covers = cover->covers[cell][value - 1];
    covers[cell] = true;
    while (take(trial, " ")) {
        const int item = read_item(trial, cover);
        if (item == cover->item_count || covers[item])
            ck_abort_msg("an item is unknown, or twice in an option");
        covers[item] = true;
    }
    require(trial, "\n");
}

static bool is_exact_cover(void *context, const Value *grid) {
    const Cover *cover = context;
    for (int item = 0; item < cover->item_count; item++) {
        int times = 0;
        for (int cell = 0; cell < cover->puzzle->cell_count; cell++)
            times += cover->covers[cell][grid[cell] - 1][item];
        if (times > 1 || (times == 0 && item < cover->primary_count))
            return false;
    }
    return true;
}

static void try_dlx(Trial *trial) {
    Cover cover = {.puzzle = trial->puzzle};
    skip_lines(trial, "| ");
    bool secondary = false;
    do {
        secondary |= take(trial, "| ");
        if (read_item(trial, &cover) != cover.item_count)
            ck_abort_msg("an item is listed twice");
        cover.item_count++;
        cover.primary_count += !secondary;
    } while (take(trial, " "));
    require(trial, "\n");
    while (*trial->next)
        read_option(trial, &cover);
    trial_judge(trial, is_exact_cover, &cover);
}

enum { MOST_VERTICES = MOST_CELLS + MOST_VALUES };

typedef struct {
    int cells;
    int vertices;
    bool joined[MOST_VERTICES + 1][MOST_VERTICES + 1];
} Graph;

static bool is_colouring(void *context, const Value *grid) {
    const Graph *graph = context;
    for (int a = 1; a <= graph->cells; a++)
        for (int b = a + 1; b <= graph->vertices; b++)
            if (graph->joined[a][b] &&
                grid[a - 1] == (b > graph->cells ? b - graph->cells : grid[b - 1]))
                return false;
    return true;
}

static void try_col(Trial *trial) {
    const Puzzle *puzzle = trial->puzzle;
    Graph graph = {.cells = puzzle->cell_count,
                   .vertices = puzzle->cell_count + puzzle->value_count};
    skip_lines(trial, "c ");
    require(trial, "p edge ");
    ck_assert_int_eq(take_number(trial), graph.vertices);
    require(trial, " ");
    for (int edges = take_number(trial); edges > 0; edges--) {
        require(trial, "\ne ");
        const int a = take_number(trial);
        require(trial, " ");
        const int b = take_number(trial);
        if (a < 1 || b <= a || b > graph.vertices || graph.joined[a][b])
            ck_abort_msg("the edge %d %d is out of range, or listed twice", a, b);
        graph.joined[a][b] = true;
    }
    ck_assert_str_eq(trial->next, "\n");
    for (int a = graph.cells + 1; a <= graph.vertices; a++)
        for (int b = a + 1; b <= graph.vertices; b++)
            ck_assert(graph.joined[a][b]);
    trial_judge(trial, is_colouring, &graph);
}

START_TEST(the_covers_and_colourings_are_the_solutions) {
    for (int seed = 0; seed < trial_count(); seed++) {
        Trial trial = trial_new(seed, _i ? "col" : "dlx");
        ck_assert(trial.puzzle->cell_count <= MOST_CELLS &&
                  trial.puzzle->value_count <= MOST_VALUES);
        if (!was_refused(&trial))
            (_i ? try_col : try_dlx)(&trial);
        trial_free(&trial);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_covers_and_colourings_are_the_solutions, 0, 2);
}
