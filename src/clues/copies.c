/* Clues that make cells equal: palindromes and clones. */
#include "network/lower.h"

static bool are_equal(int a, int b, int unused) {
    (void)unused;
    return a == b;
}

static bool palindrome_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int i = 0; i < line.count; i++)
            if (grid[line.cells[i]] != grid[line.cells[line.count - 1 - i]])
                return false;
    }
    return true;
}

static void palindrome_lower(Network *network, const Clue *clue) {
    const Relation equal = lower_relation(network, are_equal, 0);
    for (int part = 0; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        for (int front = 0, back = line.count - 1; front < back; front++, back--)
            lower_pair(network, equal, line.cells[front], line.cells[back]);
    }
}

const ClueKind clue_palindrome = {
    .key = "palindrome",
    .word = "palindrome",
    .noun = "palindrome",
    .shape = SHAPE_LINES,
    .holds = palindrome_holds,
    .lower = palindrome_lower,
};

static bool clone_holds(const Puzzle *puzzle, const Clue *clue, const Value *grid) {
    (void)puzzle;
    const Span original = clue_part(clue, 0);
    const Span copy = clue_part(clue, 1);
    for (int i = 0; i < original.count; i++)
        if (grid[original.cells[i]] != grid[copy.cells[i]])
            return false;
    return true;
}

static void clone_lower(Network *network, const Clue *clue) {
    const Relation equal = lower_relation(network, are_equal, 0);
    const int half = clue->cell_count / 2;
    for (int i = 0; i < half; i++)
        lower_pair(network, equal, clue->cells[i], clue->cells[half + i]);
}

const ClueKind clue_clone = {
    .key = "clone",
    .word = "clone",
    .noun = "clone",
    .shape = SHAPE_CLONE,
    .holds = clone_holds,
    .lower = clone_lower,
};
