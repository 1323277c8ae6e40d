/* Doppelganger: in a grid of N by N with the numbers 0 to N, each row, column and box has a 0 and
 * so lacks one other number. No two rows lack the same, nor two columns, nor two boxes, nor the
 * three that meet at a 0. Groups of variables with certain names, if there are any, hold what they
 * lack. */
#include "network/lower_counts.h"
#include "puzzle/regions.h"
#include "puzzle/variables.h"

#include <string.h>

enum { FAMILIES = 3, ZERO = 1 };

/* For the rows, columns or boxes. The names are those of the Interactive Sudoku Solver, which draws
 * what the rows lack as a column. */
static const VariableGroup *variables_for(const Puzzle *puzzle, int family) {
    static const char *const names[FAMILIES] = {"DGC", "DGR", "DGB"};
    const VariableGroup *group = variables_named(puzzle, names[family], (int)strlen(names[family]));
    return group && group->count == puzzle->canvas.rows ? group : NULL;
}

static int family_count(const Puzzle *puzzle) {
    return puzzle->box_height ? FAMILIES : FAMILIES - 1;
}

static bool fits(const Puzzle *puzzle, cluecore_error **error) {
    const Canvas *canvas = &puzzle->canvas;
    const int size = puzzle->value_count - 1;
    return (!puzzle->is_raw && puzzle->lowest == 0 && canvas->grid_count == 1 &&
            canvas->rows == size && canvas->columns == size &&
            (!puzzle->box_height || puzzle->region_size == size)) ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "the doppelganger rule needs one grid of N by N with the values 0 to N, and "
                     "any boxes of N cells");
}

static int unit_of(const Puzzle *puzzle, int family, int cell) {
    const Position at = canvas_position(&puzzle->canvas, cell);
    return family == 0   ? at.row
           : family == 1 ? at.column
                         : regions_box_at(puzzle, at.row, at.column);
}

static int broken_at(const Puzzle *puzzle, const Value *grid) {
    const int size = puzzle->canvas.rows;
    Candidates held[FAMILIES][MAX_SIDE] = {{0}};
    for (int family = 0; family < family_count(puzzle); family++)
        for (int cell = 0; cell < size * size; cell++)
            held[family][unit_of(puzzle, family, cell)] |= candidates_of(grid[cell]);
    for (int cell = 0; cell < size * size; cell++) {
        for (int family = 0; family < family_count(puzzle); family++) {
            const int unit = unit_of(puzzle, family, cell);
            const Candidates own = held[family][unit];
            const VariableGroup *group = variables_for(puzzle, family);
            bool is_broken = !candidates_has(own, ZERO);
            for (int other = 0; other < unit; other++)
                is_broken |= held[family][other] == own;
            for (int other = 0; grid[cell] == ZERO && other < family; other++)
                is_broken |= held[other][unit_of(puzzle, other, cell)] == own;
            if (is_broken)
                return cell;
            if (group && candidates_has(own, grid[group->first + unit]))
                return group->first + unit;
        }
    }
    return NO_CELL;
}

/* Reads a cell and then what its units lack, which must differ if it is 0. The state is the set of
 * those so far, less the 0 that none of them is. */
static State differ_at_zero(const void *context, int position, State state, int value) {
    enum { FREE = 1 };
    (void)context;
    if (position == 0 || state == FREE)
        return position == 0 && value == ZERO ? 0 : FREE;
    const State latest = state % (MAX_VALUES + 1);
    if (value == ZERO || value == latest || value == state / (MAX_VALUES + 1))
        return REJECT;
    return latest * (MAX_VALUES + 1) + value;
}

typedef struct {
    int value;
    int size;
} Absence;

/* Reads a cell and then its units. If the cell is 0, at most one of them lacks the value. */
static State lack_once(const void *context, int position, State state, int value) {
    enum { SEEN = 1, LACKED = 2, FREE = 4 };
    const Absence *absence = context;
    if (position == 0 || state == FREE)
        return position == 0 && value == ZERO ? 0 : FREE;
    state |= value == absence->value ? SEEN : 0;
    if (position % absence->size)
        return state;
    return state == LACKED ? REJECT : state == SEEN ? 0 : LACKED;
}

static void lower_family(Network *network, int family) {
    const int size = network->puzzle->canvas.rows;
    const VariableGroup *group = variables_for(network->puzzle, family);
    Cell lacked[MAX_SIDE];
    for (int i = 0; i < size; i++) {
        const Span unit = layout_unit_cells(network->layout, family * size + i);
        if (!group) {
            lower_quotas(network, unit, &(Quota){candidates_of(ZERO), 1, true}, 1);
            continue;
        }
        Cell cells[MAX_VALUES];
        memcpy(cells, unit.cells, (size_t)size * sizeof *cells);
        cells[size] = lacked[i] = (Cell)(group->first + i);
        lower_distinct(network, (Span){cells, size + 1});
        lower_domain(network, lacked[i], ~candidates_of(ZERO));
    }
    if (group)
        lower_sets(network, (Span){lacked, size}, &(Candidates){candidates_up_to(size) << 1}, 1);
}

static void lower_with_variables(Network *network) {
    const Puzzle *puzzle = network->puzzle;
    const int families = family_count(puzzle);
    const Diagram diagram = lower_unroll(network, 1 + families, differ_at_zero, NULL);
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        Cell cells[1 + FAMILIES] = {(Cell)cell};
        for (int family = 0; family < families; family++)
            cells[1 + family] =
                (Cell)(variables_for(puzzle, family)->first +
                       network->layout->of_cell[cell].units[family] % puzzle->canvas.rows);
        lower_diagram(network, diagram, (Span){cells, 1 + families});
    }
}

/* A value that just one unit of each family lacks is in the grid N - 1 times. */
static void lower_value(Network *network, int value) {
    const Layout *layout = network->layout;
    const int size = network->puzzle->canvas.rows;
    const int length = 1 + family_count(network->puzzle) * size;
    const Diagram diagram = lower_unroll(network, length, lack_once, &(Absence){value, size});
    Cell all[MAX_CELLS];
    for (int cell = 0; cell < size * size; cell++) {
        Cell cells[1 + FAMILIES * MAX_SIDE] = {(Cell)cell};
        for (int i = 0; i < length - 1; i++)
            cells[1 + i] = layout->units[layout->of_cell[cell].units[i / size]].cells[i % size];
        lower_diagram(network, diagram, (Span){cells, length});
        all[cell] = (Cell)cell;
    }
    lower_quotas(network, (Span){all, size * size}, &(Quota){candidates_of(value), size - 1, true},
                 1);
}

static void lower(Network *network) {
    const Puzzle *puzzle = network->puzzle;
    bool has_variables = true;
    for (int family = 0; family < family_count(puzzle); family++) {
        lower_family(network, family);
        has_variables = has_variables && variables_for(puzzle, family);
    }
    if (has_variables)
        lower_with_variables(network);
    for (int value = ZERO + 1; !has_variables && value <= puzzle->value_count; value++)
        lower_value(network, value);
}

const RuleKind rule_doppelganger = {
    .word = "doppelganger",
    .phrase = "the doppelganger rule",
    .meaning = "each unit has a 0 and lacks another value than its like, or than those that meet "
               "it at the 0",
    .cues = "doppelg|pelg",
    .fits = fits,
    .broken_at = broken_at,
    .lower = lower,
};
