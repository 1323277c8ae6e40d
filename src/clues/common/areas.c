#include "clues/common/areas.h"

#include "puzzle/variables.h"

int area_take(const Puzzle *puzzle, bool *is_marked, int start) {
    static const Position steps[] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    Cell reached[MAX_CELLS];
    int count = 0;
    reached[count++] = (Cell)start;
    is_marked[start] = false;
    for (int i = 0; i < count; i++) {
        for (int way = 0; way < 4; way++) {
            const int next = variable_offset(puzzle, reached[i], steps[way].row, steps[way].column);
            if (next != NO_CELL && is_marked[next]) {
                is_marked[next] = false;
                reached[count++] = (Cell)next;
            }
        }
    }
    return count;
}

bool cells_share_region(const Puzzle *puzzle, const Value *grid, int a, int b) {
    const Value *labels = grid + region_variables(puzzle)->first;
    return labels[a] == labels[b];
}

const char *region_count_complete(const Puzzle *puzzle, Clue *clue) {
    if (!region_variables(puzzle))
        return "needs a chaos construction to be stated before it";
    if (clue->value > 1)
        return "has a number above 1, expected 1 to leave its own cell out of the count";
    if (clue->part_lengths[0] != 1)
        return "has several cells that count, expected one";
    for (int i = clue->part_count > 1; i < clue->cell_count; i++)
        if (clue->cells[i] >= puzzle->canvas.cell_count)
            return "counts a variable, expected cells of the grid";
    for (int part = 2; part < clue->part_count; part++)
        if (clue_part(clue, part).cells[0] != region_count_start(clue))
            return "has parts that start in different cells";
    return NULL;
}

int region_count_usual(const Puzzle *puzzle) {
    (void)puzzle;
    return 0;
}

Range region_count_numbers(const Puzzle *puzzle, const Clue *clue) {
    (void)puzzle;
    (void)clue;
    return (Range){0, 1};
}
