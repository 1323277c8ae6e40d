#include "diagnosis/cores.h"

#include "base/tuning.h"
#include "diagnosis/budgets.h"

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
