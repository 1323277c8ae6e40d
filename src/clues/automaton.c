/* An automaton accepts the values along all the lines, with a break between each line and the next.
 */
#include "clues/own/machines.h"

static bool holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    return machine_accepts(machine_of(clue), clue->cells, clue->part_lengths, clue->part_count,
                           grid);
}

static void lower(Network *network, const Clue *clue) {
    lower_machine(network, machine_of(clue), clue_cells(clue), clue->part_lengths,
                  clue->part_count);
}

const ClueKind clue_automaton = {
    .key = "automaton",
    .word = "automaton",
    .noun = "automaton",
    .meaning = "the setter's automaton accepts its values, in order",
    .look = {.glyph = GLYPH_POINTER, .label = "state", .colour = "#5f7fb0", .width = 4},
    .shape = SHAPE_LINES,
    .compile = machine_from_statements,
    .example = "start a; accept b; a -> a on any /; a -> b on 3; b -> b on any /",
    .holds = holds,
    .lower = lower,
};
