/* In one band, a value takes one minirow (a row's three cells in a box) from each row and each
 * box: a permutation of a 3x3 matrix. A minirow is in some permutation when the two other rows
 * can take the two other boxes, which a few rotations of the bits test for all nine at once. That
 * covers hidden singles, pointing and claiming. Stacks and their minicolumns work the same way.
 * In octal, each digit of a mask is one minirow. */
#include "propagate/nine.h"

#include "puzzle/geometry.h"

#include <assert.h>

static const Places everywhere = {0777777777, 0777777777, 0777777777, 0};

bool nine_applies(const Puzzle *puzzle) {
    if (puzzle->value_count != 9 || !geometry_is_square(puzzle) || puzzle->box_height != 3 ||
        rules_any(puzzle->rules))
        return false;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!clue_is_given(&puzzle->clues[i]) && !clue_is_candidates(&puzzle->clues[i]))
            return false;
    return true;
}

void nine_clear(Nine *nine) {
    for (int i = 0; i < 9; i++)
        nine->of[i] = everywhere;
}

void nine_narrow(Nine *nine, int cell, Candidates allowed) {
    const Places place = places_of_cell(cell);
    for (int i = 0; i < 9; i++)
        nine->of[i] &= ~(place & (uint32_t)((allowed >> i & 1) - 1));
}

void nine_add_clue(Nine *nine, const Clue *clue) {
    assert(clue_is_given(clue) || clue_is_candidates(clue));
    nine_narrow(nine, clue->cells[0],
                clue_is_given(clue) ? candidates_of(clue->value) : clue->allowed);
}

/* Each of these gives a position the bit of the next one along, wrapping round. */

static inline Places next_in_minirow(Places bits) {
    return ((bits >> 1) & 0333333333) | ((bits << 2) & 0444444444);
}

static inline Places next_box(Places bits) {
    return ((bits >> 3) & 0077077077) | ((bits << 6) & 0700700700);
}

/* This one leaves stray bits above the 27, which its callers mask off. */
static inline Places rows_on(Places bits, int rows) {
    return (bits >> 9 * rows) | (bits << (27 - 9 * rows));
}

static inline Places next_band(Places bits) {
    return (Places){bits[1], bits[2], bits[0], bits[3]};
}

/* The first bit of each minirow that has any; and back to whole minirows. */
static inline Places minirows(Places bits) {
    return (bits | bits >> 1 | bits >> 2) & 0111111111;
}

static inline Places spread(Places firsts) {
    return (firsts << 3) - firsts;
}

/* The cells that have one of `bits` elsewhere in their row. */
static inline Places row_peers(Places bits) {
    const Places beside = next_in_minirow(bits);
    const Places further = next_box(minirows(bits));
    return beside | next_in_minirow(beside) | spread(further | next_box(further));
}

static inline Places fit_band(Places places) {
    const Places one_on = next_box(minirows(places));
    const Places two_on = next_box(one_on);
    const Places fits =
        (rows_on(one_on, 1) & rows_on(two_on, 2)) | (rows_on(two_on, 1) & rows_on(one_on, 2));
    return places & spread(fits);
}

static inline Places fit_stack(Places places) {
    const Places one_on = next_in_minirow((places | places >> 9 | places >> 18) & 0777);
    const Places two_on = next_in_minirow(one_on);
    const Places fits = next_band((one_on & next_band(two_on)) | (two_on & next_band(one_on)));
    return places & (fits | fits << 9 | fits << 18);
}

__attribute__((always_inline)) static inline NineState propagate(Nine *nine) {
    Places alone[9] = {{0}};
    Places taken = {0};
    Places changed = everywhere;
    for (;;) {
        Places once = {0};
        Places twice = {0};
#pragma GCC unroll 9
        for (int i = 0; i < 9; i++) {
            const Places places = nine->of[i] & (~taken | alone[i]);
            changed |= places ^ nine->of[i];
            twice |= once & places;
            once |= places;
            nine->of[i] = places;
        }
        /* A cell has no value, or is the last place for two. */
        if (!places_empty((~once & everywhere) | (twice & taken)))
            return NINE_IMPOSSIBLE;
        if (places_empty(changed))
            return places_empty(twice) ? NINE_SOLVED : NINE_OPEN;

        Places homeless = {0};
        changed = taken = (Places){0};
        for (int i = 0; i < 9; i++) {
            const Places before = nine->of[i];
            const Places places = fit_stack(fit_band(before & ~row_peers(before & ~twice)));
            alone[i] = places & ~row_peers(places);
            taken |= alone[i];
            changed |= places ^ before;
            homeless |= (Places)(places == 0);
            nine->of[i] = places;
        }
        if (!places_empty(homeless))
            return NINE_IMPOSSIBLE;
    }
}

/* A build with the address sanitizer leaves this out, so that the tests run the portable code too.
 */
#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
#define HAS_AVX512_PATH
/* The same code again, for processors that can combine three masks in one instruction. */
__attribute__((target("avx512vl"))) static NineState propagate_avx512(Nine *nine) {
    return propagate(nine);
}
#endif

NineState nine_propagate(Nine *nine) {
#ifdef HAS_AVX512_PATH
    if (__builtin_cpu_supports("avx512vl"))
        return propagate_avx512(nine);
#endif
    return propagate(nine);
}

void nine_crowded(const Nine *nine, Places *two_or_more, Places *three_or_more) {
    Places once = {0};
    *two_or_more = *three_or_more = once;
    for (int i = 0; i < 9; i++) {
        *three_or_more |= *two_or_more & nine->of[i];
        *two_or_more |= once & nine->of[i];
        once |= nine->of[i];
    }
}

/* Adds up the bits of every lane at once, by octal digits. */
int nine_count(const Nine *nine) {
    Places sums = {0};
    for (int i = 0; i < 9; i++) {
        const Places bits = nine->of[i];
        const Places digits = bits - ((bits >> 1) & 0333333333) - ((bits >> 2) & 0111111111);
        sums += (digits & 0707070707) + ((digits >> 3) & 0707070707);
    }
    int count = 0;
    for (int shift = 0; shift < 27; shift += 6) {
        const Places part = (sums >> shift) & 077;
        count += (int)(part[0] + part[1] + part[2]);
    }
    return count;
}

void nine_candidates(const Nine *nine, Candidates *cells) {
    for (int cell = 0; cell < 81; cell++)
        cells[cell] = 0;
    for (int i = 0; i < 9; i++)
        for (int band = 0; band < 3; band++)
            for (uint32_t bits = nine->of[i][band]; bits; bits &= bits - 1)
                cells[27 * band + __builtin_ctz(bits)] |= candidates_of(i + 1);
}

void nine_grid(const Nine *nine, Value *grid) {
    for (int i = 0; i < 9; i++)
        for (int band = 0; band < 3; band++)
            for (uint32_t bits = nine->of[i][band]; bits; bits &= bits - 1)
                grid[27 * band + __builtin_ctz(bits)] = (Value)(i + 1);
}
