/* The kernel for AVX2. */
#include "propagate/nine/kernel.h"

#ifdef __x86_64__

#define LANES_TARGET __attribute__((target("avx2")))
#include "propagate/nine/branch.h"
#include "propagate/nine/lanes_x86.h"
#include "propagate/nine/propagate.h"

/* Looks up four bits at a time (Wojciech Muła's way). A lookup ignores the fifth bit of an index.
 */
LANES_INLINE Lanes lanes_count(Lanes sets) {
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return (Lanes)_mm256_shuffle_epi8(counts, (__m256i)(sets & 0xf)) +
           (Lanes)_mm256_shuffle_epi8(counts, (__m256i)(sets >> 4)) + (sets >> 8);
}

const NineKernel *nine_kernel_avx2(void) {
    static const NineKernel kernel = {propagate, branch, write_grid};
    return __builtin_cpu_supports("avx2") ? &kernel : NULL;
}

#else

const NineKernel *nine_kernel_avx2(void) {
    return NULL;
}

#endif
