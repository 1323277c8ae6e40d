/* The kernel for AVX-512. Its vectors are no wider than those of AVX2, but it has twice the
 * registers, combines three of them in one instruction, and counts bits in another. */
#include "propagate/nine/kernel.h"

#ifdef __x86_64__

#define LANES_TARGET __attribute__((target("avx512vl,avx512bw,avx512bitalg")))
#include "propagate/nine/branch.h"
#include "propagate/nine/lanes_x86.h"
#include "propagate/nine/propagate.h"

LANES_INLINE Lanes lanes_count(Lanes sets) {
    return (Lanes)_mm256_popcnt_epi16((__m256i)sets);
}

const NineKernel *nine_kernel_avx512(void) {
    static const NineKernel kernel = {propagate, branch, write_grid};
    return __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
                   __builtin_cpu_supports("avx512bitalg")
               ? &kernel
               : NULL;
}

#else

const NineKernel *nine_kernel_avx512(void) {
    return NULL;
}

#endif
