/* The operations of lanes.h that AVX2 and AVX-512 do alike. */
#ifndef PROPAGATE_NINE_LANES_X86_H
#define PROPAGATE_NINE_LANES_X86_H

#include "propagate/nine/lanes.h"

#include <immintrin.h>

/* A band is 64 bits wide, which is what the padding is for. */
LANES_INLINE Lanes lanes_rotate(Lanes lanes, Direction direction, int steps) {
    if (direction == STACKS)
        return (Lanes)(steps == 1
                           ? _mm256_permute4x64_epi64((__m256i)lanes, _MM_SHUFFLE(3, 0, 2, 1))
                           : _mm256_permute4x64_epi64((__m256i)lanes, _MM_SHUFFLE(3, 1, 0, 2)));
    const Lanes from = steps == 1 ? (Lanes){1, 2, 0, 3, 5, 6, 4, 7, 1, 2, 0, 3, 5, 6, 4, 7}
                                  : (Lanes){2, 0, 1, 3, 6, 4, 5, 7, 2, 0, 1, 3, 6, 4, 5, 7};
    /* Lane n is bytes 2n and 2n + 1 of its half. */
    return (Lanes)_mm256_shuffle_epi8((__m256i)lanes, (__m256i)(from * 0x0202 + 0x0100));
}

LANES_INLINE Lanes lanes_where(Lanes test, Lanes lanes) {
    return (Lanes)_mm256_sign_epi16((__m256i)lanes, (__m256i)test);
}

LANES_INLINE bool lanes_intersect(Lanes a, Lanes b) {
    return !_mm256_testz_si256((__m256i)a, (__m256i)b);
}

LANES_INLINE unsigned lanes_least(Lanes a, Lanes b) {
    const __m256i sixteen = _mm256_min_epu16((__m256i)a, (__m256i)b);
    const __m128i eight =
        _mm_min_epu16(_mm256_castsi256_si128(sixteen), _mm256_extracti128_si256(sixteen, 1));
    return (uint16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(eight));
}

#endif
