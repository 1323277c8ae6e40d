#include "diagnosis/correction_set.h"

#include <assert.h>

bool correction_search_init(CorrectionSearch *corrections, Oracle *oracle) {
    Task *task = oracle->task;
    const size_t range = (size_t)oracle->range;
    *corrections = (CorrectionSearch){
        .oracle = oracle,
        .use_filter = task->settings->presolve != PRESOLVE_NONE,
        .random = {task->settings->seed},
        .order = task_new(task, &oracle->arena, range, sizeof(int)),
        .times_left_out = task_new(task, &oracle->arena, range, sizeof(int)),
        .grid = task_new(task, &oracle->arena, (size_t)task->puzzle->cell_count, sizeof(Value)),
        .taken = oracle_new_set(oracle),
        .banned = oracle_new_set(oracle),
    };
    return !task->error && clue_filter_init(&corrections->filter, oracle->network, &task->error);
}

void correction_search_free(CorrectionSearch *corrections) {
    clue_filter_free(&corrections->filter);
}

/* The seed, then the clues most often left out: the next correction set then differs most from
 * the earlier ones. */
static void choose_order(CorrectionSearch *corrections, Set seed) {
    int *order = corrections->order;
    int count = 0;
    FOR_EACH_MEMBER (member, seed)
        order[count++] = member;
    const int first = count;
    for (int clue = 0; clue < corrections->oracle->range; clue++)
        if (!set_has(seed, clue))
            order[count++] = clue;
    assert(count == corrections->oracle->range);
    random_shuffle(&corrections->random, order + first, count - first);
    for (int i = first; i < count; i++) {
        const int clue = order[i];
        int at = i;
        for (; at > first &&
               corrections->times_left_out[order[at - 1]] < corrections->times_left_out[clue];
             at--)
            order[at] = order[at - 1];
        order[at] = clue;
    }
}

/* Takes every clue that is not banned and that deduction does not turn away, then asks. */
static Answer try_greedily(CorrectionSearch *corrections, Set seed, Set reply) {
    Oracle *oracle = corrections->oracle;
    ClueFilter *filter = &corrections->filter;
    set_clear(corrections->taken);
    clue_filter_reset(filter);
    for (int i = 0; i < oracle->range; i++) {
        const int clue = corrections->order[i];
        if (set_has(corrections->banned, clue))
            continue;
        if (!corrections->use_filter || clue_filter_add(filter, clue))
            set_add(corrections->taken, clue);
        else if (set_has(seed, clue))
            return oracle_ask(oracle, seed, reply);
    }
    oracle->task->effort += filter->work;
    filter->work = 0;
    if (!candidates_to_grid(clue_filter_candidates(filter), oracle->network->layout->cell_count,
                            corrections->grid))
        return oracle_glance(oracle, corrections->taken, reply);
    return oracle_note_grid(oracle, corrections->grid, corrections->taken, reply) ? ANSWER_SAT
                                                                                  : ANSWER_UNKNOWN;
}

/* The search does not say which clues conflict, so they join one by one. One that is slow to fit is
 * left out, which makes the correction set larger but no less true. */
static Answer grow_by_search(CorrectionSearch *corrections, Set seed, Set reply) {
    Oracle *oracle = corrections->oracle;
    Answer answer = oracle_glance(oracle, seed, reply);
    if (answer == ANSWER_UNKNOWN)
        answer = oracle_ask(oracle, seed, reply);
    set_copy(corrections->taken, seed);
    for (int i = 0; answer == ANSWER_SAT && i < oracle->range; i++) {
        const int clue = corrections->order[i];
        set_add(corrections->taken, clue);
        if (set_has(reply, clue))
            continue;
        if (oracle_glance(oracle, corrections->taken, oracle->reply) == ANSWER_SAT)
            set_copy(reply, oracle->reply);
        else
            set_remove(corrections->taken, clue);
    }
    return answer;
}

Answer correction_search_run(CorrectionSearch *corrections, Set seed, Set reply) {
    const int range = corrections->oracle->range;
    assert(seed.bits != reply.bits);
    choose_order(corrections, seed);
    set_clear(corrections->banned);
    for (;;) {
        Answer answer = try_greedily(corrections, seed, reply);
        if (corrections->oracle->searches && answer != ANSWER_SAT)
            answer = grow_by_search(corrections, seed, reply);
        if (answer == ANSWER_SAT) {
            set_complement(reply, reply, range);
            assert(!set_meets(reply, seed));
            FOR_EACH_MEMBER (member, reply)
                corrections->times_left_out[member]++;
        }
        if (answer != ANSWER_UNSAT || set_within(reply, seed))
            return answer;
        int last = range - 1;
        while (!set_has(reply, corrections->order[last]))
            last--;
        const int clue = corrections->order[last];
        /* Each round bans one more clue, so the loop ends. */
        assert(!set_has(seed, clue) && !set_has(corrections->banned, clue));
        set_add(corrections->banned, clue);
    }
}
