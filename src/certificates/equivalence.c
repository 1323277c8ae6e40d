#include "certificates/equivalence.h"

/* The numbers of the regions do not matter. */
static bool same_regions(const Puzzle *a, const Puzzle *b) {
    int first_in_a[MAX_SIZE + 1] = {0};
    int first_in_b[MAX_SIZE + 1] = {0};
    for (int cell = 0; cell < a->cell_count; cell++) {
        int *in_a = &first_in_a[a->regions[cell] - NO_REGION];
        int *in_b = &first_in_b[b->regions[cell] - NO_REGION];
        if (*in_a != *in_b || (a->regions[cell] == NO_REGION) != (b->regions[cell] == NO_REGION))
            return false;
        if (!*in_a)
            *in_a = *in_b = cell + 1;
    }
    return true;
}

static bool has_cell(const Clue *clue, Cell cell) {
    for (int i = 0; i < clue->cell_count; i++)
        if (clue->cells[i] == cell)
            return true;
    return false;
}

static bool same_clue(const Clue *a, const Clue *b) {
    const ClueShape shape = a->kind->shape;
    if (a->kind != b->kind || a->cell_count != b->cell_count)
        return false;
    if ((shape != SHAPE_SET && shape != SHAPE_PAIR) || a->kind == &clue_table)
        return clue_equal(a, b);
    /* Here the cells all differ, and their order means nothing. */
    for (int i = 0; i < a->cell_count; i++)
        if (!has_cell(b, a->cells[i]))
            return false;
    Clue reordered = *b;
    reordered.cells = a->cells;
    return clue_equal(a, &reordered);
}

static const Clue *first_not_in(const Puzzle *puzzle, const Puzzle *other) {
    for (int i = 0; i < puzzle->clue_count; i++) {
        int at = 0;
        while (at < other->clue_count && !same_clue(&puzzle->clues[i], &other->clues[at]))
            at++;
        if (at == other->clue_count)
            return &puzzle->clues[i];
    }
    return NULL;
}

void equivalence_compare(const Puzzle *certified, const Puzzle *wanted, Text *difference) {
    const Clue *extra = first_not_in(certified, wanted);
    const Clue *missing = first_not_in(wanted, certified);
    if (certified->size != wanted->size)
        text_printf(difference, "of size %d", certified->size);
    else if (!same_regions(certified, wanted))
        text_add(difference, "with other regions");
    else if (certified->rules != wanted->rules)
        text_add(difference, "with other rules");
    else if (extra)
        text_printf(difference, "with %s", name_clue(certified, extra).text);
    else if (missing)
        text_printf(difference, "without %s", name_clue(wanted, missing).text);
}
