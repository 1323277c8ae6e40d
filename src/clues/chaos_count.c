/* A chaos count: its cell counts those of the listed cells that are in the region of the first.
 * With no list, that is itself and the cells that touch it. */
#include "clues/common/areas.h"
#include "network/lower.h"

#include <stdlib.h>

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const int start = region_count_start(clue);
    int count = region_count_own(clue);
    for (int part = 1; part < clue->part_count; part++) {
        const Span listed = clue_part(clue, part);
        for (int i = 1; i < listed.count; i++)
            count += cells_share_region(puzzle, grid, start, listed.cells[i]);
    }
    const Position centre = canvas_position(&puzzle->canvas, start);
    for (int cell = 0; clue->part_count == 1 && cell < puzzle->canvas.cell_count; cell++) {
        const Position at = canvas_position(&puzzle->canvas, cell);
        count += cell != start && abs(at.row - centre.row) <= 1 &&
                 abs(at.column - centre.column) <= 1 &&
                 cells_share_region(puzzle, grid, start, cell);
    }
    return puzzle_number(puzzle, grid[clue->cells[0]]) == count;
}

static void lower(Network *network, const Clue *clue) {
    const Cell start = (Cell)region_count_start(clue);
    Cell cells[MAX_CLUE_CELLS];
    int count = 0;
    for (int part = 1; part < clue->part_count; part++) {
        const Span listed = clue_part(clue, part);
        for (int i = 1; i < listed.count; i++)
            cells[count++] = listed.cells[i];
    }
    for (int i = 0; clue->part_count == 1 && i < 9; i++) {
        const int cell = cell_offset(&network->puzzle->canvas, start, i / 3 - 1, i % 3 - 1);
        if (cell != NO_CELL && cell != start)
            cells[count++] = (Cell)cell;
    }
    lower_region_runs(network, (RegionRuns){.counter = clue->cells[0],
                                            .start = start,
                                            .cells = {cells, count},
                                            .arm_count = count,
                                            .extra = region_count_own(clue)});
}

const ClueKind clue_chaos_count = {
    .key = "chaoscount",
    .word = "chaoscount",
    .noun = "chaos count",
    .is_named_without_number = true,
    .meaning = "its value counts the cells of its region that are outlined, or else around it",
    .look = {.glyph = GLYPH_COUNTER},
    .shape = SHAPE_ARROW,
    .value_use = VALUE_OPTIONAL,
    .reads_regions = true,
    .usual_number = region_count_usual,
    .complete = region_count_complete,
    .numbers_to_try = region_count_numbers,
    .holds = holds,
    .lower = lower,
};
