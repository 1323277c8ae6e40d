/* A neighbour of a puzzle is what its setter meant, had they made one slip. */
#ifndef FIXES_NEIGHBOUR_H
#define FIXES_NEIGHBOUR_H

#include "puzzle/edit.h"

typedef enum {
#define SLIP(name, scope, list) SLIP_##name,
#include "fixes/slips.def"
#undef SLIP
    SLIP_COUNT
} Slip;

/* How a fix is told. In the pattern, {old} and {other} stand for the first two clues that go, {new}
 * for the first that comes, {kind} for its sort, {values} for its list and {definition} for its
 * text; {off} and {on} for the rules; {transfers} for the cells that change region; {from} and {to}
 * for these cells, and {from row}, {to column} and so on for their lines; {way} for the direction
 * between them. */
typedef struct {
    const char *pattern; /* static; NULL for an edit, which has words of its own */
    int from;
    int to;
} Wording;

typedef struct {
    Slip slip;
    Amendment amendment;
    Wording wording;
    bool is_edit;      /* it is one of the operations that repairs are made of */
    bool is_in_member; /* one member of a clue differs, and the wording or `op` is of that */
    EditOp op;
} Neighbour;

/* For a neighbour that is an edit. The edit borrows from it. */
Edit neighbour_edit(const Neighbour *neighbour);

/* Adds a phrase such as "reverse the thermometer at r1c1". */
void neighbour_describe(const Puzzle *puzzle, const Neighbour *neighbour, Text *text);

#endif
