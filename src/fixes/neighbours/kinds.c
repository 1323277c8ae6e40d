/* A clue of the wrong kind, and the slips that a kind lists for itself. */
#include "fixes/neighbours/lister.h"

static const Wording becoming = {.pattern = "change {old} to {kind}"};

static bool is_one_line(const Clue *clue) {
    return clue->kind->shape == SHAPE_LINES && clue->part_count == 1 && clue->cell_count > 1;
}

static bool is_plain_arrow(const Clue *clue) {
    return clue->kind->shape == SHAPE_ARROW && clue->part_count == 2 &&
           clue->part_lengths[0] == 1 && clue->cells[0] == clue->cells[1];
}

/* Gives the draft the shape of another kind, if the two can be mistaken for each other. A line with
 * a bulb looks like an arrow. */
static bool reshape(Draft *draft, const ClueKind *kind) {
    Clue *clue = &draft->clue;
    if (kind->is_given || kind->list != clue->kind->list ||
        kind->reads_regions != clue->kind->reads_regions ||
        kind->covers_grid != clue->kind->covers_grid || kind->finds_regions)
        return false;
    /* A line of one cell, or a bulb with no line, would bind nothing. */
    if ((kind->shape == SHAPE_LINES || kind->shape == SHAPE_ARROW) && clue->cell_count == 1 &&
        !kind->reads_regions)
        return false;
    if (kind->shape == clue->kind->shape)
        return kind->shape != SHAPE_SET || kind->order == clue->kind->order;
    if (kind->shape == SHAPE_ARROW && is_one_line(clue) && clue->kind->look.has_bulb) {
        draft->part_lengths[1] = draft->part_lengths[0];
        draft->part_lengths[0] = 0;
        clue->part_count = 2;
        draft_insert(draft, 0, 0, draft->cells[0]);
        return true;
    }
    if (kind->shape == SHAPE_LINES && kind->look.has_bulb && is_plain_arrow(clue)) {
        draft_erase(draft, 0, 0);
        draft->part_lengths[0] = draft->part_lengths[1];
        clue->part_count = 1;
        return true;
    }
    return false;
}

/* A free number is kept, and must be there for the new kind if it was for the old. */
static void offer_as(const Lister *lister, int index, const Clue *model) {
    const Clue *old = &lister->puzzle->clues[index];
    const ClueKind *kind = model->kind;
    const bool had_number = old->value != NO_VALUE && !kind_has_set_numbers(old->kind);
    const bool takes_number = kind->value_use != VALUE_NEVER && !kind_has_set_numbers(kind);
    Draft draft;
    draft_init(&draft, old);
    if ((had_number && !takes_number) || !reshape(&draft, kind))
        return;
    draft.clue.kind = kind;
    draft.clue.definition = model->definition;
    draft.clue.name = model->name;
    draft.clue.value = !takes_number ? model->value : had_number ? old->value : NO_VALUE;
    lister_offer_clue(lister, index, &draft.clue, becoming);
    if (kind->order == ORDER_FIXED && old->kind->order != ORDER_FIXED &&
        (kind->shape == SHAPE_PAIR || is_one_line(old))) {
        for (int i = 0; i < old->cell_count; i++)
            draft.cells[i] = old->cells[old->cell_count - 1 - i];
        lister_offer_clue(lister, index, &draft.clue,
                          (Wording){.pattern = "change {old} to {new}"});
    }
}

/* A rule that the setter wrote out is mistaken only for another in the puzzle. */
static void list_models(const Lister *lister, int index, bool rare) {
    const Clue *clue = &lister->puzzle->clues[index];
    const Repertoire *repertoire = lister->repertoire;
    if (clue_is_given(clue) || !clue_can_be_drafted(clue))
        return;
    for (const Model *model = repertoire->models; model < repertoire->models + repertoire->count;
         model++)
        if ((model->familiarity == FAMILIAR_RARE) == rare &&
            (!clue->definition || model->familiarity == FAMILIAR_USED) &&
            (model->clue.kind != clue->kind || model->clue.definition != clue->definition))
            offer_as(lister, index, &model->clue);
}

void list_other_dots(const Lister *lister, int index) {
    if (lister->puzzle->clues[index].kind->shape == SHAPE_PAIR)
        list_models(lister, index, false);
}

void list_look_alikes(const Lister *lister, int index) {
    if (lister->puzzle->clues[index].kind->shape != SHAPE_PAIR)
        list_models(lister, index, false);
}

/* Among so many kinds one often fits by chance, so they are a last resort. */
void list_rare_look_alikes(const Lister *lister, int index) {
    if (!lister->has_fix)
        list_models(lister, index, true);
}

typedef struct {
    const Lister *lister;
    int index;
} Original;

static void take_from_kind(void *context, const Clue *neighbour, const char *wording) {
    const Original *original = context;
    lister_offer_clue(original->lister, original->index, neighbour, (Wording){.pattern = wording});
}

void list_by_kind(const Lister *lister, int index) {
    const Clue *clue = &lister->puzzle->clues[index];
    if (clue->kind->neighbours)
        clue->kind->neighbours(lister->puzzle, clue,
                               (NeighbourSink){take_from_kind, &(Original){lister, index}});
    list_in_members(lister, index);
}
