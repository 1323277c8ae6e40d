#include "diagnosis/oracle.h"

#include <assert.h>

bool oracle_open(Oracle *oracle, Task *task, const Network *network, int range) {
    assert(range == network->puzzle->clue_count || range == network_switch_count(network));
    *oracle = (Oracle){.task = task, .network = network, .range = range};
    oracle->assumptions = task_new(task, &oracle->arena, (size_t)range, sizeof(Literal));
    oracle->trial = oracle_new_set(oracle);
    oracle->reply = oracle_new_set(oracle);
    const Strategy strategy = strategy_for_cores(task->settings, network, range);
    return session_open(&oracle->session, task, network, &strategy);
}

void oracle_close(Oracle *oracle) {
    session_close(&oracle->session);
    arena_free(&oracle->arena);
}

Set oracle_new_set(Oracle *oracle) {
    const Set set = set_new(&oracle->arena, oracle->range);
    task_require(oracle->task, set.bits);
    return set;
}

bool oracle_note_grid(Oracle *oracle, const Value *grid, Set on, Set met) {
    const Puzzle *puzzle = oracle->network->puzzle;
    assert(oracle->range == puzzle->clue_count && on.bits != met.bits);
    Fault fault = validate_filled(puzzle, grid);
    if (fault.kind == FAULT_NONE)
        fault = validate_rules(puzzle, grid);
    set_clear(met);
    for (int i = 0; fault.kind == FAULT_NONE && i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue->kind->holds(puzzle, clue, grid))
            set_add(met, i);
        else if (set_has(on, i))
            fault = fault_of_clue(puzzle, i, grid);
    }
    assert(fault.kind != FAULT_NONE || set_within(on, met));
    return task_accept(oracle->task, puzzle, fault);
}

Answer oracle_ask(Oracle *oracle, Set on, Set reply) {
    assert(on.bits != reply.bits && on.words == reply.words);
    assert(set_next(on, oracle->range) < 0);
    Session *session = &oracle->session;
    int count = 0;
    FOR_EACH_MEMBER (member, on)
        oracle->assumptions[count++] = variables_selector(&session->variables, member);
    const Answer answer = session_solve(session, oracle->assumptions, count, NO_STEP_LIMIT);
    set_copy(reply, on);
    if (answer == ANSWER_UNSAT) {
        count = 0;
        FOR_EACH_MEMBER (member, on)
            if (!session->solver.failed[count++])
                set_remove(reply, member);
    }
    const bool has_all_rules = oracle->range == oracle->network->puzzle->clue_count;
    if (answer == ANSWER_SAT && has_all_rules &&
        !oracle_note_grid(oracle, session->grid, on, reply))
        return ANSWER_UNKNOWN;
    return answer;
}

bool oracle_shrink(Oracle *oracle, Set core, Set needed) {
    assert(core.bits != oracle->trial.bits && core.bits != oracle->reply.bits);
    FOR_EACH_MEMBER (member, core) {
        if (needed.bits && set_has(needed, member))
            continue;
        set_copy(oracle->trial, core);
        set_remove(oracle->trial, member);
        const Answer answer = oracle_ask(oracle, oracle->trial, oracle->reply);
        if (answer == ANSWER_UNKNOWN)
            return false;
        if (answer == ANSWER_UNSAT) {
            assert(set_within(oracle->reply, core) && !set_has(oracle->reply, member));
            set_copy(core, oracle->reply);
        }
    }
    return true;
}

ClueList clue_list_from_set(Result *result, Set set) {
    int *items = arena_new(&result->arena, (size_t)set_count(set), sizeof *items);
    int count = 0;
    FOR_EACH_MEMBER (member, set)
        if (items)
            items[count++] = member;
    return (ClueList){items, count};
}
