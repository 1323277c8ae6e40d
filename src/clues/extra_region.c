/* An extra region: a cage that is shaded, and seldom has a sum. */
#include "clues/common/distinct_sum.h"

const ClueKind clue_extra_region = {
    .key = "extraregion",
    .word = "extraregion",
    .noun = "extra region",
    .meaning = "no value repeats",
    .look = {.glyph = GLYPH_SHADED},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .value_use = VALUE_OPTIONAL,
    .states_sum = true,
    .is_distinct = true,
    .is_common = true,
    .complete = distinct_sum_complete,
    .numbers_to_try = distinct_sum_range,
    .holds = distinct_sum_holds,
    .lower = distinct_sum_lower,
};
