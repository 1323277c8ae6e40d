/* Branching, and reading a solution off, for a kernel's file to include.
 *
 * A branch asks whether a value lies in some triad. As in tdoku, it is taken in the band or stack
 * that is nearest to being settled, on a value with just two ways to run through it. Either answer
 * then fixes that value's triad in all three boxes, which tells more than a guess at one cell. */
#ifndef PROPAGATE_NINE_BRANCH_H
#define PROPAGATE_NINE_BRANCH_H

#include "propagate/nine/lanes.h"

#include <assert.h>

/* What each box offers to branch on, in one direction. */
typedef struct {
    Lanes values;
    Lanes first_triad;
    Lanes rank; /* a cost, then the direction, then the lane; all ones if there is no value */
} Offers;

/* A band has at most 81 pairs of a value and a triad, so a box with a two-way value comes first. */
enum { COST_OF_MANY_WAYS = 81 };

static const Lanes lane_numbers = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

LANES_INLINE Offers find_offers(const Lanes cells[9], Direction direction) {
    Lanes triads[3];
    lanes_triads(cells, direction, triads);
    const Lanes open = (triads[0] & triads[1]) | (triads[2] & (triads[0] | triads[1]));

    /* A value has more than two ways just if some box of the band has it in all three triads. */
    const Lanes in_all = triads[0] & triads[1] & triads[2];
    const Lanes two_way =
        open & ~(in_all | lanes_rotate(in_all, direction, 1) | lanes_rotate(in_all, direction, 2));

    const Lanes size = lanes_count(triads[0]) + lanes_count(triads[1]) + lanes_count(triads[2]);
    const Lanes cost = size + lanes_rotate(size, direction, 1) + lanes_rotate(size, direction, 2) +
                       lanes_unless(two_way, (Lanes){0} + COST_OF_MANY_WAYS);
    return (Offers){
        .values = two_way | lanes_unless(two_way, open),
        .first_triad = triads[0],
        .rank = (cost * 2 + (int16_t)direction) * NINE_LANES | lane_numbers |
                lanes_unless(open, ~(Lanes){0}),
    };
}

static LANES_TARGET bool branch(NineBoard *board, NineBoard *first) {
    Lanes cells[9];
    UNROLLED for (int i = 0; i < 9; i++) {
        cells[i] = lanes_load(board, i);
    }
    const Offers offers[] = {find_offers(cells, BANDS), find_offers(cells, STACKS)};
    const unsigned best = lanes_least(offers[BANDS].rank, offers[STACKS].rank);
    /* Then each value has one row and one column in each box. */
    if (best == UINT16_MAX)
        return false;

    const unsigned lane = best % NINE_LANES;
    const Direction direction = best / NINE_LANES % 2;
    const int values = offers[direction].values[lane];
    const int16_t value = (int16_t)(values & -values);
    assert(value);

    /* The value is open in two triads or more, so in one of the first two. */
    static const int places_of_triad[2][2] = {[BANDS] = {0007, 0070}, [STACKS] = {0111, 0222}};
    const int places = places_of_triad[direction][!(offers[direction].first_triad[lane] & value)];
    const Lanes in_box = lanes_unless(lane_numbers ^ (int16_t)lane, (Lanes){0} + value);
    UNROLLED for (int i = 0; i < 9; i++) {
        const Lanes in_triad = in_box & (int16_t)(places >> i & 1 ? -1 : 0);
        lanes_store(first, i, cells[i] & ~(in_box ^ in_triad));
        lanes_store(board, i, cells[i] & ~in_triad);
    }
    return true;
}

static LANES_TARGET void write_grid(const NineBoard *board, Value *grid) {
    NineBoard values;
    UNROLLED for (int i = 0; i < 9; i++) {
        const Lanes single = lanes_load(board, i);
        assert(!lanes_any(lanes_count(single) - 1));
        lanes_store(&values, i, lanes_count((single - 1) & NINE_ALL_VALUES) + 1);
    }
    for (unsigned start = 0; start < NINE_CELLS; start += 9) {
        const unsigned place = nine_place(start);
        const unsigned lane = nine_lane(start);
        UNROLLED for (unsigned column = 0; column < 9; column++) {
            grid[start + column] = (Value)values.cells[place + column % 3][lane + column / 3];
        }
    }
}

#endif
