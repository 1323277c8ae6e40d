/* A killer cage: no repeat, and the sum if there is one. */
#include "clues/common/distinct_sum.h"

const ClueKind clue_cage = {
    .key = "killercage",
    .word = "cage",
    .noun = "cage",
    .meaning = "different values with this sum",
    .look = {.glyph = GLYPH_CAGE},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .value_use = VALUE_OPTIONAL,
    .states_sum = true,
    .is_distinct = true,
    .tiles = true,
    .is_common = true,
    .complete = distinct_sum_complete,
    .numbers_to_try = distinct_sum_range,
    .holds = distinct_sum_holds,
    .lower = distinct_sum_lower,
};
