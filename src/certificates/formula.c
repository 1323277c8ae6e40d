#include "certificates/formula.h"

#include "certificates/v1.h"
#include "certificates/v2.h"
#include "network/sum_diagram.h"
#include "puzzle/geometry.h"

#include <assert.h>
#include <stdlib.h>

int certificate_version(const Puzzle *puzzle) {
    bool is_first = geometry_is_plain(puzzle) && v1_has_rules(puzzle->rules);
    for (int i = 0; is_first && i < puzzle->clue_count; i++)
        is_first = v1_has_kind(puzzle->clues[i].kind);
    return is_first ? 1 : 2;
}

static void state_version_1(FrozenEncoder *encoder) {
    v1_rules(encoder);
    for (int i = 0; i < encoder->puzzle->clue_count && !encoder->stopped; i++)
        v1_clue(encoder, &encoder->puzzle->clues[i]);
}

static void state_version_2(FrozenEncoder *encoder, const Layout *layout) {
    Network network;
    encoder->stopped |= !network_init(&network, encoder->puzzle, layout, &encoder->task->error) ||
                        !network_unroll_sums(&network, &encoder->task->error);
    for (int i = 0; i < network.constraint_count && !encoder->stopped; i++)
        v2_constraint(encoder, &network.constraints[i]);
    network_free(&network);
}

bool certificate_formula(Task *task, int version, const Value *blocked, Clauses *clauses) {
    const Puzzle *puzzle = task->puzzle;
    assert(version >= certificate_version(puzzle) && version <= LATEST_CERTIFICATE_VERSION);
    if (puzzle->has_uneven_regions) {
        const Fault fault = fault_of_sizes(puzzle);
        return fault_reject(puzzle, &fault, "", &task->error);
    }
    FrozenEncoder encoder = {.task = task,
                             .puzzle = puzzle,
                             .value_count = puzzle->value_count,
                             .variable_count = puzzle->cell_count * puzzle->value_count,
                             .clauses = clauses};
    Layout layout;
    if (layout_init(&layout, puzzle, &task->error)) {
        frozen_grid(&encoder, &layout);
        if (version == 1)
            state_version_1(&encoder);
        else
            state_version_2(&encoder, &layout);
        for (int cell = 0; blocked && cell < puzzle->cell_count; cell++)
            frozen_push(&encoder, -frozen_placement(&encoder, cell, blocked[cell]));
        if (blocked)
            frozen_end(&encoder);
    }
    layout_free(&layout);
    free(encoder.clause);
    free(encoder.equalities);
    return !task_stopped(task);
}
