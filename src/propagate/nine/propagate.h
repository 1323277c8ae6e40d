/* Propagation, for a kernel's file to include.
 *
 * Reasoning on triads, and counting their values, is the idea of Tom Dillon's tdoku. That solver
 * follows each change from box to box. Here a sweep applies every rule to all nine boxes at once,
 * with no branch to mispredict. Rows and columns need no rule of their own: what a box learns
 * reaches the others through its triads. */
#ifndef PROPAGATE_NINE_PROPAGATE_H
#define PROPAGATE_NINE_PROPAGATE_H

#include "base/tuning.h"
#include "propagate/nine/lanes.h"

/* The values that each of a box's three triads in one direction may hold, and must hold. */
typedef struct {
    Lanes may[3];
    Lanes must[3];
} Triads;

/* Contradictions are gathered, and tested once in a sweep. */
typedef struct {
    Lanes if_nonzero;
    Lanes if_negative;
} Conflicts;

/* In a band, a value takes one triad from each row and each box. So it can take a triad only if
 * the two other rows can have it in the two other boxes, one way round or the other. That covers
 * pointing and claiming. Stacks are the same. */
LANES_INLINE Lanes fits_other_boxes(Lanes line, Lanes other_line, Direction direction) {
    return (lanes_rotate(line, direction, 1) & lanes_rotate(other_line, direction, 2)) |
           (lanes_rotate(line, direction, 2) & lanes_rotate(other_line, direction, 1));
}

LANES_INLINE Triads deduce_triads(const Lanes cells[9], Direction direction, Conflicts *conflicts) {
    Lanes held[3];
    lanes_triads(cells, direction, held);
    Lanes may[3];
    UNROLLED for (int i = 0; i < 3; i++) {
        may[i] = held[i] & fits_other_boxes(held[(i + 1) % 3], held[(i + 2) % 3], direction);
    }
    conflicts->if_nonzero |= (may[0] | may[1] | may[2]) ^ NINE_ALL_VALUES;

    /* A triad must hold what the rest of its box cannot, and has room for just three values. */
    Triads triads;
    UNROLLED for (int i = 0; i < 3; i++) {
        triads.must[i] = may[i] & ~(may[(i + 1) % 3] | may[(i + 2) % 3]);
        const Lanes room = 3 - lanes_count(triads.must[i]);
        conflicts->if_negative |= room;
        triads.may[i] = triads.must[i] | lanes_where(room, may[i]);
    }
    return triads;
}

LANES_INLINE bool sweep(Lanes cells[9]) {
    Conflicts conflicts = {{0}, {0}};
    const Triads rows = deduce_triads(cells, BANDS, &conflicts);
    const Triads columns = deduce_triads(cells, STACKS, &conflicts);

    Lanes surplus[9]; /* all but the lowest of a cell's values */
    Lanes placed = {0};
    UNROLLED for (int i = 0; i < 9; i++) {
        /* A value that both of a cell's triads must hold is a hidden single. */
        const Lanes hidden = rows.must[i / 3] & columns.must[i % 3];
        cells[i] &= hidden | lanes_unless(hidden, rows.may[i / 3] & columns.may[i % 3]);
        surplus[i] = cells[i] & (cells[i] - 1);
        const Lanes single = lanes_unless(surplus[i], cells[i]);

        /* A cell has no value, or must have two, or has the same as another in its box. */
        conflicts.if_negative |= cells[i] - 1;
        conflicts.if_nonzero |= (hidden & surplus[i]) | (placed & single);
        placed |= single;
    }
    UNROLLED for (int i = 0; i < 9; i++) {
        cells[i] &= ~lanes_where(surplus[i], placed);
    }
    return !lanes_any(conflicts.if_nonzero | conflicts.if_negative >> 15);
}

/* Candidates only go, so any change lowers this sum. */
LANES_INLINE Lanes sum_of_cells(const Lanes cells[9]) {
    Lanes sum = {0};
    UNROLLED for (int i = 0; i < 9; i++) {
        sum += cells[i];
    }
    return sum;
}

static LANES_TARGET bool propagate(NineBoard *board, uint64_t *work) {
    Lanes cells[9];
    UNROLLED for (int i = 0; i < 9; i++) {
        cells[i] = lanes_load(board, i);
    }
    Lanes sum = sum_of_cells(cells);
    Lanes sum_before;
    do {
        *work += NINE_SWEEP_EFFORT;
        if (!sweep(cells))
            return false;
        sum_before = sum;
        sum = sum_of_cells(cells);
    } while (lanes_any(sum ^ sum_before));
    UNROLLED for (int i = 0; i < 9; i++) {
        lanes_store(board, i, cells[i]);
    }
    return true;
}

#endif
