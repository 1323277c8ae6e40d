/* Fill a grid at random, give every cell, and drop the spare givens. For a difficulty, do that
 * until a puzzle falls in the band. */
#include "base/memory.h"
#include "base/tuning.h"
#include "explanation/rating.h"
#include "generate/fill.h"
#include "minimize/draft.h"
#include "puzzle/stated.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct cluecore_generator {
    Puzzle *base;
    Settings settings;
    Symmetries symmetries;
    int min_givens;
    bool has_band;
    cluecore_band band;
} Generator;

static bool shape(Puzzle *puzzle, const Settings *settings, cluecore_error **error) {
    const size_t symbol_count = strlen(settings->symbols);
    if (symbol_count && symbol_count != (size_t)puzzle->value_count)
        return error_set(error, CLUECORE_ERROR_USAGE, "there are %zu symbols, expected %d",
                         symbol_count, puzzle->value_count);
    memcpy(puzzle->symbols, settings->symbols, sizeof puzzle->symbols);
    if (settings->latin)
        return cluecore_puzzle_set_regions(puzzle, NULL, error);
    if (settings->box_height)
        return cluecore_puzzle_set_boxes(puzzle, settings->box_height, settings->box_width, error);
    return puzzle->region_count ||
           error_set(error, CLUECORE_ERROR_USAGE,
                     "a %dx%d grid has no boxes: expected a template, or --rules latin",
                     puzzle->canvas.grid_rows, puzzle->canvas.grid_columns);
}

static Puzzle *empty_grid(const Settings *settings, cluecore_error **error) {
    Puzzle *puzzle = stated_puzzle(&settings->geometry, settings_side(settings), error);
    if (puzzle && shape(puzzle, settings, error) &&
        puzzle_add_rules(puzzle, settings->rules, error))
        return puzzle;
    cluecore_puzzle_free(puzzle);
    return NULL;
}

static Puzzle *copy_template(const Puzzle *base, const Settings *settings, cluecore_error **error) {
    cluecore_error *cause = NULL;
    Puzzle *copy = puzzle_with_options(base, settings, &cause);
    if (cause)
        error_pass(error, cause);
    return copy || cause ? copy : puzzle_copy_with(base, base->clues, base->clue_count, error);
}

Generator *cluecore_generator_new(const Puzzle *base, const cluecore_options *options,
                                  cluecore_error **error) {
    Generator generator = {.settings = *settings_or_default(options), .symmetries = ONLY_IDENTITY};
    generator.base = base ? copy_template(base, &generator.settings, error)
                          : empty_grid(&generator.settings, error);
    if (!generator.base)
        return NULL;
    generator.base->intended = NULL;
    Generator *copy = memory_copy(&generator, 1, sizeof generator);
    if (!copy) {
        error_no_memory(error);
        cluecore_puzzle_free(generator.base);
    }
    return copy;
}

void cluecore_generator_free(Generator *generator) {
    if (generator)
        cluecore_puzzle_free(generator->base);
    free(generator);
}

bool cluecore_generator_set_symmetry(Generator *generator, const char *symmetry,
                                     cluecore_error **error) {
    return symmetries_named(symmetry, generator->base, &generator->symmetries, error);
}

bool cluecore_generator_set_difficulty(Generator *generator, const char *difficulty,
                                       cluecore_error **error) {
    size_t band = 0;
    while (difficulty && cluecore_band_name(band) &&
           strcmp(difficulty, cluecore_band_name(band)) != 0)
        band++;
    if (!cluecore_band_name(band))
        return error_set(error, CLUECORE_ERROR_USAGE, "there is no difficulty '%s'", difficulty);
    generator->has_band = difficulty != NULL;
    generator->band = (cluecore_band)band;
    return true;
}

bool cluecore_generator_set_min_givens(Generator *generator, int count, cluecore_error **error) {
    if (count < 0 || count > generator->base->cell_count)
        return error_set(error, CLUECORE_ERROR_USAGE,
                         "cannot leave %d givens in a grid of %d cells", count,
                         generator->base->cell_count);
    generator->min_givens = count;
    return true;
}

/* Reduces the base with a given in every cell that has none. */
static void reduce_grid(const Generator *generator, Task *task, const Value *grid, uint64_t seed,
                        Draft *draft) {
    const Puzzle *base = generator->base;
    Puzzle full = *base;
    full.clues = memory_new((size_t)base->clue_count + (size_t)base->cell_count, sizeof(Clue));
    if (!task_require(task, full.clues))
        return;
    Value givens[MAX_CELLS];
    puzzle_givens(base, givens);
    for (int i = 0; i < base->clue_count; i++)
        full.clues[i] = base->clues[i];
    for (int cell = 0; cell < base->cell_count; cell++) {
        if (!givens[cell])
            full.clues[full.clue_count++] = given_clue(cell, grid[cell]);
    }
    const Reduction reduction = {
        &full, grid, generator->symmetries, base->clue_count, generator->min_givens, seed};
    draft_reduce(draft, task, &reduction);
    free(full.clues);
}

static Draft *attempt(const Generator *generator, RandomWalk *walk, Random *random) {
    Task *task = walk->task;
    Value grid[MAX_CELLS];
    task_phase(task, "filling a grid");
    Draft *draft = fill_grid(walk, random, grid) ? draft_new(task) : NULL;
    if (!draft)
        return NULL;
    reduce_grid(generator, task, grid, random_next(random), draft);
    draft->removed = (ClueList){0};
    Result *result = draft->result;
    result->puzzle = draft->puzzle;
    result->verdict = CLUECORE_UNIQUE;
    result->count = 1;
    result->exact = true;
    if (draft->puzzle)
        result_keep_solution(result, grid);
    return draft;
}

static void give_up(const Generator *generator, Task *task, uint64_t easier, uint64_t harder) {
    error_set(&task->error, CLUECORE_ERROR_INTERRUPTED,
              "found no %s puzzle: %" PRIu64 " were easier and %" PRIu64 " harder; %s",
              cluecore_band_name(generator->band), easier, harder,
              harder > easier ? "--min-givens makes them easier" : "a larger --effort tries more");
}

static Draft *attempt_band(const Generator *generator, RandomWalk *walk, Random *random) {
    Task *task = walk->task;
    task_allow(task, BUDGET_DIFFICULTY);
    const uint64_t effort_limit = task->effort_limit;
    task->effort_limit = NO_EFFORT_LIMIT;
    uint64_t easier = 0;
    uint64_t harder = 0;
    while (task->effort < effort_limit) {
        Draft *draft = attempt(generator, walk, random);
        task_phase(task, "rating the puzzle");
        cluecore_band band = generator->band;
        if (!draft || task_stopped(task) ||
            !rating_band(task, draft->puzzle, generator->band, &band) || band == generator->band)
            return draft;
        cluecore_draft_free(draft);
        easier += band < generator->band;
        harder += band > generator->band;
        task->effort += ATTEMPT_EFFORT;
    }
    give_up(generator, task, easier, harder);
    return NULL;
}

Draft *cluecore_generate(const Generator *generator, uint64_t index, cluecore_error **error) {
    /* Each puzzle has a stream of its own, so the order in which they are made does not matter. */
    Random random = {generator->settings.seed};
    random.state = random_next(&random) ^ index;
    random.state = random_next(&random);

    Task task;
    RandomWalk walk;
    Puzzle base = *generator->base;
    base.source = "generated";
    base.line = index + 1;
    task_init(&task, &base, &generator->settings);
    Draft *draft = NULL;
    if (random_walk_open(&walk, &task))
        draft = (generator->has_band ? attempt_band : attempt)(generator, &walk, &random);
    random_walk_close(&walk);
    if (draft && draft->puzzle) {
        draft->puzzle->source = base.source;
        draft->puzzle->line = base.line;
    }
    if (task.interrupted)
        error_set(&task.error, CLUECORE_ERROR_INTERRUPTED, "stopped before the puzzle was made");
    return draft_finish(draft, &task, error);
}
