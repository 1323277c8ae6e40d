/* The table of the functions that list each slip's neighbours. */
#include "fixes/neighbours/lister.h"

static const struct {
    void (*for_clue)(const Lister *lister, int index);
    void (*for_puzzle)(const Lister *lister);
} slips[SLIP_COUNT] = {
#define EACH_CLUE for_clue
#define WHOLE for_puzzle
#define SLIP(name, scope, list) {.scope = (list)},
#include "fixes/slips.def"
#undef SLIP
};

void lister_run(const Lister *lister, const int *first_clues, int count) {
    const Slip slip = lister->slip;
    /* Nothing else can mend such a puzzle. */
    if (lister->puzzle->has_uneven_regions && slip != SLIP_WRONG_REGION &&
        slip != SLIP_WRONG_REGIONS)
        return;
    if (slips[slip].for_puzzle) {
        slips[slip].for_puzzle(lister);
        return;
    }
    for (int i = 0; i < count; i++)
        slips[slip].for_clue(lister, first_clues[i]);
    for (int index = 0, next = 0; index < lister->puzzle->clue_count; index++) {
        if (next < count && first_clues[next] == index)
            next++;
        else
            slips[slip].for_clue(lister, index);
    }
}
