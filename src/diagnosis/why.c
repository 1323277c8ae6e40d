#include "diagnosis/why.h"

#include "base/tuning.h"
#include "diagnosis/set_aside.h"
#include "techniques/cases.h"
#include "techniques/tell.h"
#include "techniques/wording.h"

typedef struct {
    Task *task;
    const Network *network;
    Result *result;
    ClueList core;
    Chain chain;
    Text text;
    Told *steps;
} Why;

static bool make_room(Why *why, int count) {
    Diagnosis *diagnosis = why->result->diagnosis;
    Arena *arena = &why->result->arena;
    diagnosis->why.items = task_new(why->task, arena, (size_t)count, sizeof(const char *));
    diagnosis->why_steps = why->steps = task_new(why->task, arena, (size_t)count, sizeof(Told));
    return diagnosis->why.items && why->steps;
}

/* Any text that has been written replaces the step's own. */
static void add_step(Why *why, Told step) {
    Sentences *sentences = &why->result->diagnosis->why;
    if (why->text.length || why->text.failed)
        step.text = wording_sentence(&why->text, &why->result->arena);
    if (why->result->arena.failed)
        return;
    why->steps[sentences->count] = step;
    sentences->items[sentences->count++] = step.text;
}

/* A step that is about the whole core. */
static Told about_core(Why *why, const char *name) {
    const Puzzle *puzzle = why->network->puzzle;
    bool marked[MAX_CELLS] = {false};
    for (int i = 0; i < why->core.count; i++) {
        const Span span = clue_cells(&puzzle->clues[why->core.items[i]]);
        for (int j = 0; j < span.count; j++)
            marked[span.cells[j]] = true;
    }
    const Span cells = tell_cells(marked, puzzle->cell_count, &why->result->arena);
    return (Told){.name = name,
                  .lit_cells = cells,
                  .lit_clues = why->core,
                  .cells = cells,
                  .clues = why->core};
}

static bool explain_clash(Why *why) {
    const Puzzle *puzzle = why->network->puzzle;
    Value givens[MAX_CELLS] = {0};
    for (int i = 0; i < why->core.count; i++) {
        const Clue *clue = &puzzle->clues[why->core.items[i]];
        if (clue_is_given(clue))
            givens[clue->cells[0]] = (Value)clue->value;
    }
    const Fault fault = validate_clashes(puzzle, givens);
    if (fault.kind == FAULT_NONE)
        return false;
    fault_describe(puzzle, &fault, &why->text);
    if (make_room(why, 1))
        add_step(why, about_core(why, "clash"));
    return true;
}

/* "r1c1 cannot be 5: if it were, then ...", with every step if there are few. */
static void word_case(Why *why, const Step *step) {
    Trail *trail = &why->chain.trail;
    const Steps inner = step->proof->steps;
    const Step assumed = step_assuming(step->cells[0], step->values[0]);
    const int base = trail->steps.count;
    const bool in_full = inner.count <= MAX_TOLD_CASE;
    text_printf(&why->text, "%s cannot be %s: if it were, then ",
                wording_cell(trail, step->cells[0]).text, wording_value(trail, step).text);
    if (!in_full)
        text_printf(&why->text, "after %d steps ", inner.count - 1);
    trail_take(trail, &assumed);
    for (int i = 0; i < inner.count; i++) {
        const bool is_last = i == inner.count - 1;
        if (trail_take(trail, &inner.items[i]) && (in_full || is_last)) {
            wording_of_last_step(trail, false, &why->text);
            text_add(&why->text, is_last ? "" : i == inner.count - 2 ? "; and then " : "; then ");
        }
    }
    trail_undo(trail, base);
}

/* Takes the proof's steps, to word each while the candidates are as it saw them. */
static void explain_proof(Why *why, const Proof *proof) {
    Trail *trail = &why->chain.trail;
    if (!make_room(why, proof->steps.count))
        return;
    why->result->diagnosis->why_is_chain = true;
    for (int i = 0; i < proof->steps.count; i++) {
        const Step *step = &proof->steps.items[i];
        if (step->proof)
            word_case(why, step);
        const Told told = tell_step(trail, step, &why->result->arena);
        if (!step->proof && why->text.length)
            wording_of_last_step(trail, true, &why->text);
        add_step(why, told);
    }
}

static bool explain_by_search(Why *why) {
    Told steps[SET_ASIDE_STEPS] = {{0}};
    if (!set_aside_explain(why->task, why->network, why->result, steps))
        return false;
    text_free(&why->text);
    why->result->diagnosis->why_is_chain = true;
    if (make_room(why, SET_ASIDE_STEPS))
        for (int i = 0; i < SET_ASIDE_STEPS; i++)
            add_step(why, steps[i]);
    return true;
}

static void admit_no_chain(Why *why) {
    if (!why->core.count || !make_room(why, 1))
        return;
    text_add(
        &why->text,
        why->task->interrupted
            ? "the diagnosis was stopped before a chain of steps was found"
            : "no short chain of steps to the contradiction was found: it takes case analysis");
    add_step(why, about_core(why, "none"));
}

/* The plainest techniques that will do. */
static const Proof *find_proof(Why *why) {
    Chain *chain = &why->chain;
    const Proof *proof = chain_prove(chain, TIER_CROSSING, 0);
    return proof ? proof : chain_prove(chain, TIER_PATTERN, 0);
}

static const Proof *find_cases(Why *why) {
    chain_allow(&why->chain, BUDGET_CASES * why->task->settings->effort);
    const Proof *proof = cases_prove(&why->chain, 0, 2);
    return proof && proof->steps.count <= MAX_STEPS_WITH_CASES ? proof : NULL;
}

static void start_from(Why *why, bool all_clues) {
    Trail *trail = &why->chain.trail;
    for (int i = 0; i < trail->conditions.count; i++) {
        Condition *condition = &trail->conditions.items[i];
        condition->active = true;
        for (int j = 0; !all_clues && j < condition->clue_count; j++)
            condition->active &= clue_list_has(why->core, condition->clues[j]);
    }
    trail_undo(trail, 0);
    trail_start(trail);
}

/* A smallest core of variant clues has dropped the very clues that made the conflict plain: all of
 * a killer's sums may be needed to say that they miss the grid's total. Leaves the trail ready for
 * the proof that it returns. */
static const Proof *prefer_plainer(Why *why, const Proof *of_core) {
    const Conditions *conditions = &why->chain.trail.conditions;
    if (conditions->count == conditions->premise_count ||
        puzzle_only_givens(why->network->puzzle) || (of_core && of_core->size <= MAX_PLAIN_STEPS))
        return of_core;
    start_from(why, true);
    chain_allow(&why->chain, BUDGET_CHAINS * why->task->settings->effort);
    const Proof *of_all = chain_prove(&why->chain, TIER_PATTERN, 0);
    if (of_all && of_all->size <= (of_core ? of_core->size / 2 : MAX_STEPS_WITH_CASES)) {
        text_add(&why->text,
                 why->core.count ? "a conflict is plainer to see with the other clues too: " : "");
        return of_all;
    }
    start_from(why, false);
    return of_core;
}

/* Cases are dear to find among variant clues, and seldom short. */
static void explain_by_steps(Why *why) {
    const bool is_classic = puzzle_only_givens(why->network->puzzle);
    start_from(why, false);
    chain_allow(&why->chain, BUDGET_CHAINS * why->task->settings->effort);
    const Proof *proof = prefer_plainer(why, find_proof(why));
    if (!proof && is_classic && why->core.count)
        proof = find_cases(why);
    const bool is_long = proof && !is_classic && proof->size > MAX_STEPS_WITH_CASES;
    if ((!proof || is_long) && !why->chain.proofs.failed && explain_by_search(why))
        return;
    if (!proof && !is_classic && why->core.count)
        proof = find_cases(why);
    if (why->chain.proofs.failed)
        error_no_memory(&why->task->error);
    else if (proof)
        explain_proof(why, proof);
    else
        admit_no_chain(why);
}

void why_explain(Task *task, const Network *network, Result *result) {
    Why why = {task, network, result, result->diagnosis->core.clues, .text = {0}};
    /* The search for cores may have used up its allowance, and the chain keeps its own. */
    task->effort_limit = NO_EFFORT_LIMIT;
    if (!explain_clash(&why) && chain_init(&why.chain, network, task_poll, task, &task->error))
        explain_by_steps(&why);
    chain_free(&why.chain);
    text_free(&why.text);
}
