/* Confirms an explanation from its JSON alone, on a board of its own. It uses the puzzle's units
 * and the validator's definitions of the clues, and nothing of the techniques, the network or the
 * presolver. Only for a step that cites the solver does it ask the solver. */
#ifndef EXPLANATION_REPLAY_H
#define EXPLANATION_REPLAY_H

#include "network/layout.h"

#include <jansson.h>

/* Returns NULL if each step follows from its reason, none passes over a single, and the last leaves
 * the solution. Otherwise returns what is wrong, and points `*step` at the step at fault or NULL.
 * A diagnosis's chain, which must start from all the clues on single cells, is replayed likewise.
 */
const char *replay(const Puzzle *puzzle, const json_t *explanation, const json_t **step);

/* The rest is shared by the replay's own files. */
typedef struct {
    const Puzzle *puzzle;
    const Layout *layout;
    Candidates *open;
    bool *filled;
} Board;

/* The cell or the unit with that name, or -1. */
int board_cell(const Board *board, const json_t *name);
int board_unit(const Board *board, const json_t *name);

/* The value that counts as that number, or 0. */
int board_value(const Board *board, const json_t *number);

/* A cell's entry in a grid that is flat over the canvas. */
const json_t *board_entry(const Board *board, const json_t *grid, int cell);

/* Whether there is such a unit, and it must hold every value. */
bool board_is_full(const Board *board, int unit);
bool board_sees(const Board *board, int a, int b);

/* Whether the clue, rule or total that a reason cites cannot be met within `open`. */
bool replay_refutes(const Board *board, const json_t *reason, const Candidates *open);

/* Whether the pattern that a reason cites rules the value out of the cell. */
bool replay_excludes(const Board *board, const char *technique, const json_t *reason, int cell,
                     int value);

#endif
