/* A chaos arrow: its cell counts the cells along its arms, up to where each leaves the region that
 * they start in. With no arms, it looks along its row and column, both ways. */
#include "clues/common/areas.h"
#include "network/lower.h"

static const Move ways[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

static int step(const Puzzle *puzzle, int cell, int way) {
    return cell_offset(&puzzle->canvas, cell, ways[way].rows, ways[way].columns);
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    const int start = region_count_start(clue);
    int count = region_count_own(clue);
    for (int part = 1; part < clue->part_count; part++) {
        const Span arm = clue_part(clue, part);
        for (int i = 1; i < arm.count && cells_share_region(puzzle, grid, start, arm.cells[i]); i++)
            count++;
    }
    for (int way = 0; clue->part_count == 1 && way < 4; way++)
        for (int cell = step(puzzle, start, way);
             cell != NO_CELL && cells_share_region(puzzle, grid, start, cell);
             cell = step(puzzle, cell, way))
            count++;
    return puzzle_number(puzzle, grid[clue->cells[0]]) == count;
}

static void lower(Network *network, const Clue *clue) {
    Cell cells[MAX_CLUE_CELLS];
    int lengths[MAX_CLUE_CELLS] = {0};
    RegionRuns runs = {.counter = clue->cells[0],
                       .start = (Cell)region_count_start(clue),
                       .cells = {cells, 0},
                       .lengths = lengths,
                       .arm_count = clue->part_count > 1 ? clue->part_count - 1 : 4,
                       .extra = region_count_own(clue)};
    for (int arm = 0; arm < runs.arm_count; arm++) {
        const int before = runs.cells.count;
        if (clue->part_count > 1) {
            const Span typed = clue_part(clue, arm + 1);
            for (int i = 1; i < typed.count; i++)
                cells[runs.cells.count++] = typed.cells[i];
        } else {
            for (int cell = runs.start; (cell = step(network->puzzle, cell, arm)) != NO_CELL;)
                cells[runs.cells.count++] = (Cell)cell;
        }
        lengths[arm] = runs.cells.count - before;
    }
    lower_region_runs(network, runs);
}

const ClueKind clue_chaos_arrow = {
    .key = "chaosarrow",
    .word = "chaosarrow",
    .noun = "chaos arrow",
    .is_named_without_number = true,
    .meaning = "its value counts the cells of its region that it sees along the arrows",
    .look = {.glyph = GLYPH_COMPASS},
    .shape = SHAPE_ARROW,
    .value_use = VALUE_OPTIONAL,
    .reads_regions = true,
    .usual_number = region_count_usual,
    .complete = region_count_complete,
    .numbers_to_try = region_count_numbers,
    .holds = holds,
    .lower = lower,
};
