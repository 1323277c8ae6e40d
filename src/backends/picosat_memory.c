#include "backends/picosat_memory.h"

#include <stdlib.h>

struct HeapBlock {
    _Alignas(max_align_t) HeapBlock *next;
    HeapBlock **link; /* the pointer to this block */
};

static void link_block(Heap *heap, HeapBlock *block) {
    *block = (HeapBlock){heap->first, &heap->first};
    if (block->next)
        block->next->link = &block->next;
    heap->first = block;
}

/* Returns the block of these bytes, or NULL for NULL. */
static HeapBlock *unlink_block(void *bytes) {
    if (!bytes)
        return NULL;
    HeapBlock *block = (HeapBlock *)bytes - 1;
    *block->link = block->next;
    if (block->next)
        block->next->link = block->link;
    return block;
}

void *heap_allocate(void *heap, size_t size) {
    return heap_resize(heap, NULL, 0, size);
}

void *heap_resize(void *heap, void *bytes, size_t old_size, size_t size) {
    if (!size) {
        heap_release(heap, bytes, old_size);
        return NULL;
    }
    HeapBlock *old = unlink_block(bytes);
    HeapBlock *block = realloc(old, sizeof *block + size);
    if (!block) {
        free(old);
        longjmp(((Heap *)heap)->escape, 1);
    }
    link_block(heap, block);
    return block + 1;
}

void heap_release(void *heap, void *bytes, size_t size) {
    (void)heap;
    (void)size;
    free(unlink_block(bytes));
}

void heap_release_all(Heap *heap) {
    while (heap->first) {
        HeapBlock *block = heap->first;
        heap->first = block->next;
        free(block);
    }
}
