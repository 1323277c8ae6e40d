#include "base/arena.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Each allocation is a heap block of its own, so that the sanitizers still see its bounds. */
union ArenaBlock {
    union ArenaBlock *previous;
    max_align_t alignment;
};

void *arena_new(Arena *arena, size_t count, size_t size) {
    union ArenaBlock *block = NULL;
    if (count <= SIZE_MAX / 2 / size)
        block = memory_new(1, sizeof *block + count * size);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->previous = arena->last;
    arena->last = block;
    arena->bytes += count * size;
    return block + 1;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_new(arena, count, size);
    if (copy && count)
        memcpy(copy, items, count * size);
    return copy;
}

char *arena_string(Arena *arena, const char *string) {
    return arena_copy(arena, string, strlen(string) + 1, 1);
}

void arena_free(Arena *arena) {
    while (arena->last) {
        union ArenaBlock *previous = arena->last->previous;
        free(arena->last);
        arena->last = previous;
    }
    *arena = (Arena){0};
}
