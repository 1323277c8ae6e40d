#include "clues/common/subsets.h"

#include "base/memory.h"

#include <stdlib.h>

typedef struct {
    Network *network;
    const Clue *clue;
    SubsetTest *test;
    Candidates *sets;
    size_t capacity;
    int count;
} Subsets;

static void keep(Subsets *subsets, Candidates set) {
    Candidates *sets =
        memory_reserve(subsets->sets, &subsets->capacity, (size_t)subsets->count + 1, sizeof *sets);
    subsets->network->arena.failed |= !sets;
    if (!sets)
        return;
    subsets->sets = sets;
    sets[subsets->count++] = set;
}

/* Adds `missing` values, of which none is above `highest`. */
static void extend(Subsets *subsets, Candidates chosen, int highest, int missing) {
    const Puzzle *puzzle = subsets->network->puzzle;
    if (missing == 0)
        keep(subsets, chosen);
    for (int value = highest; missing > 0 && value >= missing; value--) {
        const Candidates larger = chosen | candidates_of(value);
        if (!lower_charge(subsets->network, (size_t)puzzle->value_count))
            return;
        if (subsets->test(puzzle, subsets->clue, larger))
            extend(subsets, larger, value - 1, missing - 1);
    }
}

void subsets_lower(Network *network, const Clue *clue, Span span, SubsetTest *test) {
    Subsets subsets = {.network = network, .clue = clue, .test = test};
    extend(&subsets, 0, network->puzzle->value_count, span.count);
    lower_sets(network, span, subsets.sets, subsets.count);
    free(subsets.sets);
}
