/* A vector with a lane for each box, and the few operations on it that C's operators lack. A
 * kernel's file defines those that are only declared here. Before it includes this, it defines
 * LANES_TARGET as the attribute that selects its instruction set. */
#ifndef PROPAGATE_NINE_LANES_H
#define PROPAGATE_NINE_LANES_H

#include "propagate/nine/board.h"

#include <string.h>

/* No vector crosses a call, since these are always inlined. Loops over vectors are unrolled, so
 * that their arrays can live in registers. */
#define LANES_INLINE static inline __attribute__((always_inline)) LANES_TARGET
#define UNROLLED _Pragma("GCC unroll 9")

typedef int16_t Lanes __attribute__((vector_size(2 * NINE_LANES)));

/* A band is three boxes side by side, and a stack is three above each other. */
typedef enum { BANDS, STACKS } Direction;

/* Each box gets the lane of the one that is 1 or 2 steps further along its band or stack, wrapping
 * round. Padding comes from padding. */
LANES_INLINE Lanes lanes_rotate(Lanes lanes, Direction direction, int steps);

/* Keeps the lanes where `test` is positive, and clears those where it is 0. The rest are unknown.
 */
LANES_INLINE Lanes lanes_where(Lanes test, Lanes lanes);

/* The size of each set of values. */
LANES_INLINE Lanes lanes_count(Lanes sets);

/* Whether the two have a bit in common. */
LANES_INLINE bool lanes_intersect(Lanes a, Lanes b);

/* The least lane of either, taken as unsigned. */
LANES_INLINE unsigned lanes_least(Lanes a, Lanes b);

LANES_INLINE Lanes lanes_unless(Lanes test, Lanes lanes) {
    return lanes ^ lanes_where(test, lanes);
}

/* Whether a lane other than padding is not 0. */
LANES_INLINE bool lanes_any(Lanes lanes) {
    return lanes_intersect(lanes, (Lanes){-1, -1, -1, 0, -1, -1, -1, 0, -1, -1, -1});
}

LANES_INLINE Lanes lanes_load(const NineBoard *board, int place) {
    Lanes lanes;
    memcpy(&lanes, board->cells[place], sizeof lanes);
    return lanes;
}

LANES_INLINE void lanes_store(NineBoard *board, int place, Lanes lanes) {
    memcpy(board->cells[place], &lanes, sizeof lanes);
}

/* A triad is the three cells that a box shares with a row (along bands) or a column (along stacks).
 * This finds the values that each of a box's three triads may hold. */
LANES_INLINE void lanes_triads(const Lanes cells[9], Direction direction, Lanes triads[3]) {
    const int along = direction == BANDS ? 1 : 3;
    const int across = direction == BANDS ? 3 : 1;
    UNROLLED for (int i = 0; i < 3; i++) {
        const int first = i * across;
        triads[i] = cells[first] | cells[first + along] | cells[first + 2 * along];
    }
}

#endif
