/* Renban lines: distinct consecutive values in any order. A cell that the line visits twice, as
 * where a loop closes, counts once. */
#include "network/lower.h"

static bool line_holds(Span line, const Value *grid) {
    int cell_of[MAX_SIZE + 1];
    Candidates values = 0;
    for (int i = 0; i < line.count; i++) {
        const int value = grid[line.cells[i]];
        if (candidates_has(values, value) && cell_of[value] != line.cells[i])
            return false;
        cell_of[value] = line.cells[i];
        values |= candidates_of(value);
    }
    const int lowest = candidates_lowest(values);
    return values == (candidates_up_to(lowest + candidates_count(values) - 1) &
                      ~candidates_up_to(lowest - 1));
}

static bool renban_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int part = 0; part < clue->part_count; part++)
        if (!line_holds(clue_part(clue, part), grid))
            return false;
    return true;
}

static void lower_line(Network *network, Span line) {
    bool seen[MAX_CELLS] = {false};
    Cell cells[MAX_CLUE_CELLS];
    int count = 0;
    for (int i = 0; i < line.count; i++) {
        if (!seen[line.cells[i]])
            cells[count++] = line.cells[i];
        seen[line.cells[i]] = true;
    }
    Candidates runs[MAX_SIZE];
    int run_count = 0;
    for (; run_count + count <= network->puzzle->size && run_count < MAX_SIZE; run_count++)
        runs[run_count] = candidates_up_to(count) << run_count;
    lower_sets(network, (Span){cells, count}, runs, run_count);
}

static void renban_lower(Network *network, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++)
        lower_line(network, clue_part(clue, part));
}

const ClueKind clue_renban = {
    .key = "renban",
    .word = "renban",
    .noun = "renban line",
    .shape = SHAPE_LINES,
    .holds = renban_holds,
    .lower = renban_lower,
};
