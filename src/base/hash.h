/* For hash tables with open addressing. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* Takes one more word into a hash, which starts as 0. */
static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}

/* A power of two that leaves a table of so many items half empty. */
static inline size_t hash_capacity(size_t count) {
    size_t capacity = 4;
    while (capacity < 2 * count)
        capacity *= 2;
    return capacity;
}

#endif
