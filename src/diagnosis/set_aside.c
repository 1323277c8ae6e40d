#include "diagnosis/set_aside.h"

#include "base/tuning.h"
#include "diagnosis/other_rules.h"
#include "propagate/tree.h"
#include "search/other_units.h"
#include "techniques/tell.h"
#include "techniques/wording.h"

typedef struct {
    Task *task;
    const Network *network;
    Result *result;
    Arena arena;
    Reviser reviser;
    bool *aside; /* for each constraint */
    int clues[MAX_SET_ASIDE];
    int clue_count;
    Rules rules;
    bool in_places; /* the rules are set aside on a few cells only */
    Grids grids;    /* solutions of the rest */
    bool exact;
    bool shown[MAX_CELLS];
} Suspects;

static bool breaks(Suspects *suspects, const Constraint *constraint, const Value *grid) {
    Candidates cells[MAX_CELLS];
    for (int i = 0; i < constraint->cell_count; i++)
        cells[constraint->cells[i]] = candidates_of(grid[constraint->cells[i]]);
    return !revise(&suspects->reviser, constraint, cells);
}

/* With the totals that rest on it. */
static void set_clue_aside(Suspects *suspects, int clue) {
    const Network *network = suspects->network;
    suspects->clues[suspects->clue_count++] = clue;
    for (int i = 0; i < network->constraint_count; i++)
        for (int j = 0; j < network->constraints[i].guard_count; j++)
            suspects->aside[i] |= network->constraints[i].guards[j] == clue;
}

/* Suspects what a grid breaks, if that is little and includes no unit. */
static bool suspect_by_grid(Suspects *suspects, const Value *grid) {
    const Network *network = suspects->network;
    const Puzzle *puzzle = network->puzzle;
    if (validate_rules(puzzle, grid).kind == FAULT_REPEAT)
        return false;
    int count = 0;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (constraint->implied || suspects->aside[i] || !breaks(suspects, constraint, grid))
            continue;
        if (++count > MAX_SET_ASIDE || !constraint->guard_count ||
            constraint->guards[0] >= network_unit_switch(network, 0))
            return false;
        const int guard = constraint->guards[0];
        if (guard < puzzle->clue_count)
            set_clue_aside(suspects, guard);
        else
            suspects->rules.set =
                rules_union(suspects->rules.set, rules_of(guard - puzzle->clue_count));
        suspects->aside[i] = true;
    }
    suspects->in_places = rules_any(suspects->rules.set);
    return count > 0;
}

static void search_the_rest(Suspects *suspects) {
    Task *task = suspects->task;
    const Network *whole = suspects->network;
    Network rest = {.puzzle = whole->puzzle,
                    .layout = whole->layout,
                    .constraints = task_new(task, &suspects->arena, (size_t)whole->constraint_count,
                                            sizeof(Constraint))};
    for (int i = 0; rest.constraints && i < whole->constraint_count; i++)
        if (!suspects->aside[i])
            rest.constraints[rest.constraint_count++] = whole->constraints[i];
    Tree tree = {0};
    Value grid[MAX_CELLS];
    if (rest.constraints && tree_init(&tree, &rest, &task->error))
        tree_start(&tree, NULL, &task->effort);
    while (!suspects->exact && suspects->grids.count < MAX_GRIDS_SET_ASIDE && !task_stopped(task)) {
        const SearchEvent event =
            tree_next(&tree, &task->effort, task->effort + EFFORT_BETWEEN_POLLS, grid);
        suspects->exact = event != SEARCH_FOUND && event != SEARCH_PAUSED;
        if (event == SEARCH_FOUND && !grids_add(&suspects->grids, grid))
            error_no_memory(&task->error);
    }
    tree_free(&tree);
}

/* The likeliest fix points at the suspects. Failing that, what every core includes does. */
static void find_grids(Suspects *suspects) {
    const Diagnosis *diagnosis = suspects->result->diagnosis;
    const Value *near = diagnosis->fix_count ? diagnosis->fixes[0].solution : NULL;
    if (near && suspect_by_grid(suspects, near)) {
        search_the_rest(suspects);
        if (!suspects->grids.count && !grids_add(&suspects->grids, near))
            error_no_memory(&suspects->task->error);
        return;
    }
    for (int i = 0; i < suspects->network->constraint_count; i++)
        suspects->aside[i] = false;
    suspects->clue_count = 0;
    suspects->rules = (Rules){0};
    suspects->in_places = false;
    if (diagnosis->suspect_rule_count) {
        Region regions[MAX_CELLS];
        suspects->rules = diagnosis->suspect_rules[0].rules;
        const Puzzle view = view_without(suspects->network->puzzle, suspects->rules, regions);
        suspects->exact =
            search_under_other_units(suspects->task, &view, MAX_GRIDS_SET_ASIDE, &suspects->grids)
                .exact;
    } else if (diagnosis->in_every_core.count) {
        set_clue_aside(suspects, diagnosis->in_every_core.items[0]);
        search_the_rest(suspects);
    }
}

/* Marks the cells of the first constraint that all the grids break, or else of all that any does.
 */
static void choose_cells(Suspects *suspects, int grid_count) {
    const Network *network = suspects->network;
    for (int least = grid_count; least; least = least > 1) {
        for (int i = 0; i < network->constraint_count; i++) {
            const Constraint *constraint = &network->constraints[i];
            int count = 0;
            for (int j = 0; suspects->aside[i] && !constraint->implied && j < grid_count; j++)
                count += breaks(suspects, constraint, grids_at(&suspects->grids, j));
            for (int j = 0; count >= least && j < constraint->cell_count; j++)
                suspects->shown[constraint->cells[j]] = true;
            if (count >= least && least == grid_count && suspects->clue_count == 1 &&
                !suspects->in_places)
                return;
        }
    }
}

static void name_suspects(const Suspects *suspects, Text *text) {
    const Network *network = suspects->network;
    const Puzzle *puzzle = network->puzzle;
    size_t count = (size_t)suspects->clue_count + suspects->rules.regions;
    size_t index = 0;
    FOR_EACH_RULE (rule, suspects->rules.set)
        count++;
    for (int i = 0; i < suspects->clue_count; i++) {
        text_separate(text, index++, count, "and");
        const Clue *clue = &puzzle->clues[suspects->clues[i]];
        text_printf(text, "%s%s", clue_is_given(clue) ? "the given " : "",
                    name_clue(puzzle, clue).text);
    }
    FOR_EACH_RULE (rule, suspects->rules.set) {
        text_separate(text, index++, count, "and");
        text_add(text, rule_at(rule)->phrase);
        const char *lead = " at ";
        for (int i = 0; i < network->constraint_count; i++) {
            const Constraint *place = &network->constraints[i];
            if (!suspects->aside[i] || place->guards[0] != network_rule_switch(network, rule))
                continue;
            for (int j = 0; j < place->cell_count && j < 2; j++)
                text_printf(text, "%s%s", j ? "/" : lead, name_cell(puzzle, place->cells[j]).text);
            lead = ", ";
        }
    }
    if (suspects->rules.regions) {
        text_separate(text, index, count, "and");
        text_add(text, puzzle->box_height ? "the boxes" : "the regions");
    }
}

static void word_values(const Suspects *suspects, Span cells, int grid_count, Text *text) {
    const Puzzle *puzzle = suspects->network->puzzle;
    for (int i = 0; i < cells.count; i++) {
        if (i == MAX_COMBINED_CELLS) {
            text_add(text, "; and so on");
            return;
        }
        if (grid_count > 1)
            text_add(text, i ? "; " : "");
        else
            text_separate(text, (size_t)i, (size_t)cells.count, "and");
        Candidates values = 0;
        for (int j = 0; j < grid_count; j++)
            values |= candidates_of(grids_at(&suspects->grids, j)[cells.cells[i]]);
        text_printf(text, "%s is ", name_cell_in_words(puzzle, cells.cells[i]).text);
        name_values(puzzle, values, text);
    }
}

/* ": its cells add up to 18 or 20, not 17" */
static void word_sums(const Suspects *suspects, int grid_count, Text *text) {
    const Puzzle *puzzle = suspects->network->puzzle;
    const Clue *clue = &puzzle->clues[suspects->clues[0]];
    Range sums = {MAX_CLUE_VALUE, 0};
    for (int i = 0; i < grid_count; i++) {
        const int sum = span_sum(puzzle, clue_cells(clue), grids_at(&suspects->grids, i));
        if (sum == clue->value) {
            text_add(text, ": where the sum is right, a value repeats");
            return;
        }
        sums =
            (Range){sum < sums.lowest ? sum : sums.lowest, sum > sums.highest ? sum : sums.highest};
    }
    if (sums.lowest == sums.highest)
        text_printf(text, ": its cells add up to %d, not %d", sums.lowest, clue->value);
    else
        text_printf(text, ": its cells add up to totals from %d to %d, but never to %d",
                    sums.lowest, sums.highest, clue->value);
}

static void word_miss(const Suspects *suspects, int grid_count, Text *text) {
    const bool is_several = suspects->clue_count + suspects->in_places > 1;
    text_add(text, grid_count > 1 ? "none of those solutions meets " : "that does not meet ");
    name_suspects(suspects, text);
    text_add(text, is_several ? " together" : "");
    if (is_several || !suspects->clue_count)
        return;
    const Clue *clue = &suspects->network->puzzle->clues[suspects->clues[0]];
    if (clue->kind->states_sum && clue->value != NO_VALUE)
        word_sums(suspects, grid_count, text);
    else if (clue->kind->meaning)
        text_printf(text, " (%s)", clue->kind->meaning);
}

static void tell_steps(Suspects *suspects, Told *steps) {
    const Puzzle *puzzle = suspects->network->puzzle;
    Arena *arena = &suspects->result->arena;
    const int count = suspects->grids.count;
    const bool is_whole_rule = !suspects->clue_count && !suspects->in_places;
    const int told = suspects->exact && !is_whole_rule ? count : 1;
    const Fault fault = validate_rules(puzzle, grids_at(&suspects->grids, 0));
    if (is_whole_rule)
        suspects->shown[fault.cells[0]] = suspects->shown[fault.cells[1]] = true;
    else
        choose_cells(suspects, told);
    const Span cells = tell_cells(suspects->shown, puzzle->cell_count, arena);
    const ClueList clues = {
        arena_copy(arena, suspects->clues, (size_t)suspects->clue_count, sizeof(int)),
        suspects->clue_count};
    if (arena->failed)
        return;
    const Rule rule = rules_next(suspects->rules.set, 0);
    steps[0] = steps[1] = (Told){.name = "set-aside",
                                 .lit_cells = cells,
                                 .lit_clues = clues,
                                 .cells = cells,
                                 .clues = clues,
                                 .rule = rule < 0 ? NULL : rule_at(rule)->word};
    Text text = {0};
    text_add(&text, "without ");
    name_suspects(suspects, &text);
    if (suspects->exact && count == 1)
        text_add(&text, ", the rest has just one solution, in which ");
    else if (suspects->exact)
        text_printf(&text, ", the rest has %d solutions, in %s ", count,
                    told > 1 ? "which" : "one of which");
    else
        text_add(&text, ", the rest can be solved, for instance so that ");
    word_values(suspects, cells, told, &text);
    steps[0].text = wording_sentence(&text, arena);

    if (is_whole_rule && fault.kind != FAULT_NONE)
        fault_describe(puzzle, &fault, &text);
    else
        word_miss(suspects, told, &text);
    if (told < count || !suspects->exact)
        text_add(&text, "; and a search shows that every other solution fails too");
    steps[1].name = "unmet";
    steps[1].text = wording_sentence(&text, arena);
}

bool set_aside_explain(Task *task, const Network *network, Result *result, Told *steps) {
    Suspects suspects = {.task = task,
                         .network = network,
                         .result = result,
                         .grids = {.cell_count = network->puzzle->cell_count}};
    suspects.reviser = reviser_new(network, STRENGTH_PLAIN, &suspects.arena);
    suspects.aside = arena_new(&suspects.arena, (size_t)network->constraint_count, sizeof(bool));
    task_allow(task, BUDGET_SET_ASIDE);
    if (suspects.arena.failed)
        error_no_memory(&task->error);
    else
        find_grids(&suspects);
    task->effort_limit = NO_EFFORT_LIMIT;
    const bool found = suspects.grids.count && !task->error;
    if (found)
        tell_steps(&suspects, steps);
    grids_free(&suspects.grids);
    arena_free(&suspects.arena);
    return found;
}
