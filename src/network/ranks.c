#include "network/ranks.h"

bool ranks_fit(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    return !puzzle->is_raw && canvas->grid_count == 1 && canvas->rows == puzzle->value_count &&
           canvas->columns == puzzle->value_count;
}

Entry entry_at(const Puzzle *puzzle, int index) {
    const int size = puzzle->value_count;
    const int line = index / SIDES;
    const Entry forwards = index % 2 ? (Entry){line, size} : (Entry){line * size, 1};
    return index % SIDES < 2 ? forwards
                             : (Entry){forwards.start + (size - 1) * forwards.step, -forwards.step};
}

int entries_compare(const Puzzle *puzzle, Entry a, Entry b, const Value *grid) {
    int difference = 0;
    for (int i = 0; i < puzzle->value_count && !difference; i++)
        difference = grid[a.start + i * a.step] - grid[b.start + i * b.step];
    return difference;
}

Cell ranks_cell(const Network *network, int side, int line, int depth) {
    const Layout *layout = network->layout;
    const Span cells = layout_unit_cells(layout, side / 2 * layout->row_count + line);
    return cells.cells[side % 2 ? cells.count - 1 - depth : depth];
}

/* While they are tied, the state is the first entry's value, or 0 before that is read. */
State ranks_compare(State state, int value, bool is_last, unsigned outcomes) {
    if (state <= 0)
        return state == COMPARED ? COMPARED : value;
    const Outcome outcome = value < state ? IS_LESS : value > state ? IS_GREATER : IS_TIED;
    if (outcome == IS_TIED && !is_last)
        return 0;
    return outcomes & outcome ? COMPARED : REJECT;
}
