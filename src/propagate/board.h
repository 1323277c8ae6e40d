/* The propagator: candidates on bit masks, and the deductions that narrow them, for any geometry
 * and rule set. No deduction removes a value that some solution has. */
#ifndef PROPAGATE_BOARD_H
#define PROPAGATE_BOARD_H

#include "propagate/links.h"

typedef enum { DEDUCE_SINGLES, DEDUCE_BOX_LINE } Deduction;

typedef struct {
    Candidates before;
    Cell cell;
} Change;

typedef struct {
    const Network *network;
    const Layout *layout;
    Candidates *cells;
    bool *active;  /* for each constraint; at full strength all must be */
    uint64_t work; /* roughly, the cells and edges looked at so far */
    Change *trail; /* every narrowing that has not been undone */
    int trail_length;
    Span culprit; /* after a contradiction: the cells of what found it */

    Links links;
    Cell *decided; /* cells whose value has yet to leave their peers */
    int decided_count;
    Cell *touched; /* cells whose arcs have yet to be followed */
    bool *is_touched;
    int touched_count;
    Set pending; /* watchers */
    int last_watcher;
    Reviser reviser;
    Arena arena;
} Board;

/* Every cell starts with every value, and no constraint is active. Free the board in any case. */
bool board_init(Board *board, const Network *network, Strength strength, cluecore_error **error);
void board_free(Board *board);

/* These return false on a contradiction, after which something must be undone. */
bool board_narrow(Board *board, int cell, Candidates allowed);
bool board_activate(Board *board, int constraint);
/* Narrows to `within`, which may be NULL, and activates every constraint. */
bool board_start(Board *board, const Candidates *within);
bool board_propagate(Board *board, Deduction deduction);

/* Goes back to a length that the trail had after propagating, or to 0. What is active stays so. */
void board_undo(Board *board, int trail_length);

/* Writes the grid if every cell has just one candidate. */
bool candidates_to_grid(const Candidates *cells, int cell_count, Value *grid);

#endif
