/* What binds two cells: a clause for each two values that they may not have. The values are tried
 * on the validator's own definition of a clue. */
#include "certificates/v1.h"

#include "base/memory.h"
#include "clues/kinds.h"
#include "rules/table.h"

#include <stdlib.h>

void v1_pair(FrozenEncoder *encoder, const ClueKind *kind, int value, Cell a, Cell b, bool wanted) {
    const bool halves = kind->shape == SHAPE_CLONE;
    const Clue clue = {.kind = kind,
                       .value = value,
                       .cells = (const Cell[]){0, 1},
                       .cell_count = 2,
                       .part_lengths = (const int[]){halves ? 1 : 2, 1},
                       .part_count = halves ? 2 : 1};
    for (int first = 1; first <= encoder->value_count && !encoder->stopped; first++) {
        for (int second = 1; second <= encoder->value_count; second++) {
            const Value values[] = {(Value)first, (Value)second};
            if ((a == b && first != second) ||
                kind->holds(encoder->puzzle, &clue, values) == wanted)
                continue;
            if (a != b)
                frozen_push(encoder, -frozen_placement(encoder, a, first));
            frozen_push(encoder, -frozen_placement(encoder, b, second));
            frozen_end(encoder);
        }
    }
}

static bool has_mark(const Puzzle *puzzle, const ClueKind *kind, Cell a, Cell b) {
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue->kind == kind && ((clue->cells[0] == a && clue->cells[1] == b) ||
                                   (clue->cells[0] == b && clue->cells[1] == a)))
            return true;
    }
    return false;
}

/* The ratios of the puzzle's dots, or 2 if it has none. */
static void forbid_ratios(FrozenEncoder *encoder, Cell a, Cell b) {
    const Puzzle *puzzle = encoder->puzzle;
    bool has_dot = false;
    bool is_used[MAX_VALUES + 1] = {false};
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        has_dot |= clue->kind == &clue_ratio;
        if (clue->kind == &clue_ratio && clue->value <= encoder->value_count)
            is_used[clue->value] = true;
    }
    for (int ratio = 1; ratio <= encoder->value_count; ratio++)
        if (has_dot ? is_used[ratio] : ratio == 2)
            v1_pair(encoder, &clue_ratio, ratio, a, b, false);
}

static void bind_neighbours(FrozenEncoder *encoder, Cell a, Cell b) {
    const Puzzle *puzzle = encoder->puzzle;
    const bool has_dot =
        has_mark(puzzle, &clue_difference, a, b) || has_mark(puzzle, &clue_ratio, a, b);
    if (rules_has(puzzle->rules, rule_of(&rule_nonconsecutive)) && !has_dot)
        v1_pair(encoder, &clue_difference, 1, a, b, false);
    if (rules_has(puzzle->rules, rule_of(&rule_negative_ratio)) && !has_dot)
        forbid_ratios(encoder, a, b);
    if (rules_has(puzzle->rules, rule_of(&rule_negative_xv)) && !has_mark(puzzle, &clue_xv, a, b)) {
        v1_pair(encoder, &clue_xv, 5, a, b, false);
        v1_pair(encoder, &clue_xv, 10, a, b, false);
    }
}

/* The layout lists the units of the first four. */
bool v1_has_rules(RuleSet rules) {
    static const RuleKind *const known[] = {
        &rule_rising_diagonal, &rule_falling_diagonal, &rule_windoku,
        &rule_disjoint,        &rule_antiknight,       &rule_antiking,
        &rule_nonconsecutive,  &rule_negative_ratio,   &rule_negative_xv};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        rules = rules_minus(rules, rules_of(rule_of(known[i])));
    return !rules_any(rules);
}

void v1_rules(FrozenEncoder *encoder) {
    const RuleSet rules = encoder->puzzle->rules;
    for (int a = 0; rules_any(rules) && a < encoder->puzzle->cell_count && !encoder->stopped; a++) {
        for (int b = a + 1; b < encoder->puzzle->cell_count; b++) {
            const int rows = b / encoder->value_count - a / encoder->value_count;
            const int columns = abs(b % encoder->value_count - a % encoder->value_count);
            if ((rules_has(rules, rule_of(&rule_antiknight)) && rows * columns == 2) ||
                (rules_has(rules, rule_of(&rule_antiking)) && rows <= 1 && columns <= 1))
                frozen_distinct(encoder, (Span){(const Cell[]){(Cell)a, (Cell)b}, 2});
            if (rows + columns == 1)
                bind_neighbours(encoder, (Cell)a, (Cell)b);
        }
    }
}
