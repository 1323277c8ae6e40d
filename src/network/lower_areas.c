/* The primitives that speak of areas and regions. */
#include "network/lower.h"

#include "puzzle/variables.h"

#include <assert.h>

/* `places` has each cell's place in the span plus 1, or 0. */
static const Sides *find_sides(Network *network, Span span, const int16_t *places) {
    static const Move moves[SIDE_COUNT] = {
        [SIDE_UP] = {-1, 0}, [SIDE_LEFT] = {0, -1}, [SIDE_RIGHT] = {0, 1}, [SIDE_DOWN] = {1, 0}};
    Sides *sides = arena_new(&network->arena, (size_t)span.count, sizeof *sides);
    for (int i = 0; sides && i < span.count; i++) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            const int other = variable_offset(network->puzzle, span.cells[i], moves[side].rows,
                                              moves[side].columns);
            sides[i].at[side] = (int16_t)(other == NO_CELL ? NO_CELL : places[other] - 1);
        }
    }
    return sides;
}

void lower_connected(Network *network, Span span, Candidates values, int size) {
    if (!lower_charge(network, (size_t)span.count * SIDE_COUNT))
        return;
    if (size > span.count) {
        lower_contradiction(network, span.cells[0]);
        return;
    }
    int16_t places[MAX_CELLS] = {0};
    Cell cells[MAX_CELLS];
    for (int i = 0; i < span.count; i++)
        places[span.cells[i]] = 1;
    Span rising = {cells, 0};
    for (int cell = 0; cell < network->puzzle->cell_count; cell++) {
        if (places[cell]) {
            cells[rising.count++] = (Cell)cell;
            places[cell] = (int16_t)rising.count;
        }
    }
    const Connected connected = {find_sides(network, rising, places), values, size};
    lower_add(network, (Constraint){.kind = CONSTRAINT_CONNECTED, .connected = connected}, rising);
}

void lower_division(Network *network, int size) {
    const Puzzle *puzzle = network->puzzle;
    const int count = puzzle->canvas.cell_count;
    const int first_label = region_variables(puzzle)->first;
    if (!lower_charge(network, (size_t)count * SIDE_COUNT))
        return;
    assert(count % size == 0 && count / size <= puzzle->value_count && size <= puzzle->value_count);
    int16_t places[MAX_CELLS] = {0};
    Cell cells[MAX_CELLS];
    for (int cell = 0; cell < count; cell++) {
        cells[cell] = (Cell)cell;
        cells[count + cell] = (Cell)(first_label + cell);
        places[cell] = (int16_t)(cell + 1);
    }
    const Division division = {find_sides(network, (Span){cells, count}, places), size};
    lower_add(network, (Constraint){.kind = CONSTRAINT_DIVISION, .division = division},
              (Span){cells, 2 * count});
}

void lower_region_runs(Network *network, RegionRuns runs) {
    const int first_label = region_variables(network->puzzle)->first;
    int *lengths = arena_new(&network->arena, (size_t)runs.arm_count + 1, sizeof *lengths);
    for (int arm = 0; lengths && arm < runs.arm_count; arm++)
        lengths[arm] = runs.lengths ? runs.lengths[arm] : 1;
    Cell cells[MAX_CLUE_CELLS + 2] = {runs.counter, (Cell)(first_label + runs.start)};
    for (int i = 0; i < runs.cells.count; i++)
        cells[2 + i] = (Cell)(first_label + runs.cells.cells[i]);
    const Runs stated = {lengths, runs.arm_count, puzzle_value(network->puzzle, runs.extra)};
    lower_add(network, (Constraint){.kind = CONSTRAINT_RUNS, .runs = stated},
              (Span){cells, 2 + runs.cells.count});
}
