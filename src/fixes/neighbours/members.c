/* A slip in one member of a clue that is made of others. The members are listed as if they were the
 * clues of a puzzle, and each neighbour of one is put back into the whole. */
#include "fixes/neighbours/lister.h"

#include "base/memory.h"
#include "puzzle/clue_check.h"

#include <string.h>

enum { MAX_DRAFT_MEMBERS = 32 };

typedef struct {
    const Lister *lister;
    int index;
} Whole;

/* Keeps the cells rising. Returns false if there is no room. */
static bool include_cell(Cell *cells, int *count, Cell cell) {
    int at = 0;
    while (at < *count && cells[at] < cell)
        at++;
    if (at < *count && cells[at] == cell)
        return true;
    if (*count == MAX_DRAFT_CELLS)
        return false;
    memmove(cells + at + 1, cells + at, (size_t)((*count)++ - at) * sizeof *cells);
    cells[at] = cell;
    return true;
}

static void take_from_member(void *context, const Neighbour *neighbour) {
    const Whole *whole = context;
    const Lister *lister = whole->lister;
    const Replacement *inner = neighbour->amendment.replacements;
    Replacement outer = {whole->index, lister->puzzle->clues[whole->index]};
    Clue changed = inner->with;
    if (neighbour->amendment.replacement_count != 1 || !changed.kind ||
        !clue_check(lister->puzzle, &changed, NULL) ||
        clue_equal(&changed, &outer.with.members[inner->old]))
        return;
    Clue members[MAX_DRAFT_MEMBERS];
    Cell cells[MAX_DRAFT_CELLS];
    outer.with.cell_count = 0;
    for (int i = 0; i < outer.with.member_count; i++) {
        members[i] = i == inner->old ? changed : outer.with.members[i];
        for (int j = 0; j < members[i].cell_count; j++)
            if (!include_cell(cells, &outer.with.cell_count, members[i].cells[j]))
                return;
    }
    outer.with.members = members;
    outer.with.cells = cells;
    lister->take(lister->context,
                 &(Neighbour){.slip = lister->slip,
                              .amendment = {.replacements = &outer, .replacement_count = 1},
                              .wording = neighbour->wording,
                              .is_in_member = true,
                              .op = neighbour->op});
}

static bool spend_on_whole(void *context, uint64_t effort) {
    const Lister *lister = ((const Whole *)context)->lister;
    return lister->spend(lister->context, effort);
}

/* A given that is only a possibility may repeat the grid's own, so all are tried. */
static void list_other_givens(const Lister *lister, int index) {
    for (int value = 1; value <= lister->puzzle->value_count; value++)
        lister_offer_edit(lister, edit_change(lister->puzzle, index, value));
    for (int i = 0; i < EDGE_STEPS; i++) {
        const int to =
            cell_step(lister->puzzle, lister->puzzle->clues[index].cells[0], cell_steps[i]);
        if (to != NO_CELL)
            lister_offer_edit(lister, edit_move(lister->puzzle, index, to));
    }
}

void list_in_members(const Lister *lister, int index) {
    static void (*const lists[])(const Lister *, int) = {
        list_near_numbers,  list_transposed_digits, list_other_dots,  list_reversals,
        list_shorter_lines, list_smaller_sets,      list_larger_sets, list_longer_lines,
        list_other_numbers, list_listed_values,     list_by_kind,     list_shifts,
    };
    const Clue *clue = &lister->puzzle->clues[index];
    if (!clue->member_count || clue->member_count > MAX_DRAFT_MEMBERS)
        return;
    Clue members[MAX_DRAFT_MEMBERS];
    Puzzle view = *lister->puzzle;
    view.clues = memcpy(members, clue->members, (size_t)clue->member_count * sizeof *members);
    view.clue_count = clue->member_count;
    const Lister inner = {.puzzle = &view,
                          .layout = lister->layout,
                          .repertoire = lister->repertoire,
                          .slip = lister->slip,
                          .take = take_from_member,
                          .spend = spend_on_whole,
                          .context = &(Whole){lister, index}};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < view.clue_count; i++) {
            if (!lister->spend(lister->context, (uint64_t)clue->cell_count))
                return;
            if (!clue_is_given(&members[i]))
                lists[list](&inner, i);
            else if (lists[list] == list_other_numbers)
                list_other_givens(&inner, i);
        }
    }
}
