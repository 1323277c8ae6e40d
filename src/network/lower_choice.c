/* A choice takes the constraints of its alternatives back out of the network, and keeps them. */
#include "network/lower.h"

static Alternative take_back(Network *network, int first) {
    const int count = network->constraint_count - first;
    network->constraint_count = first;
    return (Alternative){arena_copy(&network->arena, network->constraints + first, (size_t)count,
                                    sizeof(Constraint)),
                         count};
}

static bool is_impossible(Alternative alternative) {
    for (int i = 0; i < alternative.count; i++)
        if (alternative.constraints[i].kind == CONSTRAINT_DOMAIN &&
            !alternative.constraints[i].allowed)
            return true;
    return false;
}

static void add_choice(Network *network, Alternatives choice) {
    bool is_used[MAX_CELLS] = {false};
    for (const Alternative *of = choice.items; of < choice.items + choice.count; of++)
        for (const Constraint *inner = of->constraints; inner < of->constraints + of->count;
             inner++)
            for (int i = 0; i < inner->cell_count; i++)
                is_used[inner->cells[i]] = true;
    Cell cells[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < network->puzzle->cell_count; cell++)
        if (is_used[cell])
            cells[count++] = (Cell)cell;
    lower_add(network, (Constraint){.kind = CONSTRAINT_CHOICE, .choice = choice},
              (Span){cells, count});
}

static void put_back(Network *network, Alternative alternative) {
    for (int i = 0; i < alternative.count; i++) {
        const Constraint *constraint = &alternative.constraints[i];
        lower_add(network, *constraint, (Span){constraint->cells, constraint->cell_count});
    }
}

void lower_choice(Network *network, int count, LowerAlternative *state, const void *context) {
    Alternative *alternatives = arena_new(&network->arena, (size_t)count, sizeof *alternatives);
    const int first = network->constraint_count;
    int possible = 0;
    for (int i = 0; alternatives && i < count; i++) {
        state(network, context, i);
        /* An alternative that asks for nothing always holds. */
        if (network->constraint_count == first)
            return;
        alternatives[possible] = take_back(network, first);
        if (network->arena.failed || network->transitions > MAX_TRANSITIONS)
            return;
        possible += !is_impossible(alternatives[possible]);
    }
    if (possible > 1)
        add_choice(network, (Alternatives){alternatives, possible});
    else if (alternatives)
        put_back(network, alternatives[0]);
}
