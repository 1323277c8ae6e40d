/* What a conversion from Sudoku Maker to another format leaves behind. */
#include "formats/common/extras.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/sudokumaker/sudokumaker.h"
#include "formats/sudokumaker/types.h"

static void survey_cell(const json_t *cell, bool is_kept, bool *found) {
    found[EXTRA_SHADING] |= fpuzzles_number(json_object_get(cell, "colors")) > 0;
    found[EXTRA_MARKS] |= fpuzzles_number(json_object_get(cell, "candidates")) > 0 ||
                          fpuzzles_number(json_object_get(cell, "cornerPencilMarks")) > 0;
    found[EXTRA_ENTRIES] |= !is_kept && fpuzzles_number(json_object_get(cell, "value")) >= 0 &&
                            !json_is_true(json_object_get(cell, "given"));
}

static void survey_constraint(const json_t *constraint, bool *found) {
    const MakerType *type = maker_type_of(constraint);
    if (!type || type->form == FORM_SCRIPT || !constraint_is_active(constraint))
        found[EXTRA_UNUSED] = true;
    else if (type->form == FORM_DRAWINGS)
        found[EXTRA_DRAWINGS] |= json_array_size(json_object_get(constraint, type->list)) > 0;
    else if (type->form == FORM_FOG)
        found[EXTRA_FOG] = true;
}

static void survey(const json_t *body, const Puzzle *puzzle, bool *found) {
    Value givens[MAX_CELLS];
    puzzle_givens(puzzle, givens);
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++)
        survey_cell(json_array_get(json_object_get(body, "cells"), (size_t)cell),
                    givens[cell] || puzzle->intended, found);
    const json_t *constraints = json_object_get(body, "constraints");
    for (size_t i = 0; i < json_array_size(constraints); i++)
        survey_constraint(json_array_get(constraints, i), found);
    found[EXTRA_KEYS] = json_object_size(json_object_get(body, "messages")) > 0;
}

Extras maker_extras(const Puzzle *puzzle) {
    Text json = {0};
    maker_document(puzzle, &json);
    json_t *root = json.length ? json_loads(json.data, 0, NULL) : NULL;
    Extras found = {{false}};
    /* Without the memory to look, a needless warning is better than a silent loss. */
    found.has[EXTRA_DRAWINGS] = json.failed || (json.length && !root);
    if (root)
        survey(maker_body(root), puzzle, found.has);
    json_decref(root);
    text_free(&json);
    return found;
}
