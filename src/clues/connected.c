/* Connected values: the cells that hold any of the listed values are one area, joined by edges.
 * There is at least one, and as many as the clue's number if it has one. */
#include "clues/common/areas.h"
#include "network/lower.h"
#include "puzzle/variables.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    if (!clue->listed_count)
        return "lists no values, expected some after a colon";
    for (int i = 1; i < clue->cell_count; i++)
        if (variables_group_of(puzzle, clue->cells[i]) !=
            variables_group_of(puzzle, clue->cells[0]))
            return "has cells that are not all on the grid or all in one group";
    return clue->value ? NULL : "has a size of 0";
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    (void)puzzle;
    return (Range){1, clue->cell_count};
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    bool is_in[MAX_CELLS] = {false};
    int count = 0;
    int last = NO_CELL;
    for (const Cell *cell = clue->cells; cell < clue->cells + clue->cell_count; cell++) {
        for (int i = 0; i < clue->listed_count; i++)
            is_in[*cell] |= grid[*cell] == clue->listed[i];
        count += is_in[*cell];
        last = is_in[*cell] ? *cell : last;
    }
    return count && (clue->value == NO_VALUE || count == clue->value) &&
           area_take(puzzle, is_in, last) == count;
}

static void lower(Network *network, const Clue *clue) {
    Candidates values = 0;
    for (int i = 0; i < clue->listed_count; i++)
        values |= candidates_of(clue->listed[i]);
    lower_connected(network, clue_cells(clue), values, clue->value == NO_VALUE ? 0 : clue->value);
}

const ClueKind clue_connected = {
    .key = "connectedvalues",
    .word = "connected",
    .noun = "connected area",
    .is_named_without_number = true,
    .meaning = "the cells with these values are joined by their edges",
    .look = {.glyph = GLYPH_OUTLINE, .label = "connected"},
    .shape = SHAPE_SET,
    .order = ORDER_ANY,
    .value_use = VALUE_OPTIONAL,
    .list = LIST_VALUES,
    .covers_grid = true,
    .reading = READS_IDENTITY,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
