#include "diagnosis/other_rules.h"

#include "diagnosis/budgets.h"

#include <string.h>

Puzzle view_without(const Puzzle *puzzle, Rules dropped, int8_t *regions) {
    Puzzle view = *puzzle;
    view.rules &= ~dropped.set;
    if (dropped.regions) {
        view.regions = memset(regions, NO_REGION, (size_t)puzzle->cell_count);
        view.region_count = view.box_height = view.box_width = 0;
        view.rules &= ~rules_of(RULE_DISJOINT);
    }
    return view;
}

Tally search_under_other_rules(Task *task, const Puzzle *view, uint64_t limit, Grids *found) {
    Task other = *task;
    other.puzzle = view;
    other.layout = (Layout){0};
    const Tally tally = search_collect(&other, view, limit, found);
    layout_free(&other.layout);
    other.puzzle = task->puzzle;
    other.layout = task->layout;
    *task = other;
    return tally;
}

/* Returns whether the rules are now listed. */
static bool try_without(Task *task, Diagnosis *diagnosis, Rules dropped) {
    int8_t regions[MAX_CELLS];
    const Puzzle view = view_without(task->puzzle, dropped, regions);
    Grids found = {.cell_count = view.cell_count};
    task_allow(task, BUDGET_WITHOUT_RULE);
    const Tally tally =
        task_stopped(task) ? (Tally){0} : search_under_other_rules(task, &view, 2, &found);
    grids_free(&found);
    const cluecore_verdict verdict = tally_verdict(tally);
    if (tally.count)
        diagnosis->suspect_rules[diagnosis->suspect_rule_count++] =
            (SuspectRule){dropped, verdict == CLUECORE_UNKNOWN ? CLUECORE_SOLVABLE : verdict};
    else if (!tally.exact)
        diagnosis->suspect_rules_complete = false;
    return tally.count > 0;
}

void suspect_rules_find(Task *task, Result *result) {
    const Puzzle *puzzle = task->puzzle;
    Diagnosis *diagnosis = result->diagnosis;
    RuleSet listed = 0;
    diagnosis->suspect_rules_complete = true;
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rules_has(puzzle->rules, rule) &&
            try_without(task, diagnosis, (Rules){.set = rules_of(rule)}))
            listed |= rules_of(rule);
    /* To a setter, the two diagonals are one rule. */
    const RuleSet diagonals = rules_of(RULE_DIAGONAL_RISING) | rules_of(RULE_DIAGONAL_FALLING);
    if ((puzzle->rules & diagonals) == diagonals && !(listed & diagonals))
        try_without(task, diagnosis, (Rules){.set = diagonals});
    /* Nearly any slip vanishes with the boxes, which says nothing where one clue explains it. */
    if (puzzle->region_count && !(puzzle->box_height && diagnosis->in_every_core.count))
        try_without(task, diagnosis, (Rules){.regions = true});
}
