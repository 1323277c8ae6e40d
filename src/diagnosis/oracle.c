#include "diagnosis/oracle.h"

#include "base/tuning.h"
#include "diagnosis/part.h"

#include <assert.h>

static bool has_all_rules(const Oracle *oracle) {
    return oracle->range == oracle->network->puzzle->clue_count;
}

bool oracle_open(Oracle *oracle, Task *task, const Network *network, int range) {
    assert(range == network->puzzle->clue_count || range == network_switch_count(network));
    *oracle = (Oracle){.task = task, .network = network, .range = range};
    oracle->searches = has_all_rules(oracle) && !strategy_is_sat_only(task->settings);
    oracle->room = task_new(task, &oracle->arena, (size_t)range, sizeof(Clue));
    oracle->near_misses =
        (const Value **)task_new(task, &oracle->arena, (size_t)range, sizeof(Value *));
    oracle->assumptions =
        task_new(task, &oracle->arena, (size_t)range + MAX_VALUES, sizeof(Literal));
    oracle->refuted = oracle_new_set(oracle);
    oracle->trial = oracle_new_set(oracle);
    oracle->reply = oracle_new_set(oracle);
    oracle->undecided = oracle_new_set(oracle);
    return !task->error;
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
    int broken = NO_CLUE;
    set_clear(met);
    for (int i = 0; fault.kind == FAULT_NONE && i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue->kind->holds(puzzle, clue, grid))
            set_add(met, i);
        else if (set_has(on, i))
            fault = fault_of_clue(puzzle, i, grid);
        else
            broken = i;
    }
    if (fault.kind == FAULT_NONE && set_count(met) == oracle->range - 1 &&
        !oracle->near_misses[broken])
        oracle->near_misses[broken] =
            task_require(oracle->task, arena_copy(&oracle->arena, grid, (size_t)puzzle->cell_count,
                                                  sizeof *grid));
    assert(fault.kind != FAULT_NONE || set_within(on, met));
    return task_accept(oracle->task, puzzle, fault);
}

/* With no clues, and no rule but that cells differ, any solution can be renamed so that one unit
 * reads in order. Returns the switch of a unit that can be taken so, or -1. */
static int unit_to_fix(const Oracle *oracle, Set on) {
    const Network *network = oracle->network;
    if (has_all_rules(oracle) || set_next(on, 0) < network->puzzle->clue_count)
        return -1;
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *constraint = &network->constraints[i];
        if (!constraint->implied && set_has(on, constraint->guards[0]) &&
            !constraint_is_distinct(constraint, network->layout->value_count))
            return -1;
    }
    return set_next(on, network_unit_switch(network, 0));
}

/* Takes the answer of a solver that was given the selectors of `on` first. */
static void keep_failed(Oracle *oracle, Set on, Set reply) {
    int index = 0;
    FOR_EACH_MEMBER (member, on)
        if (!oracle->session.solver.failed[index++])
            set_remove(reply, member);
}

/* `effort` may be NO_EFFORT_LIMIT. */
static Answer ask_solver(Oracle *oracle, Set on, Set reply, uint64_t effort) {
    Session *session = &oracle->session;
    const Network *network = oracle->network;
    if (!session->task) {
        const Strategy strategy =
            strategy_for_cores(oracle->task->settings, network, oracle->range);
        /* A formula that was cut short must never be asked. */
        if (!session_open(session, oracle->task, network, &strategy)) {
            session_close(session);
            return ANSWER_UNKNOWN;
        }
        session_price_conflicts(session);
    }
    int count = 0;
    FOR_EACH_MEMBER (member, on)
        oracle->assumptions[count++] = variables_selector(&session->variables, member);
    const int fixed = unit_to_fix(oracle, on);
    const Span unit =
        fixed < 0 ? (Span){0}
                  : layout_unit_cells(network->layout, fixed - network_unit_switch(network, 0));
    for (int i = 0; i < unit.count; i++)
        oracle->assumptions[count++] =
            variables_placement(&session->variables, unit.cells[i], i + 1);
    const uint64_t steps = effort == NO_EFFORT_LIMIT
                               ? NO_STEP_LIMIT
                               : effort / session->step_effort + MIN_STEPS_OF_TURN;
    const Answer answer = session_solve(session, oracle->assumptions, count, steps);
    if (answer == ANSWER_UNSAT) {
        keep_failed(oracle, on, reply);
        if (fixed >= 0)
            set_add(reply, fixed);
        set_copy(oracle->refuted, reply);
        oracle->has_refuted = true;
    }
    if (answer == ANSWER_SAT && has_all_rules(oracle) &&
        !oracle_note_grid(oracle, session->grid, on, reply))
        return ANSWER_UNKNOWN;
    return answer;
}

static Answer search_for(Oracle *oracle, Descent *descent, Set on, Set reply, uint64_t effort) {
    Value grid[MAX_CELLS];
    const SearchEvent event = descent_next(descent, oracle->task->effort + effort, grid);
    if (event == SEARCH_FOUND && oracle_note_grid(oracle, grid, on, reply))
        return ANSWER_SAT;
    return event == SEARCH_EXHAUSTED ? ANSWER_UNSAT : ANSWER_UNKNOWN;
}

/* The questions about one puzzle are much alike, so whichever has been winning gets more time. */
static Answer take_turns(Oracle *oracle, Descent *descent, Set on, Set reply, uint64_t longest) {
    int *lead = &oracle->search_lead;
    uint64_t turn = oracle->session.task ? FIRST_TURN_OF_QUESTION : FIRST_TURN;
    for (bool contested = false; turn <= longest && !task_stopped(oracle->task);
         contested = true, turn *= 2) {
        Answer answer = search_for(oracle, descent, on, reply, *lead > 0 ? turn << *lead : turn);
        if (answer != ANSWER_UNKNOWN) {
            *lead += contested && *lead < MAX_LEAD;
            return answer;
        }
        if (task_stopped(oracle->task))
            break;
        answer = ask_solver(oracle, on, reply, *lead < 0 ? turn << -*lead : turn);
        if (answer != ANSWER_UNKNOWN) {
            *lead -= *lead > -MAX_LEAD;
            return answer;
        }
    }
    return ANSWER_UNKNOWN;
}

static uint64_t glance_effort(const Descent *descent) {
    return (uint64_t)descent->puzzle->cell_count *
           (descent->is_nine ? NINE_GLANCE_PER_CELL : GLANCE_PER_CELL);
}

/* It lasts until the next question. */
static Puzzle view_of(const Oracle *oracle, Set on) {
    const Puzzle *whole = oracle->network->puzzle;
    Puzzle view = *whole;
    view.clues = oracle->room;
    view.clue_count = 0;
    FOR_EACH_MEMBER (clue, on)
        oracle->room[view.clue_count++] = whole->clues[clue];
    return view;
}

/* `longest` is the effort of the longest turn. For 0 there is only a glance. */
static Answer ask(Oracle *oracle, Set on, Set reply, uint64_t longest) {
    assert(on.bits != reply.bits && on.words == reply.words);
    assert(set_next(on, oracle->range) < 0);
    set_copy(reply, on);
    if (task_stopped(oracle->task))
        return ANSWER_UNKNOWN;
    if (strategy_is_sat_only(oracle->task->settings))
        return ask_solver(oracle, on, reply, NO_EFFORT_LIMIT);
    if (!oracle->searches)
        return ask_solver(oracle, on, reply, longest);
    const Puzzle view = view_of(oracle, on);
    Descent descent;
    descent_init(&descent, oracle->task, &view);
    Answer answer = ANSWER_UNKNOWN;
    if (part_descend(&descent, oracle->network, on, longest > 0))
        answer = longest ? take_turns(oracle, &descent, on, reply, longest)
                         : search_for(oracle, &descent, on, reply, glance_effort(&descent));
    descent_free(&descent);
    return answer;
}

Answer oracle_ask(Oracle *oracle, Set on, Set reply) {
    return ask(oracle, on, reply, NO_EFFORT_LIMIT);
}

Answer oracle_glance(Oracle *oracle, Set on, Set reply) {
    return ask(oracle, on, reply, 0);
}

bool oracle_confirm(Oracle *oracle, Set core) {
    if (oracle->has_refuted && set_within(oracle->refuted, core))
        return true;
    const Answer answer = oracle->searches ? part_solve(oracle->task, oracle->network, core)
                                           : oracle_ask(oracle, core, oracle->reply);
    if (answer == ANSWER_SAT)
        error_set(&oracle->task->error, CLUECORE_ERROR_SOLVER,
                  "the solver found a solution where there was said to be none");
    if (answer != ANSWER_UNSAT)
        return false;
    set_copy(oracle->refuted, core);
    oracle->has_refuted = true;
    return true;
}

/* A member that is found to be needed stays so as the core shrinks. */
static void try_dropping(Oracle *oracle, Set core, uint64_t longest) {
    FOR_EACH_MEMBER (member, oracle->undecided) {
        set_copy(oracle->trial, core);
        set_remove(oracle->trial, member);
        const Answer answer = ask(oracle, oracle->trial, oracle->reply, longest);
        if (answer == ANSWER_SAT)
            set_remove(oracle->undecided, member);
        if (answer == ANSWER_UNSAT) {
            assert(set_within(oracle->reply, core) && !set_has(oracle->reply, member));
            set_copy(core, oracle->reply);
            set_intersect(oracle->undecided, core);
        }
    }
}

void oracle_trim(Oracle *oracle, Set core) {
    set_copy(oracle->undecided, core);
    try_dropping(oracle, core, 0);
}

bool oracle_shrink(Oracle *oracle, Set core, Set needed) {
    assert(core.bits != oracle->trial.bits && core.bits != oracle->reply.bits);
    set_copy(oracle->undecided, core);
    if (needed.bits)
        set_subtract(oracle->undecided, needed);
    /* The easy questions come first, so that a hard one cannot use up their effort. */
    try_dropping(oracle, core, 0);
    try_dropping(oracle, core, LONGEST_EARLY_TURN);
    try_dropping(oracle, core, NO_EFFORT_LIMIT);
    return set_count(oracle->undecided) == 0;
}

ClueList clue_list_from_set(Result *result, Set set) {
    int *items = arena_new(&result->arena, (size_t)set_count(set), sizeof *items);
    int count = 0;
    FOR_EACH_MEMBER (member, set)
        if (items)
            items[count++] = member;
    return (ClueList){items, count};
}
