#include "formats/mending/difference.h"

#include "base/memory.h"
#include "puzzle/geometry.h"

#include <string.h>

bool clue_is_in_cell(const Clue *clue) {
    return clue_is_given(clue) || clue_is_candidates(clue);
}

/* Returns how many clues it has listed. */
static int list_clues(const Puzzle *puzzle, const Clue **clues) {
    Value givens[MAX_CELLS];
    puzzle_givens(puzzle, givens);
    int count = 0;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        const int given = clue_is_candidates(clue) ? givens[clue->cells[0]] : 0;
        if (!given || !candidates_has(clue->allowed, given))
            clues[count++] = clue;
    }
    return count;
}

bool difference_find(const Puzzle *from, const Puzzle *to, Difference *difference,
                     cluecore_error **error) {
    const Clue **clues =
        memory_new((size_t)from->clue_count + (size_t)to->clue_count, sizeof(const Clue *));
    *difference = (Difference){.clues = clues};
    if (!clues)
        return error_no_memory(error);
    const int old_count = list_clues(from, clues);
    const Clue **others = clues + old_count;
    const int new_count = list_clues(to, others);
    /* The two are in much the same order, so each search starts where the last one ended. */
    for (int i = 0, next = 0; i < old_count; i++) {
        int left = new_count;
        for (; left && !(others[next] && clue_equal(clues[i], others[next])); left--)
            next = (next + 1) % new_count;
        if (left)
            others[next] = NULL;
        else
            clues[difference->removed++] = clues[i];
    }
    difference->count = difference->removed;
    for (int i = 0; i < new_count; i++)
        if (others[i])
            clues[difference->count++] = others[i];
    return true;
}

static int likeness(const Clue *a, const Clue *b) {
    int shared = 0;
    for (int i = 0; i < a->cell_count; i++)
        for (int j = 0; j < b->cell_count; j++)
            shared += a->cells[i] == b->cells[j];
    if (a->kind != b->kind)
        return shared;
    return 1 + (shared ? shared + 2 * (a->value == b->value) : 0);
}

const Clue *difference_forerunner(const Difference *difference, const Clue *added) {
    const Clue *best = NULL;
    for (int i = 0, most = 0; i < difference->removed; i++) {
        const Clue *clue = difference->clues[i];
        const int score =
            clue_is_in_cell(clue) == clue_is_in_cell(added) ? likeness(clue, added) : 0;
        if (score > most) {
            most = score;
            best = clue;
        }
    }
    return best;
}

bool same_regions(const Puzzle *a, const Puzzle *b) {
    /* For each region, one more than the last cell seen in it. */
    int last_in_a[MAX_REGIONS] = {0};
    int last_in_b[MAX_REGIONS] = {0};
    for (int cell = 0; cell < a->canvas.cell_count; cell++) {
        const Region in_a = a->regions[cell];
        const Region in_b = b->regions[cell];
        if (in_a == NO_REGION && in_b == NO_REGION)
            continue;
        if (in_a == NO_REGION || in_b == NO_REGION || last_in_a[in_a] != last_in_b[in_b])
            return false;
        last_in_a[in_a] = last_in_b[in_b] = cell + 1;
    }
    return true;
}

int rules_distance(const Puzzle *a, const Puzzle *b) {
    if (!geometry_equal(a, b))
        return -1;
    int count = !same_regions(a, b);
    for (int rule = 0; rule < rule_count; rule++)
        count += rules_has(a->rules, (Rule)rule) != rules_has(b->rules, (Rule)rule);
    return count;
}

static bool same_string(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "") == 0;
}

/* Sudoku Maker stores a key in the cells that have no given, so it changes with the givens. */
static bool same_keys(const Puzzle *a, const Puzzle *b) {
    Value in_a[MAX_CELLS];
    Value in_b[MAX_CELLS];
    puzzle_givens(a, in_a);
    puzzle_givens(b, in_b);
    for (int cell = 0; cell < a->cell_count; cell++) {
        const bool follows_given = in_b[cell] ? b->intended[cell] == in_b[cell] : in_a[cell] != 0;
        if (a->intended[cell] != b->intended[cell] && !(b->document_is_maker && follows_given))
            return false;
    }
    return true;
}

bool same_notes(const Puzzle *a, const Puzzle *b) {
    return same_string(a->symbols, b->symbols) && same_string(a->title, b->title) &&
           same_string(a->author, b->author) && same_string(a->ruleset, b->ruleset) &&
           same_string(a->headers, b->headers) && same_string(a->key_problem, b->key_problem) &&
           !a->intended == !b->intended && a->cell_count == b->cell_count &&
           (!a->intended || same_keys(a, b));
}
