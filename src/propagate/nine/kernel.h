/* The steps of the 9x9 search that use vectors. They are written once, in propagate.h and branch.h,
 * and compiled for each instruction set, so every kernel gives the same results for the same work.
 */
#ifndef PROPAGATE_NINE_KERNEL_H
#define PROPAGATE_NINE_KERNEL_H

#include "propagate/nine/board.h"

typedef struct {
    /* Deduces until nothing changes, and adds to `*work`. Returns false at a contradiction, and
     * then leaves the board as it was. */
    bool (*propagate)(NineBoard *board, uint64_t *work);
    /* Splits a propagated board in two: the part to search first goes to `first`, and the rest
     * stays. Returns false, and writes nothing, if the board is solved. */
    bool (*branch)(NineBoard *board, NineBoard *first);
    /* For a solved board. */
    void (*write_grid)(const NineBoard *board, Value *grid);
} NineKernel;

/* Each is NULL if this processor cannot run it, but for the portable one. */
const NineKernel *nine_kernel_portable(void);
const NineKernel *nine_kernel_avx2(void);
const NineKernel *nine_kernel_avx512(void);

static inline const NineKernel *nine_kernel_fastest(void) {
    const NineKernel *kernel = nine_kernel_avx512();
    if (!kernel)
        kernel = nine_kernel_avx2();
    return kernel ? kernel : nine_kernel_portable();
}

#endif
