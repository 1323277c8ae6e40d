#include "diagnosis/part.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "network/interchange.h"

static bool is_on(const Network *whole, const Constraint *constraint, Set clues) {
    for (int i = 0; i < constraint->guard_count; i++)
        if (constraint->guards[i] < whole->puzzle->clue_count &&
            !set_has(clues, constraint->guards[i]))
            return false;
    return true;
}

/* The part borrows the content of its constraints. Free it in any case. */
static bool take_constraints(Task *task, const Network *whole, Set clues, bool ordered,
                             Network *part) {
    const size_t most = (size_t)whole->constraint_count;
    *part = (Network){
        .puzzle = whole->puzzle,
        .layout = whole->layout,
        .constraints = task_require(task, memory_new(most, sizeof(Constraint))),
        .constraint_capacity = most,
    };
    if (!part->constraints)
        return false;
    for (int i = 0; i < whole->constraint_count; i++)
        if (is_on(whole, &whole->constraints[i], clues))
            part->constraints[part->constraint_count++] = whole->constraints[i];
    task->effort += PART_EFFORT + CONSTRAINT_EFFORT * (uint64_t)part->constraint_count;
    if (!ordered)
        return true;
    const Interchange interchange = interchange_find(part);
    return interchange_order(&interchange, part, &task->error);
}

bool part_descend(Descent *descent, const Network *whole, Set clues, bool ordered) {
    if (!descent->is_nine) {
        Network part;
        take_constraints(descent->task, whole, clues, ordered, &part);
        descent_adopt(descent, part);
    }
    return descent_start(descent, NULL);
}

/* A contradiction is left for the solver to find. */
static void narrow(Candidates *cell, Candidates allowed) {
    if (*cell & allowed)
        *cell &= allowed;
}

/* What a given rules out at first sight needs no variable, which about halves the formula. */
static void apply_domains(const Network *network, Candidates *cells) {
    const Layout *layout = network->layout;
    for (int cell = 0; cell < layout->cell_count; cell++)
        cells[cell] = layout_all_values(layout);
    for (int i = 0; i < network->constraint_count; i++) {
        const Constraint *domain = &network->constraints[i];
        if (domain->kind != CONSTRAINT_DOMAIN)
            continue;
        const Cell cell = domain->cells[0];
        narrow(&cells[cell], domain->allowed);
        for (int j = 0; candidates_single(domain->allowed) && j < layout->of_cell[cell].count;
             j++) {
            const Span unit = layout_unit_cells(layout, layout->of_cell[cell].units[j]);
            for (const Cell *peer = unit.cells; peer < unit.cells + unit.count; peer++)
                if (*peer != cell)
                    narrow(&cells[*peer], ~domain->allowed);
        }
    }
}

Answer part_solve(Task *task, const Network *whole, Set clues) {
    Network part;
    Session session = {0};
    Answer answer = ANSWER_UNKNOWN;
    const bool is_classic = nine_applies(whole->puzzle);
    if (take_constraints(task, whole, clues, !is_classic, &part)) {
        Candidates candidates[MAX_CELLS];
        apply_domains(&part, candidates);
        Strategy strategy = strategy_for_cores(task->settings, &part, 0);
        strategy.recipe.candidates = candidates;
        /* Such a formula takes longer to load than to refute. */
        if (is_classic)
            strategy.backend = backend_choose(task->settings, "picosat");
        if (session_open(&session, task, &part, &strategy)) {
            session_price_conflicts(&session);
            answer = session_solve(&session, NULL, 0, NO_STEP_LIMIT);
        }
    }
    session_close(&session);
    network_free(&part);
    return answer;
}
