/* Lines that bind each cell to the next: thermometers and whispers. */
#include "network/lower.h"

#include <stdlib.h>

static bool steps_hold(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 1; i < line.count; i++) {
            const int rise = grid[line.cells[i]] - grid[line.cells[i - 1]];
            if ((clue->kind == &clue_thermometer && rise <= 0) ||
                (clue->kind == &clue_slow_thermometer && rise < 0) ||
                (clue->kind == &clue_whispers && abs(rise) < clue->value))
                return false;
        }
    }
    return true;
}

static bool rises_by(int a, int b, int least) {
    return b >= a + least;
}

static bool lies_apart(int a, int b, int least) {
    return rises_by(a, b, least) || rises_by(b, a, least);
}

static void steps_lower(Network *network, const Clue *clue) {
    const Relation step = clue->kind == &clue_whispers
                              ? lower_relation(network, lies_apart, clue->value)
                              : lower_relation(network, rises_by, clue->kind == &clue_thermometer);
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 1; i < line.count; i++)
            lower_pair(network, step, line.cells[i - 1], line.cells[i]);
    }
}

const ClueKind clue_thermometer = {
    .key = "thermometer",
    .word = "thermo",
    .noun = "thermometer",
    .shape = SHAPE_LINES,
    .holds = steps_hold,
    .lower = steps_lower,
};

const ClueKind clue_slow_thermometer = {
    .key = "slowthermometer",
    .word = "slowthermo",
    .noun = "slow thermometer",
    .shape = SHAPE_LINES,
    .holds = steps_hold,
    .lower = steps_lower,
};

static const char *whispers_complete(int size, Clue *clue) {
    if (clue->value == NO_VALUE)
        clue->value = (size + 1) / 2;
    return NULL;
}

static Range whispers_numbers(int size, const Clue *clue) {
    (void)clue;
    return (Range){1, size - 1};
}

const ClueKind clue_whispers = {
    .key = "whispers",
    .word = "whispers",
    .noun = "whispers line",
    .shape = SHAPE_LINES,
    .value_use = VALUE_OPTIONAL,
    .complete = whispers_complete,
    .numbers_to_try = whispers_numbers,
    .holds = steps_hold,
    .lower = steps_lower,
};
