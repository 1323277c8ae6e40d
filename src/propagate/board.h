/* Candidates on bit masks, and the deductions that narrow them, for any geometry and rule set. No
 * deduction removes a value that some solution has. */
#ifndef PROPAGATE_BOARD_H
#define PROPAGATE_BOARD_H

#include "base/set.h"
#include "propagate/revise.h"

typedef enum { DEDUCE_SINGLES, DEDUCE_BOX_LINE } Deduction;

typedef struct {
    const Network *network;
    const Layout *layout;
    Candidates *cells;
    bool *active;  /* for each constraint */
    uint64_t work; /* roughly, the cells and edges looked at so far */

    Cell *decided; /* cells whose value has yet to leave their peers */
    int decided_count;
    Set dirty_units;
    int *pending; /* a ring of constraints to revise */
    bool *is_pending;
    int pending_first;
    int pending_count;
    int *watch_starts; /* each cell's range of `watchers`, the constraints that read it */
    int *watchers;
    Reviser reviser;
    Arena arena;
} Board;

/* Every cell starts with every value, and no constraint is active. Free the board in any case. */
bool board_init(Board *board, const Network *network, cluecore_error **error);
void board_free(Board *board);

/* These return false on a contradiction, after which the board must be restored before use. */
bool board_narrow(Board *board, int cell, Candidates allowed);
bool board_activate(Board *board, int constraint);
/* Narrows to `within`, which may be NULL, and activates every constraint. */
bool board_start(Board *board, const Candidates *within);
bool board_propagate(Board *board, Deduction deduction);

/* Save only after propagating. Which constraints are active is not part of the copy. */
void board_save(const Board *board, Candidates *copy);
void board_restore(Board *board, const Candidates *copy);

/* Writes the grid if every cell has just one candidate. */
bool candidates_to_grid(const Candidates *cells, int cell_count, Value *grid);

#endif
