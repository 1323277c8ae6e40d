#include "search/reference.h"

#include "network/sum_diagram.h"

typedef struct {
    Task *task;
    Query query;
    EngineRun run;
    uint64_t count;
} Reference;

static bool record(void *context, const Value *grid) {
    Reference *reference = context;
    const Puzzle *puzzle = reference->task->puzzle;
    const Query *query = &reference->query;
    if (!task_accept(reference->task, puzzle, validate_grid(puzzle, grid)))
        return false;
    reference->count++;
    return (!query->visit || query->visit(query->context, grid)) && reference->count < query->limit;
}

static bool is_interrupted(void *context) {
    Reference *reference = context;
    reference->task->effort += reference->run.work;
    reference->run.work = 0;
    return task_stopped(reference->task);
}

Tally search_by_engine(Task *task, const Engine *engine, Query query, Random *shuffle,
                       EngineCounts *counts) {
    const Presolve level = task->settings->presolve;
    const bool presolve = level == PRESOLVE_BASIC || level == PRESOLVE_FULL;
    Candidates presolved[MAX_CELLS];
    Reference reference = {.task = task, .query = query};
    reference.run = (EngineRun){.found = record,
                                .interrupted = is_interrupted,
                                .context = &reference,
                                .within = presolve ? presolved : NULL,
                                .shuffle = shuffle};
    Network network;
    const bool exact = task_lower_for_search(task, task->puzzle, &network) &&
                       engine_accepts(engine, &network, &task->error) &&
                       network_unroll_sums(&network, &task->error) &&
                       (!presolve || search_presolve(task, &network, presolved)) &&
                       engine->search(&reference.run, &network, &task->error);
    network_free(&network);
    task->effort += reference.run.work;
    if (counts)
        *counts = reference.run.counts;
    return (Tally){reference.count, exact};
}
