/* Measures of how much some of a puzzle's clues look like a setter's work. A slip mostly makes them
 * worse, so a fix is weighed by how it changes them. Counts that are rarely 0 in one puzzle and
 * common in another are taken as logarithms: the first exception says the most. */
#ifndef FIXES_TRAITS_H
#define FIXES_TRAITS_H

#include "puzzle/puzzle.h"

/* Each has a COST_OF_ in tuning.h. */
#define FOR_EACH_TRAIT(TRAIT)                                                                      \
    TRAIT(UNNAMED_KIND)                                                                            \
    TRAIT(FREQUENT_KIND)                                                                           \
    TRAIT(VARIED_LENGTHS)                                                                          \
    TRAIT(VARIED_NUMBERS)                                                                          \
    TRAIT(UNUSUAL_NUMBERS)                                                                         \
    TRAIT(SYMMETRIC_SHAPES)                                                                        \
    TRAIT(UNMIRRORED_CELLS)                                                                        \
    TRAIT(OVERLAPPING_LINES)                                                                       \
    TRAIT(OVERLAPPING_SETS)                                                                        \
    TRAIT(TOUCHING_DOTS)                                                                           \
    TRAIT(GAPS)                                                                                    \
    TRAIT(LOOSE_PIECES)                                                                            \
    TRAIT(BENDS)                                                                                   \
    TRAIT(SHARP_BENDS)                                                                             \
    TRAIT(DIAGONAL_STEPS)

typedef enum {
#define NAME_TRAIT(name) TRAIT_##name,
    FOR_EACH_TRAIT(NAME_TRAIT)
#undef NAME_TRAIT
        TRAIT_COUNT
} Trait;

typedef struct {
    double of[TRAIT_COUNT];
} Traits;

/* Whether two kinds are drawn among each other, as all lines are, and all dots. */
bool kinds_share_a_layer(const ClueKind *a, const ClueKind *b);

/* Each adds the traits, times `sign`: of the clues of a kind, of all in its layer, of the regions.
 */
void traits_add_kind(Traits *traits, const Puzzle *puzzle, const ClueKind *kind, int sign);
void traits_add_layer(Traits *traits, const Puzzle *puzzle, const ClueKind *kind, int sign);
void traits_add_regions(Traits *traits, const Puzzle *puzzle, int sign);

#endif
