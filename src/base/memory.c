#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *memory_new(size_t count, size_t size) {
    /* glibc's calloc() passes over the cache that makes malloc() quick for small blocks, and a
     * compiler would turn malloc() and memset() back into it. */
    static const char zeros[1024];
    if (count <= sizeof zeros && size <= sizeof zeros && count * size <= sizeof zeros)
        return memory_copy(zeros, count, size);
    return calloc(count ? count : 1, size);
}

void *memory_copy(const void *items, size_t count, size_t size) {
    void *copy = malloc(count ? count * size : 1);
    if (copy && count)
        memcpy(copy, items, count * size);
    return copy;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 4 / size)
        return NULL;
    const size_t grown = needed + needed / 2 + 32;
    void *moved = realloc(items, grown * size);
    if (moved)
        *capacity = grown;
    return moved;
}
