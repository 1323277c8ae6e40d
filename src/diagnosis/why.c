#include "diagnosis/why.h"

#include "base/tuning.h"
#include "techniques/cases.h"
#include "techniques/wording.h"

typedef struct {
    Task *task;
    const Network *network;
    Result *result;
    ClueList core;
    Chain chain;
    Text text;
} Why;

static bool make_room(Why *why, int sentences) {
    const char **items = task_new(why->task, &why->result->arena, (size_t)sentences, sizeof *items);
    why->result->diagnosis->why.items = items;
    return items != NULL;
}

static void end_sentence(Why *why) {
    Sentences *sentences = &why->result->diagnosis->why;
    const char *sentence = wording_sentence(&why->text, &why->result->arena);
    if (sentence)
        sentences->items[sentences->count++] = sentence;
}

/* Two givens that clash, or one clue that is impossible by itself. */
static bool explain_at_a_glance(Why *why) {
    const Puzzle *puzzle = why->network->puzzle;
    Value givens[MAX_CELLS] = {0};
    for (int i = 0; i < why->core.count; i++) {
        const Clue *clue = &puzzle->clues[why->core.items[i]];
        if (clue_is_given(clue))
            givens[clue->cells[0]] = (Value)clue->value;
    }
    const Fault fault = validate_rules(puzzle, givens);
    if (fault.kind != FAULT_NONE)
        fault_describe(puzzle, &fault, &why->text);
    else if (why->core.count == 1)
        text_printf(&why->text, "no grid that obeys the rules can meet %s",
                    name_clue(puzzle, &puzzle->clues[why->core.items[0]]).text);
    else
        return false;
    if (make_room(why, 1))
        end_sentence(why);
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
        trail_take(trail, step);
        if (!step->proof)
            wording_of_last_step(trail, true, &why->text);
        end_sentence(why);
    }
}

static void name_units_of_core(Why *why) {
    const Layout *layout = why->network->layout;
    const Puzzle *puzzle = why->network->puzzle;
    bool touched[MAX_CELLS] = {false};
    for (int i = 0; i < why->core.count; i++) {
        const Clue *clue = &puzzle->clues[why->core.items[i]];
        for (int j = 0; j < clue->cell_count; j++)
            touched[clue->cells[j]] = true;
    }
    UnitName units[MAX_LISTED_UNITS];
    int count = 0;
    for (const Unit *unit = layout->units; unit < layout->units + layout->unit_count; unit++) {
        bool is_touched = false;
        for (int i = 0; i < unit->cell_count; i++)
            is_touched |= touched[unit->cells[i]];
        if (is_touched && count == MAX_LISTED_UNITS)
            return;
        if (is_touched)
            units[count++] = unit->name;
    }
    text_add(&why->text, "the clues involved lie in ");
    name_units(puzzle, units, count, &why->text);
    end_sentence(why);
}

static void admit_no_chain(Why *why) {
    if (!make_room(why, 2))
        return;
    text_add(
        &why->text,
        why->task->interrupted
            ? "the diagnosis was stopped before a chain of steps was found"
            : "no short chain of steps to the contradiction was found: it takes case analysis");
    end_sentence(why);
    name_units_of_core(why);
}

/* The plainest techniques that will do. */
static const Proof *find_proof(Why *why) {
    Chain *chain = &why->chain;
    const Proof *proof = chain_prove(chain, TIER_CROSSING, 0);
    if (!proof)
        proof = chain_prove(chain, TIER_PATTERN, 0);
    if (proof)
        return proof;
    chain_allow(chain, BUDGET_CASES * why->task->settings->effort);
    proof = cases_prove(chain, 0, 2);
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
    const Proof *of_all = chain_prove(&why->chain, TIER_PATTERN, 0);
    if (of_all && of_all->size <= (of_core ? of_core->size / 2 : MAX_STEPS_WITH_CASES)) {
        text_add(&why->text, "a conflict is plainer to see with the other clues too: ");
        return of_all;
    }
    start_from(why, false);
    return of_core;
}

static void explain_by_steps(Why *why) {
    start_from(why, false);
    const Proof *proof = prefer_plainer(why, find_proof(why));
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
    if (!explain_at_a_glance(&why) &&
        chain_init(&why.chain, network, task_poll, task, &task->error))
        explain_by_steps(&why);
    chain_free(&why.chain);
    text_free(&why.text);
}
