#include "clues/common/cycle.h"

/* Each later cell agrees with one of the first, so only those need to differ. */
static void lower_line(Network *network, Span line, int period, Relation differ, Relation agree) {
    const int first_round = line.count < period ? line.count : period;
    if (first_round > network->puzzle->value_count) {
        lower_contradiction(network, line.cells[0]);
        return;
    }
    if (!lower_charge(network, (size_t)(first_round * first_round + line.count) *
                                   (size_t)network->puzzle->value_count))
        return;
    for (int i = 1; i < first_round; i++)
        for (int before = 0; before < i; before++)
            lower_pair(network, differ, line.cells[before], line.cells[i]);
    for (int i = period; i < line.count; i++)
        lower_pair(network, agree, line.cells[i - period], line.cells[i]);
}

void cycle_lower(Network *network, const Clue *clue, int period, Relation differ, Relation agree) {
    for (int part = 0; part < clue->part_count; part++)
        lower_line(network, clue_part(clue, part), period, differ, agree);
}
