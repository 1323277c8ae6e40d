#include "network/network.h"

#include "network/lower.h"
#include "puzzle/names.h"
#include "puzzle/validate.h"

#include <stdlib.h>

bool network_init(Network *network, const Puzzle *puzzle, const Layout *layout,
                  cluecore_error **error) {
    *network = (Network){.puzzle = puzzle, .layout = layout, .guard_count = 1};
    if (puzzle->has_uneven_regions) {
        const Fault fault = fault_of_sizes(puzzle);
        return fault_reject(puzzle, &fault, "", error);
    }
    const int guarded = network_unit_switch(network, 0);
    int *switches = arena_new(&network->arena, (size_t)guarded, sizeof *switches);
    network->clue_starts = arena_new(&network->arena, (size_t)puzzle->clue_count + 1, sizeof(int));
    if (!switches || !network->clue_starts)
        return error_no_memory(error);
    for (int i = 0; i < guarded; i++)
        switches[i] = i;

    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        network->guards = &switches[i];
        clue->kind->lower(network, clue);
        network->clue_starts[i + 1] = network->constraint_count;
        if (network->transitions > MAX_TRANSITIONS)
            return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                             "with %s the clues need more than %d steps of decision diagrams; "
                             "try shorter lines or smaller tables",
                             name_clue(puzzle, clue).text, MAX_TRANSITIONS);
    }
    FOR_EACH_RULE (rule, puzzle->rules) {
        network->guards = &switches[network_rule_switch(network, rule)];
        if (rule_at(rule)->lower)
            rule_at(rule)->lower(network);
        if (network->transitions > MAX_TRANSITIONS)
            return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                             "with %s the puzzle needs more than %d steps of decision diagrams; "
                             "try a smaller grid",
                             rule_at(rule)->phrase, MAX_TRANSITIONS);
    }
    return !network->arena.failed || error_no_memory(error);
}

void network_free(Network *network) {
    free(network->constraints);
    arena_free(&network->arena);
    *network = (Network){0};
}

bool constraint_is_distinct(const Constraint *constraint, int value_count) {
    bool differ = constraint->kind == CONSTRAINT_RELATION;
    for (int value = 1; differ && value <= value_count; value++)
        differ = constraint->relation.supports[0][value - 1] ==
                 candidates_remove(candidates_up_to(value_count), value);
    return differ || constraint->kind == CONSTRAINT_DISTINCT;
}

bool network_has(const Network *network, ConstraintKind kind) {
    for (int i = 0; i < network->constraint_count; i++)
        if (network->constraints[i].kind == kind)
            return true;
    return false;
}
