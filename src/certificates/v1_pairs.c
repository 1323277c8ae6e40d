/* What binds two cells: a clause for each two values that they may not have. The values are tried
 * on the validator's own definition of a clue. */
#include "certificates/v1_encoder.h"

#include <stdlib.h>

void plain_pair(Plain *plain, const ClueKind *kind, int value, Cell a, Cell b, bool wanted) {
    const bool halves = kind->shape == SHAPE_CLONE;
    const Clue clue = {.kind = kind,
                       .value = value,
                       .cells = (const Cell[]){0, 1},
                       .cell_count = 2,
                       .part_lengths = (const int[]){halves ? 1 : 2, 1},
                       .part_count = halves ? 2 : 1};
    for (int first = 1; first <= plain->size && !plain->stopped; first++) {
        for (int second = 1; second <= plain->size; second++) {
            const Value values[] = {(Value)first, (Value)second};
            if ((a == b && first != second) || kind->holds(plain->puzzle, &clue, values) == wanted)
                continue;
            if (a != b)
                plain_push(plain, -plain_placement(plain, a, first));
            plain_push(plain, -plain_placement(plain, b, second));
            plain_end(plain);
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
static void forbid_ratios(Plain *plain, Cell a, Cell b) {
    const Puzzle *puzzle = plain->puzzle;
    bool has_dot = false;
    bool is_used[MAX_SIZE + 1] = {false};
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        has_dot |= clue->kind == &clue_ratio;
        if (clue->kind == &clue_ratio && clue->value <= plain->size)
            is_used[clue->value] = true;
    }
    for (int ratio = 1; ratio <= plain->size; ratio++)
        if (has_dot ? is_used[ratio] : ratio == 2)
            plain_pair(plain, &clue_ratio, ratio, a, b, false);
}

static void bind_neighbours(Plain *plain, Cell a, Cell b) {
    const Puzzle *puzzle = plain->puzzle;
    const bool has_dot =
        has_mark(puzzle, &clue_difference, a, b) || has_mark(puzzle, &clue_ratio, a, b);
    if (rules_has(puzzle->rules, RULE_NONCONSECUTIVE) && !has_dot)
        plain_pair(plain, &clue_difference, 1, a, b, false);
    if (rules_has(puzzle->rules, RULE_NEGATIVE_RATIO) && !has_dot)
        forbid_ratios(plain, a, b);
    if (rules_has(puzzle->rules, RULE_NEGATIVE_XV) && !has_mark(puzzle, &clue_xv, a, b)) {
        plain_pair(plain, &clue_xv, 5, a, b, false);
        plain_pair(plain, &clue_xv, 10, a, b, false);
    }
}

void plain_rules(Plain *plain) {
    const RuleSet rules = plain->puzzle->rules;
    for (int a = 0; rules && a < plain->puzzle->cell_count && !plain->stopped; a++) {
        for (int b = a + 1; b < plain->puzzle->cell_count; b++) {
            const int rows = b / plain->size - a / plain->size;
            const int columns = abs(b % plain->size - a % plain->size);
            if ((rules_has(rules, RULE_ANTIKNIGHT) && rows * columns == 2) ||
                (rules_has(rules, RULE_ANTIKING) && rows <= 1 && columns <= 1))
                plain_distinct(plain, (Span){(const Cell[]){(Cell)a, (Cell)b}, 2});
            if (rows + columns == 1)
                bind_neighbours(plain, (Cell)a, (Cell)b);
        }
    }
}
