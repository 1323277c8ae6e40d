#include "diagnosis/other_rules.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "search/other_units.h"

Puzzle view_without(const Puzzle *puzzle, Rules dropped, Region *regions) {
    Puzzle view = *puzzle;
    view.rules = rules_minus(view.rules, dropped.set);
    if (dropped.regions) {
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            regions[cell] = NO_REGION;
        view.regions = regions;
        view.has_uneven_regions = false;
        view.region_count = view.region_size = view.box_height = view.box_width = 0;
        FOR_EACH_RULE (rule, puzzle->rules)
            if (rule_at(rule)->follows_regions)
                view.rules = rules_minus(view.rules, rules_of(rule));
    }
    return view;
}

/* One for each rule, and one for the regions. A group of rules is rare enough to go uncounted. */
static int most_tries(const Puzzle *puzzle) {
    int count = 1;
    FOR_EACH_RULE (rule, puzzle->rules)
        count++;
    return count;
}

/* Returns whether the rules are now listed. */
static bool try_without(Task *task, Diagnosis *diagnosis, Rules dropped) {
    Region regions[MAX_CELLS];
    const Puzzle view = view_without(task->puzzle, dropped, regions);
    Grids found = {.cell_count = view.cell_count};
    task_allow(task, (double)BUDGET_OTHER_RULES / most_tries(task->puzzle));
    const Tally tally =
        task_stopped(task) ? (Tally){0} : search_under_other_units(task, &view, 2, &found);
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
    RuleSet settled = {{0}};
    diagnosis->suspect_rules_complete = true;
    FOR_EACH_RULE (rule, puzzle->rules)
        if (try_without(task, diagnosis, (Rules){.set = rules_of(rule)}))
            settled = rules_union(settled, rules_of(rule));
    /* To a setter, a group such as the two diagonals is one rule. */
    FOR_EACH_RULE (rule, puzzle->rules) {
        const char *word = rule_at(rule)->group_word;
        const RuleSet group = rules_parse(word ? word : "");
        if (word && rules_contain(puzzle->rules, group) && !rules_meet(settled, group)) {
            try_without(task, diagnosis, (Rules){.set = group});
            settled = rules_union(settled, group);
        }
    }
    /* Nearly any slip vanishes with the boxes, which says nothing where one clue explains it. */
    if (puzzle->region_count && !(puzzle->box_height && diagnosis->in_every_core.count))
        try_without(task, diagnosis, (Rules){.regions = true});
}
