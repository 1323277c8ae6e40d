/* The values along each line match a regular expression. */
#include "clues/own/machines.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        if (!machine_accepts(machine_of(clue), line.cells, &line.count, 1, grid))
            return false;
    }
    return true;
}

static void lower(Network *network, const Clue *clue) {
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        lower_machine(network, machine_of(clue), line, &line.count, 1);
    }
}

const ClueKind clue_regex = {
    .key = "regex",
    .word = "regex",
    .noun = "pattern line",
    .meaning = "its values, in order, match the setter's pattern",
    .look = {.glyph = GLYPH_POINTER, .label = "regex", .colour = "#3f8f86", .width = 4},
    .shape = SHAPE_LINES,
    .compile = machine_from_pattern,
    .example = ".*3.?|[^3]{2}",
    .holds = holds,
    .lower = lower,
};
