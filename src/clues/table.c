/* The general clue, for rules of the setter's own: the cells hold one of the listed tuples. */
#include "network/lower.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const char *table_complete(int size, Clue *clue) {
    (void)size;
    return clue->number_count % clue->cell_count ? "has a tuple of the wrong length" : NULL;
}

static bool table_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int start = 0; start < clue->number_count; start += clue->cell_count) {
        int i = 0;
        while (i < clue->cell_count && grid[clue->cells[i]] == clue->numbers[start + i])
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

static void table_lower(Network *network, const Clue *clue) {
    const size_t length = (size_t)clue->cell_count;
    const size_t count = (size_t)clue->number_count / length;
    Tuple *tuples = memory_new(count, sizeof *tuples);
    if (!tuples) {
        network->arena.failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++)
        tuples[i] = (Tuple){clue->numbers + i * length, length};
    qsort(tuples, count, sizeof *tuples, by_values);
    lower_automaton(network, clue_cells(clue), narrow, &(Table){tuples, (State)count});
    free(tuples);
}

const ClueKind clue_table = {
    .key = "table",
    .word = "table",
    .noun = "table",
    .shape = SHAPE_SET,
    .has_numbers = true,
    .complete = table_complete,
    .holds = table_holds,
    .lower = table_lower,
};
