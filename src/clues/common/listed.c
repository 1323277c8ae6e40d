#include "clues/common/listed.h"

#include "network/lower_counts.h"

const char *listed_complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    if (clue->listed_count > MAX_CLUE_CELLS)
        return "lists more than 4096 values";
    return clue->listed_count ? NULL : "lists no values";
}

bool listed_hold(const Clue *clue, const Value *grid, bool exactly) {
    int spare[MAX_VALUES + 1] = {0};
    for (int i = 0; i < clue->cell_count; i++)
        spare[grid[clue->cells[i]]]++;
    for (int i = 0; i < clue->listed_count; i++)
        spare[clue->listed[i]]--;
    for (int i = 0; i < clue->listed_count; i++)
        if (exactly ? spare[clue->listed[i]] != 0 : spare[clue->listed[i]] < 0)
            return false;
    return true;
}

void listed_lower(Network *network, const Clue *clue, bool exactly) {
    Quota quotas[MAX_VALUES];
    int count = 0;
    for (int value = 1; value <= network->puzzle->value_count; value++) {
        quotas[count] = (Quota){.values = candidates_of(value), .is_exact = exactly};
        for (int i = 0; i < clue->listed_count; i++)
            quotas[count].count += clue->listed[i] == value;
        count += quotas[count].count > 0;
    }
    lower_quotas(network, clue_cells(clue), quotas, count);
}
