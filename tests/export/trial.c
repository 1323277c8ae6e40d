#include "trial.h"

#include "network/interchange.h"
#include "puzzle/geometry.h"
#include "search/task.h"
#include "support/brute.h"
#include "support/invent.h"

#include <cluecore/export.h>

#include <stdlib.h>
#include <string.h>

/* Each subject and mode comes up once in a plain grid, and twice in another geometry. */
static int plain_count(void) {
    return MODE_COUNT * (kind_count() + rule_count);
}

int trial_count(void) {
    return 3 * plain_count();
}

static Puzzle *invent(int seed) {
    Random random = {(uint64_t)seed};
    Value grid[MAX_CELLS];
    Puzzle *puzzle = NULL;
    if (seed < plain_count()) {
        puzzle = cluecore_puzzle_new(4, NULL);
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, random_below(&random, 3), 0);
    } else {
        puzzle = invent_puzzle(&random, seed % geometry_count(), grid);
    }
    const int subject = seed % plain_count() / MODE_COUNT;
    if (subject < kind_count())
        invent_clue(&random, puzzle, clue_kind_at((size_t)subject), seed % 5 ? grid : NULL);
    else
        ck_assert(puzzle_add_rules(puzzle, rules_of((Rule)(subject - kind_count())), NULL) ||
                  seed >= plain_count() || rule_at(subject - kind_count())->broken_at);
    return puzzle;
}

Trial trial_new(int seed, const char *format) {
    Trial trial = {.puzzle = invent(seed),
                   .mode = (Mode)(seed % MODE_COUNT),
                   .settings = *settings_or_default(NULL)};
    trial.settings.presolve = trial.mode == PRESOLVED ? PRESOLVE_FULL : PRESOLVE_DEFAULT;
    trial.settings.block_solution = trial.mode == BLOCKED;
    trial.settings.break_symmetry = trial.mode == ORDERED;
    size_t length = 0;
    FILE *stream = open_memstream(&trial.text, &length);
    const bool written =
        cluecore_export(trial.puzzle, format, &trial.settings, stream, &trial.error);
    fclose(stream);
    if (!written) {
        ck_assert_uint_eq(length, 0);
        free(trial.text);
        trial.text = NULL;
    }
    trial.next = trial.text;
    return trial;
}

void trial_free(Trial *trial) {
    cluecore_puzzle_free(trial->puzzle);
    cluecore_error_free(trial->error);
    free(trial->text);
}

static int symmetry_factor(const Puzzle *puzzle) {
    Task task;
    Network network;
    task_init(&task, puzzle, NULL);
    ck_assert(task_lower(&task, puzzle, &network));
    const Interchange interchange = interchange_find(&network);
    network_free(&network);
    task_end(&task, NULL);
    return (int)interchange_factor(&interchange);
}

/* The grids that the givens allow. Those of a plain puzzle are all Latin squares, so that the boxes
 * are put to the test too. */
static Grids grids_to_try(const Puzzle *puzzle) {
    Puzzle *loose = puzzle_new(geometry_of(puzzle), NULL);
    if (geometry_is_plain(puzzle))
        cluecore_puzzle_set_regions(loose, NULL, NULL);
    for (int i = 0; !geometry_is_plain(puzzle) && i < puzzle->clue_count; i++)
        if (clue_is_given(&puzzle->clues[i]))
            puzzle_add_clue(loose, &puzzle->clues[i], NULL);
    const Grids grids = brute_solutions(loose, ALL_CLUES, INT32_MAX);
    cluecore_puzzle_free(loose);
    return grids;
}

void trial_judge(const Trial *trial, Admits *admits, void *context) {
    const Puzzle *puzzle = trial->puzzle;
    Grids grids = grids_to_try(puzzle);
    int solutions = 0;
    int admitted = 0;
    int wrong = 0;
    for (int i = 0; i < grids.count; i++) {
        Value grid[MAX_CELLS];
        memcpy(grid, grids_at(&grids, i), (size_t)puzzle->cell_count);
        const bool solves = validate_grid(puzzle, grid).kind == FAULT_NONE;
        const bool passes = admits(context, grid);
        solutions += solves;
        admitted += passes;
        Value *changed = &grid[i % puzzle->cell_count];
        *changed = (Value)(*changed % puzzle->value_count + 1);
        wrong +=
            passes &&
            (!solves || (admits(context, grid) && validate_grid(puzzle, grid).kind != FAULT_NONE));
    }
    grids_free(&grids);
    ck_assert_int_eq(wrong, 0);
    if (trial->mode == ORDERED)
        admitted *= symmetry_factor(trial->puzzle);
    ck_assert_int_eq(admitted, solutions - (trial->mode == BLOCKED && solutions > 0));
}

bool take(Trial *trial, const char *text) {
    const bool found = strncmp(trial->next, text, strlen(text)) == 0;
    trial->next += found ? strlen(text) : 0;
    return found;
}

/* Check's assertions cost a system call each, even when they hold. */
void require(Trial *trial, const char *text) {
    if (!take(trial, text))
        ck_abort_msg("found \"%.30s\", expected \"%s\"", trial->next, text);
}

int take_number(Trial *trial) {
    const int sign = take(trial, "-") ? -1 : 1;
    if (*trial->next < '0' || *trial->next > '9')
        ck_abort_msg("found \"%.30s\", expected a number", trial->next);
    char *end = NULL;
    const long number = strtol(trial->next, &end, 10);
    trial->next = end;
    return sign * (int)number;
}

void skip_lines(Trial *trial, const char *mark) {
    while (take(trial, mark))
        trial->next += strcspn(trial->next, "\n") + 1;
}
