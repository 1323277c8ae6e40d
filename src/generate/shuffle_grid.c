/* Large grids are too hard to fill by search, so a regular one is shuffled instead. Two rows of one
 * band can trade their values in a column without harm to the column or the box. That leaves one
 * value twice in a row, which a trade in another column mends, and so on until the cycle closes.
 * Two columns of one stack can do the same. */
#include "base/tuning.h"
#include "generate/fill.h"

static void trade_cycle(Value *one, Value *other, int step, int start) {
    const Value lost = one[start * step];
    for (int at = start;;) {
        const Value gained = other[at * step];
        other[at * step] = one[at * step];
        one[at * step] = gained;
        if (gained == lost)
            return;
        int twin = 0;
        while (twin == at || one[twin * step] != gained)
            twin++;
        at = twin;
    }
}

void shuffle_grid(const Puzzle *puzzle, Random *random, Value *grid) {
    const int size = puzzle->value_count;
    const int height = puzzle->box_height ? puzzle->box_height : size;
    const int width = puzzle->box_width ? puzzle->box_width : size;
    int values[MAX_VALUES];
    for (int i = 0; i < size; i++)
        values[i] = i + 1;
    random_shuffle(random, values, size);
    for (int row = 0; row < size; row++) {
        const int shift = row % height * (size / height) + row / height;
        for (int column = 0; column < size; column++)
            grid[row * size + column] = (Value)values[(shift + column) % size];
    }
    for (int i = 0; i < TRADES_PER_CELL * puzzle->cell_count; i++) {
        const bool rows = i % 2;
        const int span = rows ? height : width;
        const int between = rows ? size : 1;
        const int line = random_below(random, size);
        const int other = line - line % span + random_below(random, span);
        trade_cycle(grid + line * between, grid + other * between, rows ? 1 : size,
                    random_below(random, size));
    }
}
