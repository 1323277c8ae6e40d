#include "engines/engine.h"

#include "base/memory.h"
#include "puzzle/names.h"

#include <string.h>

static const Engine *const engines[] = {&engine_backtrack, &engine_dlx};

const char engine_sat_name[] = "sat";

const char *engine_name(size_t index) {
    if (index < 2)
        return index ? engine_sat_name : "auto";
    return index - 2 < COUNT_OF(engines) ? engines[index - 2]->name : NULL;
}

const Engine *engine_find(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(engines); i++)
        if (strcmp(name, engines[i]->name) == 0)
            return engines[i];
    return NULL;
}

/* Only clues need a look: rules bind pairs of cells, and what is implied may be left out. */
bool engine_accepts(const Engine *engine, const Network *network, cluecore_error **error) {
    const Puzzle *puzzle = network->puzzle;
    for (int clue = 0; !engine->has_sums && clue < puzzle->clue_count; clue++) {
        for (int i = network->clue_starts[clue]; i < network->clue_starts[clue + 1]; i++) {
            const ConstraintKind kind = network->constraints[i].kind;
            if (kind != CONSTRAINT_DOMAIN && kind != CONSTRAINT_DISTINCT &&
                kind != CONSTRAINT_RELATION)
                return error_set(error, CLUECORE_ERROR_USAGE,
                                 "the %s engine cannot express %s; use --engine sat or backtrack",
                                 engine->name, name_clue(puzzle, &puzzle->clues[clue]).text);
        }
    }
    return true;
}

bool engine_enter_node(EngineRun *run, int depth) {
    run->counts.nodes++;
    if (depth > run->counts.depth)
        run->counts.depth = depth;
    return !run->interrupted(run->context);
}

int *engine_order(const EngineRun *run, Arena *arena, int count) {
    int *order = arena_new(arena, (size_t)count, sizeof *order);
    for (int i = 0; order && i < count; i++)
        order[i] = i;
    if (order && run->shuffle)
        random_shuffle(run->shuffle, order, count);
    return order;
}
