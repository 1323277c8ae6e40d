/* The general clue, for rules of the setter's own: the cells hold one of the listed tuples. */
#include "network/lower.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int start = 0; start < clue->listed_count; start += clue->cell_count) {
        int i = 0;
        while (i < clue->cell_count && grid[clue->cells[i]] == clue->listed[start + i])
            i++;
        if (i == clue->cell_count)
            return true;
    }
    return false;
}

typedef struct {
    const Value *values;
    size_t length;
} Tuple;

typedef struct {
    const Tuple *tuples; /* sorted */
    State count;
} Table;

static int by_values(const void *left, const void *right) {
    const Tuple *a = left;
    const Tuple *b = right;
    return memcmp(a->values, b->values, a->length);
}

/* The state is the first tuple that starts with the values read so far. */
static State narrow(const void *context, int position, State first, int value) {
    const Table *table = context;
    for (State i = first; i < table->count; i++) {
        const Value *values = table->tuples[i].values;
        if (memcmp(values, table->tuples[first].values, (size_t)position) != 0)
            break;
        if (values[position] == value)
            return i;
    }
    return REJECT;
}

static void lower(Network *network, const Clue *clue) {
    const size_t length = (size_t)clue->cell_count;
    const size_t count = (size_t)clue->listed_count / length;
    Tuple *tuples = memory_new(count, sizeof *tuples);
    if (!tuples) {
        network->arena.failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++)
        tuples[i] = (Tuple){clue->listed + i * length, length};
    qsort(tuples, count, sizeof *tuples, by_values);
    lower_automaton(network, clue_cells(clue), narrow, &(Table){tuples, (State)count});
    free(tuples);
}

const ClueKind clue_table = {
    .key = "table",
    .word = "table",
    .noun = "table",
    .meaning = "holds one of the combinations that the setter listed",
    .look = {.glyph = GLYPH_OUTLINE},
    .shape = SHAPE_SET,
    .list = LIST_TUPLES,
    .reading = READS_IDENTITY,
    .holds = holds,
    .lower = lower,
};
