/* Allocations that are released together. A zeroed Arena is ready for use. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    union ArenaBlock *last;
    size_t bytes; /* handed out so far */
    bool failed;  /* stays set, so that one test can follow several allocations */
} Arena;

/* Zeroed room for `count` items, or NULL. */
void *arena_new(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
char *arena_string(Arena *arena, const char *string);
void arena_free(Arena *arena);

#endif
