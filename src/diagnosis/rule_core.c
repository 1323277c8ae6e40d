#include "diagnosis/cores.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"
#include "diagnosis/other_rules.h"
#include "search/other_units.h"

static void report(const Network *network, Set blamed, Result *result) {
    Core *core = &result->diagnosis->core;
    UnitName *units = arena_new(&result->arena, (size_t)set_count(blamed), sizeof *units);
    for (Rule rule = 0; rule < rule_count; rule++)
        if (set_has(blamed, network_rule_switch(network, rule)))
            core->rules = rules_union(core->rules, rules_of(rule));
    for (int unit = 0; units && unit < network->layout->unit_count; unit++)
        if (set_has(blamed, network_unit_switch(network, unit)))
            units[core->unit_count++] = network->layout->units[unit].name;
    core->units = units;
}

void cores_blame_rules(Task *task, const Network *network, Result *result) {
    Oracle oracle;
    task_allow(task, BUDGET_RULE_CORE);
    const bool opened = oracle_open(&oracle, task, network, network_switch_count(network));
    const Set blamed = oracle_new_set(&oracle);
    if (blamed.bits) {
        FOR_EACH_RULE (rule, network->puzzle->rules)
            if (rule_at(rule)->lower)
                set_add(blamed, network_rule_switch(network, rule));
        for (int unit = 0; unit < network->layout->unit_count; unit++)
            set_add(blamed, network_unit_switch(network, unit));
        result->diagnosis->core.rules_minimal = opened && oracle_shrink(&oracle, blamed, (Set){0});
        report(network, blamed, result);
    }
    oracle_close(&oracle);
}

static bool is_in_every_core(const Diagnosis *diagnosis, Rule rule) {
    for (int i = 0; i < diagnosis->suspect_rule_count; i++)
        if (rules_equal(diagnosis->suspect_rules[i].rules.set, rules_of(rule)))
            return true;
    return false;
}

/* Clues that shape others stay, since erasing one would change what the rest mean. */
static bool is_solvable_without(Task *task, ClueList core, Rule rule, Clue *room) {
    const Puzzle *puzzle = task->puzzle;
    Puzzle view = view_without(puzzle, (Rules){.set = rules_of(rule)}, NULL);
    view.clues = room;
    view.clue_count = 0;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue_list_has(core, i) ||
            (puzzle->clues[i].kind->shapes_others &&
             (!puzzle->clues[i].kind->negative_rule || rules_any(rules_negative(view.rules)))))
            room[view.clue_count++] = puzzle->clues[i];
    Grids found = {.cell_count = view.cell_count};
    task_allow(task, BUDGET_RULE_IN_CORE);
    const bool solvable =
        !task_stopped(task) && search_under_other_units(task, &view, 1, &found).count;
    grids_free(&found);
    return solvable;
}

void cores_add_rules(Task *task, Result *result) {
    Core *core = &result->diagnosis->core;
    if (!core->clues.count || !rules_any(task->puzzle->rules))
        return;
    Arena arena = {0};
    Clue *room = task_new(task, &arena, (size_t)task->puzzle->clue_count, sizeof *room);
    FOR_EACH_RULE (rule, task->puzzle->rules)
        if (room && (is_in_every_core(result->diagnosis, rule) ||
                     is_solvable_without(task, core->clues, rule, room)))
            core->rules = rules_union(core->rules, rules_of(rule));
    core->rules_minimal = rules_any(core->rules);
    arena_free(&arena);
}
