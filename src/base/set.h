/* A set of small numbers. A Set is a handle: copies share the bits, and the sets in one call
 * must have been made for the same range. */
#ifndef BASE_SET_H
#define BASE_SET_H

#include "base/arena.h"
#include "base/bits.h"

#include <stdint.h>

typedef struct {
    uint64_t *bits;
    int words;
} Set;

static inline int set_words(int range) {
    return range / 64 + 1;
}

/* An empty set for the numbers below `range`. Check the arena for failure. */
static inline Set set_new(Arena *arena, int range) {
    return (Set){arena_new(arena, (size_t)set_words(range), sizeof(uint64_t)), set_words(range)};
}

static inline bool set_has(Set set, int member) {
    return set.bits[member >> 6] >> (member & 63) & 1;
}

static inline void set_add(Set set, int member) {
    set.bits[member >> 6] |= (uint64_t)1 << (member & 63);
}

static inline void set_remove(Set set, int member) {
    set.bits[member >> 6] &= ~((uint64_t)1 << (member & 63));
}

static inline void set_clear(Set set) {
    for (int i = 0; i < set.words; i++)
        set.bits[i] = 0;
}

static inline void set_copy(Set to, Set from) {
    for (int i = 0; i < to.words; i++)
        to.bits[i] = from.bits[i];
}

static inline void set_unite(Set set, Set other) {
    for (int i = 0; i < set.words; i++)
        set.bits[i] |= other.bits[i];
}

static inline void set_intersect(Set set, Set other) {
    for (int i = 0; i < set.words; i++)
        set.bits[i] &= other.bits[i];
}

static inline void set_subtract(Set set, Set other) {
    for (int i = 0; i < set.words; i++)
        set.bits[i] &= ~other.bits[i];
}

/* Makes `to` the numbers below `range` that `from` lacks. The two may be the same set. */
static inline void set_complement(Set to, Set from, int range) {
    for (int i = 0; i < to.words; i++)
        to.bits[i] = ~from.bits[i];
    to.bits[range >> 6] &= ((uint64_t)1 << (range & 63)) - 1;
}

/* How many members of `set` are not in `other`. */
static inline int set_count_outside(Set set, Set other) {
    int count = 0;
    for (int i = 0; i < set.words; i++)
        count += bits_count(set.bits[i] & ~other.bits[i]);
    return count;
}

static inline bool set_within(Set set, Set other) {
    return set_count_outside(set, other) == 0;
}

static inline int set_count(Set set) {
    int count = 0;
    for (int i = 0; i < set.words; i++)
        count += bits_count(set.bits[i]);
    return count;
}

static inline bool set_meets(Set a, Set b) {
    for (int i = 0; i < a.words; i++)
        if (a.bits[i] & b.bits[i])
            return true;
    return false;
}

/* The least member that is `from` or more, or -1. */
static inline int set_next(Set set, int from) {
    uint64_t mask = UINT64_MAX << (from & 63);
    for (int i = from >> 6; i < set.words; i++, mask = UINT64_MAX)
        if (set.bits[i] & mask)
            return i * 64 + __builtin_ctzll(set.bits[i] & mask);
    return -1;
}

/* A loop over the members, rising. The set may change on the way. */
#define FOR_EACH_MEMBER(member, set)                                                               \
    for (int(member) = set_next((set), 0); (member) >= 0; (member) = set_next((set), (member) + 1))

#endif
