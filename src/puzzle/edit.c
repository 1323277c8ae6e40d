#include "puzzle/edit.h"

#include "puzzle/names.h"

#include <assert.h>

const char *edit_op_name(EditOp op) {
    static const char *const names[EDIT_OP_COUNT] = {"remove", "change", "add", "move", "swap"};
    return names[op];
}

Edit edit_remove(int clue) {
    return (Edit){EDIT_REMOVE, 1, {{.old = clue}}};
}

Edit edit_change(const Puzzle *puzzle, int clue, int value) {
    Edit edit = {EDIT_CHANGE, 1, {{clue, puzzle->clues[clue]}}};
    edit.replacements[0].with.value = value;
    return edit;
}

Edit edit_add(Clue clue) {
    return (Edit){EDIT_ADD, 1, {{NO_CLUE, clue}}};
}

Edit edit_move(const Puzzle *puzzle, int clue, int cell) {
    assert(puzzle->clues[clue].cell_count == 1);
    Edit edit = {EDIT_MOVE, 1, {{clue, puzzle->clues[clue]}}};
    edit.replacements[0].with.cells = cell_alone(cell);
    return edit;
}

Edit edit_swap(const Puzzle *puzzle, int clue, int partner) {
    Edit edit = {EDIT_SWAP, 2, {{clue, puzzle->clues[clue]}, {partner, puzzle->clues[partner]}}};
    edit.replacements[0].with.value = puzzle->clues[partner].value;
    edit.replacements[1].with.value = puzzle->clues[clue].value;
    return edit;
}

static void describe_change(const Puzzle *puzzle, const Clue *clue, int value, Text *text) {
    const NumberName *number = clue_number_name(clue->kind, value);
    if (clue_is_given(clue))
        text_printf(text, "change %s from %s to %s", name_cell(puzzle, clue->cells[0]).text,
                    name_value(puzzle, clue->value).text, name_value(puzzle, value).text);
    else if (number)
        text_printf(text, "change %s to %s %s", name_clue(puzzle, clue).text, number->article,
                    number->letter);
    else
        text_printf(text, "change %s to %d", name_clue(puzzle, clue).text, value);
}

void edit_describe(const Puzzle *puzzle, const Edit *edit, Text *text) {
    if (edit->op == EDIT_ADD) {
        text_printf(text, "add %s", name_clue(puzzle, &edit->replacements[0].with).text);
        return;
    }
    const Clue *clue = &puzzle->clues[edit_clue(edit)];
    const Name name = name_clue(puzzle, clue);
    if (edit->op == EDIT_REMOVE)
        text_printf(text, "remove %s", name.text);
    else if (edit->op == EDIT_CHANGE)
        describe_change(puzzle, clue, edit_value(edit), text);
    else if (edit->op == EDIT_MOVE)
        text_printf(text, "move %s to %s", name.text, name_cell(puzzle, edit_target(edit)).text);
    else
        text_printf(text, "swap %s and %s", name.text,
                    name_clue(puzzle, &puzzle->clues[edit->replacements[1].old]).text);
}
