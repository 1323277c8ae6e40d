#include "search/blocking_loop.h"

BlockingLoop blocking_loop_new(Task *task, const Network *network, Attempts attempts) {
    return (BlockingLoop){.task = task, .network = network, .attempts = attempts};
}

void blocking_loop_free(BlockingLoop *loop) {
    session_close(&loop->session);
}

/* A solver that repeats a blocked solution would be counted twice, or loop for ever. */
static LoopEvent take_model(BlockingLoop *loop, const Grids *known) {
    if (!grids_contain(known, loop->session.grid))
        return LOOP_FOUND;
    error_set(&loop->task->error, CLUECORE_ERROR_FALSE_MODEL,
              "the solver gave a false model: a solution that was blocked");
    return LOOP_STOPPED;
}

/* An attempt's steps are for each solution, however many turns they are spread over. */
static Answer ask(BlockingLoop *loop, const Grids *known, uint64_t until) {
    Session *session = &loop->session;
    for (; loop->blocked < known->count; loop->blocked++) {
        session_block(session, grids_at(known, loop->blocked));
        loop->steps_left = loop->attempts.steps;
    }
    const uint64_t turn = until == NO_EFFORT_LIMIT
                              ? NO_STEP_LIMIT
                              : (until - loop->task->effort) / session->step_effort + 1;
    const uint64_t steps = turn < loop->steps_left ? turn : loop->steps_left;
    if (loop->steps_left != NO_STEP_LIMIT)
        loop->steps_left -= steps;
    const Answer answer = session_solve(session, NULL, 0, steps);
    /* With no limit of ours to blame, the solver has reached one of its own. */
    loop->task->interrupted |=
        answer == ANSWER_UNKNOWN && steps == NO_STEP_LIMIT && !task_stopped(loop->task);
    return answer;
}

LoopEvent blocking_loop_next(BlockingLoop *loop, const Grids *known, uint64_t until) {
    Task *task = loop->task;
    while (!task_stopped(task)) {
        if (task->effort >= until)
            return LOOP_PAUSED;
        if (!loop->session.task) {
            if (!attempts_next(&loop->attempts))
                return LOOP_GAVE_UP;
            loop->blocked = 0;
            loop->steps_left = loop->attempts.steps;
            session_open(&loop->session, task, loop->network, &loop->attempts.strategy);
            continue;
        }
        const Answer answer = ask(loop, known, until);
        if (answer != ANSWER_UNKNOWN)
            return answer == ANSWER_SAT ? take_model(loop, known) : LOOP_EXHAUSTED;
        if (!loop->steps_left)
            session_close(&loop->session);
    }
    return LOOP_STOPPED;
}
