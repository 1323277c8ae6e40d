/* PicoSAT aborts if an allocation fails, so its allocator jumps out of the call instead. The solver
 * is then in no state to be reset, and the allocator keeps a list of all that must be freed. */
#ifndef BACKENDS_PICOSAT_MEMORY_H
#define BACKENDS_PICOSAT_MEMORY_H

#include <setjmp.h>
#include <stddef.h>

typedef struct HeapBlock HeapBlock;

/* A zeroed one is empty. Set `escape` before each call that may allocate. */
typedef struct {
    HeapBlock *first;
    jmp_buf escape;
} Heap;

/* These three have the types that picosat_minit() takes. */
void *heap_allocate(void *heap, size_t size);
void *heap_resize(void *heap, void *bytes, size_t old_size, size_t size);
void heap_release(void *heap, void *bytes, size_t size);

void heap_release_all(Heap *heap);

#endif
