#include "diagnosis/correction_set.h"

bool grower_init(Grower *grower, Oracle *oracle) {
    Task *task = oracle->task;
    const size_t range = (size_t)oracle->range;
    *grower = (Grower){
        .oracle = oracle,
        .use_sieve = task->settings->presolve != PRESOLVE_NONE,
        .random = {task->settings->seed},
        .order = task_new(task, &oracle->arena, range, sizeof(int)),
        .times_left_out = task_new(task, &oracle->arena, range, sizeof(int)),
        .grid = task_new(task, &oracle->arena, (size_t)task->puzzle->cell_count, sizeof(Value)),
        .taken = oracle_new_set(oracle),
        .banned = oracle_new_set(oracle),
    };
    return !task->error && sieve_init(&grower->sieve, oracle->network, &task->error);
}

void grower_free(Grower *grower) {
    sieve_free(&grower->sieve);
}

/* The seed, then the clues most often left out: the next correction set then differs most from
 * the earlier ones. */
static void choose_order(Grower *grower, Set seed) {
    int *order = grower->order;
    int count = 0;
    FOR_EACH_MEMBER (member, seed)
        order[count++] = member;
    const int first = count;
    for (int clue = 0; clue < grower->oracle->range; clue++)
        if (!set_has(seed, clue))
            order[count++] = clue;
    random_shuffle(&grower->random, order + first, count - first);
    for (int i = first; i < count; i++) {
        const int clue = order[i];
        int at = i;
        for (; at > first && grower->times_left_out[order[at - 1]] < grower->times_left_out[clue];
             at--)
            order[at] = order[at - 1];
        order[at] = clue;
    }
}

/* Takes every clue that is not banned and that deduction does not turn away, then asks. */
static Answer try_greedily(Grower *grower, Set seed, Set reply) {
    Oracle *oracle = grower->oracle;
    Sieve *sieve = &grower->sieve;
    set_clear(grower->taken);
    sieve_reset(sieve);
    for (int i = 0; i < oracle->range; i++) {
        const int clue = grower->order[i];
        if (set_has(grower->banned, clue))
            continue;
        if (!grower->use_sieve || sieve_add(sieve, clue))
            set_add(grower->taken, clue);
        else if (set_has(seed, clue))
            return oracle_ask(oracle, seed, reply);
    }
    oracle->task->effort += sieve->work;
    sieve->work = 0;
    if (!candidates_to_grid(sieve_candidates(sieve), oracle->network->layout->cell_count,
                            grower->grid))
        return oracle_ask(oracle, grower->taken, reply);
    return oracle_note_grid(oracle, grower->grid, grower->taken, reply) ? ANSWER_SAT
                                                                        : ANSWER_UNKNOWN;
}

Answer grower_grow(Grower *grower, Set seed, Set reply) {
    const int range = grower->oracle->range;
    choose_order(grower, seed);
    set_clear(grower->banned);
    for (;;) {
        const Answer answer = try_greedily(grower, seed, reply);
        if (answer == ANSWER_SAT) {
            set_complement(reply, reply, range);
            FOR_EACH_MEMBER (member, reply)
                grower->times_left_out[member]++;
        }
        if (answer != ANSWER_UNSAT || set_count_outside(reply, seed) == 0)
            return answer;
        int last = range - 1;
        while (!set_has(reply, grower->order[last]))
            last--;
        set_add(grower->banned, grower->order[last]);
    }
}
