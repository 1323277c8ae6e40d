/* A clue that was left out, of a sort that the puzzle has. These also finish a draft. */
#include "base/tuning.h"
#include "fixes/neighbours/lister.h"

static const Wording adding = {.pattern = "add {new}"};

/* The known solutions, or so many of them, evenly spaced. */
static int solution_count(const Lister *lister, int most) {
    return lister->solutions->count < most ? lister->solutions->count : most;
}

static const Value *solution_at(const Lister *lister, int index, int most) {
    return grids_at(lister->solutions,
                    index * lister->solutions->count / solution_count(lister, most));
}

static bool is_met(const Lister *lister, const Clue *clue) {
    for (int i = 0; i < solution_count(lister, MAX_SOLUTIONS_TO_NUMBER); i++)
        if (clue->kind->holds(lister->puzzle, clue,
                              solution_at(lister, i, MAX_SOLUTIONS_TO_NUMBER)))
            return true;
    return false;
}

static void offer_numbers(const Lister *lister, Clue *clue) {
    const ClueKind *kind = clue->kind;
    if (kind_has_set_numbers(kind) || kind->value_use == VALUE_NEVER) {
        lister_offer_clue(lister, NO_CLUE, clue, adding);
    } else if (kind->numbers_to_try && lister->solutions) {
        const Range range = kind->numbers_to_try(lister->puzzle, clue);
        const uint64_t effort = HOLDS_EFFORT_PER_CELL * (uint64_t)clue->cell_count *
                                (uint64_t)solution_count(lister, MAX_SOLUTIONS_TO_NUMBER);
        for (clue->value = range.lowest;
             clue->value <= range.highest && lister->spend(lister->context, effort); clue->value++)
            if (is_met(lister, clue))
                lister_offer_clue(lister, NO_CLUE, clue, adding);
    }
}

static void draft_cells(Draft *draft, const Clue *model, Span span) {
    Clue clue = *model;
    clue.cells = span.cells;
    clue.cell_count = span.count;
    clue.part_count = model->kind->shape == SHAPE_LINES;
    clue.part_lengths = &span.count;
    draft_init(draft, &clue);
}

static bool is_covered(const Puzzle *puzzle, const ClueKind *kind, int cell) {
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
        if (clue->kind == kind && span_find(clue_cells(clue), cell) >= 0)
            return true;
    return false;
}

/* Dots may share a cell, which cages and lines of one kind seldom do. */
static void add_pairs(const Lister *lister, const Clue *model, int cell) {
    const Puzzle *puzzle = lister->puzzle;
    const ClueKind *kind = model->kind;
    for (int i = 0; i < EDGE_STEPS; i++) {
        const int other = cell_step(puzzle, cell, cell_steps[i]);
        if (other == NO_CELL || (other < cell && kind->order != ORDER_FIXED) ||
            (kind->shape != SHAPE_PAIR &&
             (is_covered(puzzle, kind, cell) || is_covered(puzzle, kind, other))))
            continue;
        Draft draft;
        draft_cells(&draft, model, (Span){(Cell[]){(Cell)cell, (Cell)other}, 2});
        offer_numbers(lister, &draft.clue);
    }
}

static void add_rays(const Lister *lister, const Clue *model, int cell) {
    const Puzzle *puzzle = lister->puzzle;
    const int first = model->kind->shape == SHAPE_DIAGONAL ? EDGE_STEPS : 0;
    for (const Position *step = cell_steps + first; step < cell_steps + first + EDGE_STEPS;
         step++) {
        if (cell_step(puzzle, cell, (Position){-step->row, -step->column}) != NO_CELL)
            continue;
        Draft draft;
        draft_cells(&draft, model, (Span){0});
        draft_set_ray(&draft, puzzle, cell, *step);
        /* A diagonal says the same from either end, and a corner's is a given. */
        if (!first || (draft.clue.cell_count > 1 && step->row > 0))
            offer_numbers(lister, &draft.clue);
    }
}

/* Lists the four values round a corner, in each of a few solutions. */
static void add_corner(const Lister *lister, const Clue *model, int cell) {
    enum { CORNER = 4 };
    Cell cells[CORNER];
    for (int i = 0; i < CORNER; i++) {
        const int other = cell_step(lister->puzzle, cell, (Position){i / 2, i % 2});
        if (other == NO_CELL)
            return;
        cells[i] = (Cell)other;
    }
    for (int s = 0; s < solution_count(lister, MAX_SOLUTIONS_TO_LIST); s++) {
        Value listed[CORNER];
        int count = 0;
        for (int value = 1; value <= lister->puzzle->value_count; value++)
            for (int i = 0; i < CORNER; i++)
                if (solution_at(lister, s, MAX_SOLUTIONS_TO_LIST)[cells[i]] == value)
                    listed[count++] = (Value)value;
        Draft draft;
        draft_cells(&draft, model, (Span){cells, CORNER});
        draft.clue.listed = listed;
        draft.clue.listed_count = count;
        offer_numbers(lister, &draft.clue);
    }
}

static void add_at(const Lister *lister, const Clue *model, int cell) {
    const ClueKind *kind = model->kind;
    if (kind->look.glyph == GLYPH_LISTED && kind->list == LIST_VALUES) {
        add_corner(lister, model, cell);
        return;
    }
    if (kind->is_given || kind->list != LIST_NONE)
        return;
    if (kind->shape == SHAPE_CELL) {
        Draft draft;
        draft_cells(&draft, model, (Span){cell_alone(cell), 1});
        offer_numbers(lister, &draft.clue);
    } else if (kind->shape == SHAPE_OUTSIDE || kind->shape == SHAPE_DIAGONAL) {
        add_rays(lister, model, cell);
    } else if (kind->shape == SHAPE_PAIR || kind->shape == SHAPE_LINES ||
               (kind->shape == SHAPE_SET && kind->states_sum && model->value != NO_VALUE)) {
        add_pairs(lister, model, cell);
    }
}

static void list_additions(const Lister *lister, bool dots) {
    const Repertoire *repertoire = lister->repertoire;
    for (const Model *model = repertoire->models; model < repertoire->models + repertoire->count;
         model++) {
        const bool is_dot = model->clue.kind->shape == SHAPE_PAIR;
        if (is_dot != dots || model->familiarity > (dots ? FAMILIAR_NAMED : FAMILIAR_USED))
            continue;
        for (int cell = 0; cell < lister->puzzle->canvas.cell_count; cell++)
            add_at(lister, &model->clue, cell);
    }
}

void list_missing_dots(const Lister *lister) {
    list_additions(lister, true);
}

void list_missing_clues(const Lister *lister) {
    if (lister->solutions)
        list_additions(lister, false);
}
