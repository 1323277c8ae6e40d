/* Cells, values, and sets of values as bit masks. */
#ifndef PUZZLE_CANDIDATES_H
#define PUZZLE_CANDIDATES_H

#include "base/bits.h"

#include <cluecore/puzzle.h>

enum { MAX_SIDE = CLUECORE_MAX_SIZE, MAX_CELLS = MAX_SIDE * MAX_SIDE };
enum { MIN_VALUES = CLUECORE_MIN_SIZE, MAX_VALUES = CLUECORE_MAX_SIZE };

typedef uint16_t Cell;       /* a variable: first those on the canvas, from 0, then any off it */
typedef uint8_t Value;       /* from 1, whatever number it counts as; 0 is a blank */
typedef uint64_t Candidates; /* bit v - 1 stands for value v */

typedef struct {
    Cell cell;
    Value value;
} Placement;

/* A run of cells. */
typedef struct {
    const Cell *cells;
    int count;
} Span;

static inline bool span_has(Span span, int cell) {
    for (int i = 0; i < span.count; i++)
        if (span.cells[i] == cell)
            return true;
    return false;
}

static inline Candidates candidates_of(int value) {
    return (Candidates)1 << ((value - 1) & (MAX_VALUES - 1));
}

/* The values from 1 to `highest`, which may lie outside 1 to 64. */
static inline Candidates candidates_up_to(int highest) {
    if (highest <= 0)
        return 0;
    return highest >= MAX_VALUES ? UINT64_MAX : ((Candidates)1 << highest) - 1;
}

static inline bool candidates_has(Candidates set, int value) {
    return (set & candidates_of(value)) != 0;
}

static inline Candidates candidates_remove(Candidates set, int value) {
    return set & ~candidates_of(value);
}

static inline Candidates candidates_drop_lowest(Candidates set) {
    return set & (set - 1);
}

static inline bool candidates_single(Candidates set) {
    return set && !candidates_drop_lowest(set);
}

static inline int candidates_count(Candidates set) {
    return bits_count(set);
}

/* The lowest value, or 0 for the empty set. */
static inline int candidates_lowest(Candidates set) {
    return set ? __builtin_ctzll(set) + 1 : 0;
}

/* The lowest value above `value`, or 0 if there is none. */
static inline int candidates_next(Candidates set, int value) {
    return candidates_lowest(set & ~candidates_up_to(value));
}

/* A loop over the values of `set`, lowest first. It reads `set` again at each step. */
#define FOR_EACH_VALUE(value, set)                                                                 \
    for (int(value) = candidates_lowest(set); (value); (value) = candidates_next((set), (value)))

#endif
