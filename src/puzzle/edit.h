/* The five operations that repairs are made of. */
#ifndef PUZZLE_EDIT_H
#define PUZZLE_EDIT_H

#include "base/text.h"
#include "puzzle/amendment.h"

typedef enum { EDIT_REMOVE, EDIT_CHANGE, EDIT_ADD, EDIT_MOVE, EDIT_SWAP, EDIT_OP_COUNT } EditOp;

typedef struct {
    EditOp op;
    int count; /* 2 for a swap */
    Replacement replacements[2];
} Edit;

/* Each takes clues by their index. Only a clue of one cell can be moved. */
Edit edit_remove(int clue);
Edit edit_change(const Puzzle *puzzle, int clue, int value);
Edit edit_add(Clue clue);
Edit edit_move(const Puzzle *puzzle, int clue, int cell);
Edit edit_swap(const Puzzle *puzzle, int clue, int partner);

/* The index of the clue that is edited, or NO_CLUE. */
static inline int edit_clue(const Edit *edit) {
    return edit->replacements[0].old;
}

/* The new value of a change or an addition. */
static inline int edit_value(const Edit *edit) {
    return edit->replacements[0].with.value;
}

/* The cell of an addition, or the other cell of a move or swap. */
static inline Cell edit_target(const Edit *edit) {
    return edit->replacements[edit->count - 1].with.cells[0];
}

/* "remove", "change" and so on. */
const char *edit_op_name(EditOp op);

/* It borrows from the edit. */
static inline Amendment edit_amendment(const Edit *edit) {
    return (Amendment){.replacements = edit->replacements, .replacement_count = edit->count};
}

/* Adds a phrase such as "change r5c2 from 6 to 8". */
void edit_describe(const Puzzle *puzzle, const Edit *edit, Text *text);

#endif
