#include "base/tuning.h"
#include "diagnosis/repairs.h"

/* Whether a given in the cell would repeat one that stays. `gone` is a cell being emptied. */
static bool would_clash(const Repairer *repairer, int cell, int value, int gone) {
    const Layout *layout = &repairer->task->layout;
    for (int i = 0; i < layout->of_cell[cell].count; i++) {
        const Span peers = layout_unit_cells(layout, layout->of_cell[cell].units[i]);
        for (const Cell *peer = peers.cells; peer < peers.cells + peers.count; peer++)
            if (repairer->givens[*peer] == value && *peer != cell && *peer != gone)
                return true;
    }
    return false;
}

static void try_given(Repairer *repairer, int index) {
    static const int moves[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    const Puzzle *puzzle = repairer->task->puzzle;
    const Clue *given = &puzzle->clues[index];
    const int cell = given->cells[0];
    for (int value = 1; value <= puzzle->value_count; value++)
        if (value != given->value && !would_clash(repairer, cell, value, cell))
            repairer_offer(repairer, edit_change(puzzle, index, value));
    for (int i = 0; i < 4; i++) {
        const int to = cell_offset(&puzzle->canvas, cell, moves[i][0], moves[i][1]);
        if (to >= 0 && !repairer->givens[to] && !would_clash(repairer, to, given->value, cell))
            repairer_offer(repairer, edit_move(puzzle, index, to));
    }
}

static int count_meeting(const Puzzle *puzzle, const Clue *clue, const Grids *grids) {
    int count = 0;
    for (int i = 0; i < grids->count; i++)
        count += clue->kind->holds(puzzle, clue, grids_at(grids, i));
    return count;
}

/* The solutions without the clue settle most of its possible numbers at once. */
static void try_numbers(Repairer *repairer, int index) {
    const Puzzle *puzzle = repairer->task->puzzle;
    Clue changed = puzzle->clues[index];
    const Range range = changed.kind->numbers_to_try(puzzle, &changed);
    Grids sample = {.cell_count = puzzle->cell_count};
    Tally tally = {0};
    const Edit removal = edit_remove(index);
    if (!changed.kind->shapes_others)
        tally = repairer_search(repairer, &removal, 1, CHANGE_SAMPLE_SIZE, &sample);
    for (changed.value = range.lowest; changed.value <= range.highest; changed.value++) {
        const int meeting = count_meeting(puzzle, &changed, &sample);
        if (changed.value != puzzle->clues[index].value &&
            (tally.exact ? meeting == 1 : meeting < 2))
            repairer_offer(repairer, edit_change(puzzle, index, changed.value));
    }
    grids_free(&sample);
}

static void try_clue(Repairer *repairer, int index, bool removal_may_help) {
    const Clue *clue = &repairer->task->puzzle->clues[index];
    if (task_stopped(repairer->task)) {
        repairer->complete = false;
        return;
    }
    if (removal_may_help)
        repairer_offer(repairer, edit_remove(index));
    if (clue_is_given(clue))
        try_given(repairer, index);
    else if (clue->kind->numbers_to_try)
        try_numbers(repairer, index);
}

/* With a core, only the swaps that touch it. */
static void try_swaps(Repairer *repairer, const ClueList *core) {
    const Puzzle *puzzle = repairer->task->puzzle;
    for (int a = 0; a < puzzle->clue_count; a++) {
        const Clue *first = &puzzle->clues[a];
        const int right = cell_offset(&puzzle->canvas, first->cells[0], 0, 1);
        const int below = cell_offset(&puzzle->canvas, first->cells[0], 1, 0);
        for (int b = 0; clue_is_given(first) && b < puzzle->clue_count; b++) {
            const Clue *second = &puzzle->clues[b];
            const Cell to = second->cells[0];
            if ((to != right && to != below) || !clue_is_given(second) ||
                second->value == first->value ||
                (core && !clue_list_has(*core, a) && !clue_list_has(*core, b)))
                continue;
            if (!would_clash(repairer, to, first->value, first->cells[0]) &&
                !would_clash(repairer, first->cells[0], second->value, to))
                repairer_offer(repairer, edit_swap(puzzle, a, b));
        }
    }
}

/* A dot with an unusual number is the first suspect, so it must not wait for hundreds of trials. */
static void try_usual_numbers(Repairer *repairer) {
    const Puzzle *puzzle = repairer->task->puzzle;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue->kind->usual_number && !clue_has_usual_number(puzzle, clue))
            repairer_offer(repairer, edit_change(puzzle, i, clue->kind->usual_number(puzzle)));
    }
}

void repairs_try_near_misses(Repairer *repairer, Set suspects) {
    const Puzzle *puzzle = repairer->task->puzzle;
    FOR_EACH_MEMBER (index, suspects) {
        const Clue *clue = &puzzle->clues[index];
        if (!clue->kind->numbers_to_try || clue_is_given(clue))
            continue;
        const Range range = clue->kind->numbers_to_try(puzzle, clue);
        for (int value = clue->value - 1; value <= clue->value + 1; value += 2)
            if (value >= range.lowest && value <= range.highest)
                repairer_offer(repairer, edit_change(puzzle, index, value));
    }
}

void repairs_try_for_impossible(Repairer *repairer, Set suspects) {
    const Puzzle *puzzle = repairer->task->puzzle;
    try_usual_numbers(repairer);
    /* Many suspects are left when each is slow to decide, so the effort may not reach them all. */
    if (!repairer->result->diagnosis->in_every_core_complete)
        repairs_try_near_misses(repairer, suspects);
    for (int i = 0; i < puzzle->clue_count; i++) {
        /* A rule that bans only the numbers in use may ban less once any such dot is edited. */
        const RuleKind *rule = puzzle->clues[i].kind->negative_rule;
        const bool lifts_ban =
            rule && rule->follows_values && rules_has(puzzle->rules, rule_of(rule));
        if (set_has(suspects, i) || lifts_ban)
            try_clue(repairer, i, true);
    }
    try_swaps(repairer, &repairer->result->diagnosis->core.clues);
}

void repairs_try_for_multiple(Repairer *repairer, const Ambiguity *ambiguity) {
    const Puzzle *puzzle = repairer->task->puzzle;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Candidates possible =
            ambiguity->complete ? ambiguity->once[cell] : puzzle_all_values(puzzle);
        FOR_EACH_VALUE (value, possible & ~ambiguity->twice[cell])
            if (!repairer->givens[cell] && !would_clash(repairer, cell, value, cell))
                repairer_offer(repairer, edit_add(given_clue(cell, value)));
    }
    for (int i = 0; i < puzzle->clue_count; i++)
        try_clue(repairer, i, puzzle->clues[i].kind->shapes_others);
    try_swaps(repairer, NULL);
}
