/* A sum line: it can be cut into stretches that each add up to its number. One that ends on its
 * first cell is a loop, where a stretch may run through that cell. */
#include "clues/common/lines.h"
#include "network/lower_counts.h"

static const char *complete(const Puzzle *puzzle, Clue *clue) {
    (void)puzzle;
    return clue->value ? NULL : "has a sum of 0, expected 1 or more";
}

static Range numbers_to_try(const Puzzle *puzzle, const Clue *clue) {
    return (Range){1, clue->cell_count * puzzle_highest(puzzle)};
}

/* Whether a stretch can begin at `start`, going once round `count` cells. */
static bool divides(const Puzzle *puzzle, Span cells, int start, int sum, const Value *grid) {
    int running = 0;
    for (int i = 0; i < cells.count && running <= sum; i++) {
        running += puzzle_number(puzzle, grid[cells.cells[(start + i) % cells.count]]);
        running = running == sum ? 0 : running;
    }
    return running == 0;
}

static bool line_holds(const Puzzle *puzzle, const Clue *clue, Span line, const Value *grid) {
    const Span loop = {line.cells, line.count - 1};
    if (!loop.count || line.cells[0] != line.cells[loop.count])
        return divides(puzzle, line, 0, clue->value, grid);
    for (int start = 0; start < loop.count; start++)
        if (divides(puzzle, loop, start, clue->value, grid))
            return span_sum(puzzle, loop, grid) > 0;
    return false;
}

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    return lines_hold(puzzle, clue, grid, line_holds);
}

typedef struct {
    const Puzzle *puzzle;
    Span cells;
    int sum;
    int carried; /* from the end of a loop into its first stretch */
} Stretches;

/* The state is the sum of the open stretch. */
static State add_to_stretch(const void *context, int position, State state, int value) {
    const Stretches *line = context;
    const State total = (position ? state : line->carried) + puzzle_number(line->puzzle, value);
    const bool is_last = position == line->cells.count - 1;
    return total > line->sum || (is_last && total % line->sum != line->carried) ? REJECT
                                                                                : total % line->sum;
}

static void lower_carrying(Network *network, const void *context, int carried) {
    Stretches line = *(const Stretches *)context;
    line.carried = carried;
    lower_automaton(network, line.cells, add_to_stretch, &line);
}

static void lower(Network *network, const Clue *clue) {
    const Puzzle *puzzle = network->puzzle;
    for (int part = 0; part < clue->part_count; part++) {
        Stretches line = {.puzzle = puzzle, .cells = clue_part(clue, part), .sum = clue->value};
        if (line.cells.count == 1 ||
            line.cells.cells[0] != line.cells.cells[line.cells.count - 1]) {
            lower_carrying(network, &line, 0);
        } else if (line.sum > --line.cells.count * puzzle_highest(puzzle)) {
            lower_contradiction(network, line.cells.cells[0]);
        } else {
            lower_choice(network, line.sum, lower_carrying, &line);
            /* Zeros alone would carry any sum round. */
            if (puzzle->lowest == 0)
                lower_quotas(network, line.cells, &(Quota){.values = ~(Candidates)1, .count = 1},
                             1);
        }
    }
}

const ClueKind clue_sumline = {
    .key = "sumline",
    .word = "sumline",
    .noun = "sum line",
    .meaning = "can be cut into stretches that each have this sum",
    .look = {.glyph = GLYPH_NARROW_LINE,
             .label = "sum",
             .colour = "#b5c97a",
             .width = 10,
             .stripe_width = 2,
             .stripe_dashes = "2 6"},
    .shape = SHAPE_LINES,
    .order = ORDER_REVERSIBLE,
    .value_use = VALUE_REQUIRED,
    .complete = complete,
    .numbers_to_try = numbers_to_try,
    .holds = holds,
    .lower = lower,
};
