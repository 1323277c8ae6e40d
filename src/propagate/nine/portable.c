/* The kernel for any processor. The compiler picks the instructions. */
#include "propagate/nine/kernel.h"

#define LANES_TARGET
#include "propagate/nine/branch.h"
#include "propagate/nine/propagate.h"

/* GCC moves lanes one by one through a vector wider than the processor's, but not through its
 * halves. */
typedef int16_t Half __attribute__((vector_size(sizeof(Lanes) / 2)));
typedef uint64_t TwoBands __attribute__((vector_size(sizeof(Half))));

typedef union {
    Lanes lanes;
    Half halves[2];
    TwoBands bands[2];
} Parts;

LANES_INLINE Half rotate_bands(Half half, int steps) {
    return steps == 1
               ? (Half){half[1], half[2], half[0], half[3], half[5], half[6], half[4], half[7]}
               : (Half){half[2], half[0], half[1], half[3], half[6], half[4], half[5], half[7]};
}

LANES_INLINE Lanes lanes_rotate(Lanes lanes, Direction direction, int steps) {
    Parts parts = {lanes};
    const TwoBands low = parts.bands[0];
    const TwoBands high = parts.bands[1];
    if (direction == STACKS) {
        parts.bands[0] = steps == 1 ? (TwoBands){low[1], high[0]} : (TwoBands){high[0], low[0]};
        parts.bands[1] = steps == 1 ? (TwoBands){low[0], high[1]} : (TwoBands){low[1], high[1]};
    } else {
        parts.halves[0] = rotate_bands((Half)low, steps);
        parts.halves[1] = rotate_bands((Half)high, steps);
    }
    return parts.lanes;
}

LANES_INLINE Lanes lanes_where(Lanes test, Lanes lanes) {
    return lanes & -test >> 15;
}

/* Adds up bits in pairs, then in fours, then all. */
LANES_INLINE Lanes lanes_count(Lanes sets) {
    const Lanes pairs = sets - (sets >> 1 & 0x55);
    const Lanes fours = (pairs & 0x133) + (pairs >> 2 & 0x33);
    return (fours + (fours >> 4) + (fours >> 8)) & 0xf;
}

LANES_INLINE bool lanes_intersect(Lanes a, Lanes b) {
    const Parts common = {a & b};
    /* Without `volatile`, Clang 14 never finishes compiling this for WebAssembly. */
    const volatile TwoBands either = common.bands[0] | common.bands[1];
    return either[0] | either[1];
}

LANES_INLINE unsigned lanes_least(Lanes a, Lanes b) {
    uint16_t lanes[2 * NINE_LANES];
    memcpy(lanes, &a, sizeof a);
    memcpy(lanes + NINE_LANES, &b, sizeof b);
    uint16_t least = UINT16_MAX;
    for (int i = 0; i < 2 * NINE_LANES; i++)
        least = lanes[i] < least ? lanes[i] : least;
    return least;
}

const NineKernel *nine_kernel_portable(void) {
    static const NineKernel kernel = {propagate, branch, write_grid};
    return &kernel;
}
