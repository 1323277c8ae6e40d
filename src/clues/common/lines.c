#include "clues/common/lines.h"

bool lines_hold(const Puzzle *puzzle, const Clue *clue, const Value *grid, LineTest *test) {
    for (int part = 0; part < clue->part_count; part++)
        if (!test(puzzle, clue, clue_part(clue, part), grid))
            return false;
    return true;
}

bool lines_fall_short(const Clue *clue, int fewest) {
    for (int part = 0; part < clue->part_count; part++)
        if (clue->part_lengths[part] < fewest)
            return true;
    return false;
}

Span line_without_repeats(Span line, Cell *cells) {
    bool seen[MAX_CELLS] = {false};
    int count = 0;
    for (int i = 0; i < line.count; i++) {
        if (!seen[line.cells[i]])
            cells[count++] = line.cells[i];
        seen[line.cells[i]] = true;
    }
    return (Span){cells, count};
}

void lines_lower(Network *network, const Clue *clue, void (*lower)(Network *network, Span line)) {
    for (int part = 0; part < clue->part_count; part++)
        lower(network, clue_part(clue, part));
}

void lines_lower_steps(Network *network, const Clue *clue, Relation step) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 1; i < line.count; i++)
            lower_pair(network, step, line.cells[i - 1], line.cells[i]);
    }
}
