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

bool same_rules(const Puzzle *a, const Puzzle *b) {
    return geometry_equal(a, b) && rules_equal(a->rules, b->rules) &&
           memcmp(a->regions, b->regions, (size_t)a->cell_count * sizeof(Region)) == 0;
}

static bool same_string(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "") == 0;
}

bool same_notes(const Puzzle *a, const Puzzle *b) {
    return same_string(a->symbols, b->symbols) && same_string(a->title, b->title) &&
           same_string(a->author, b->author) && same_string(a->ruleset, b->ruleset) &&
           same_string(a->headers, b->headers) && same_string(a->key_problem, b->key_problem) &&
           !a->intended == !b->intended && a->cell_count == b->cell_count &&
           (!a->intended || memcmp(a->intended, b->intended, (size_t)a->cell_count) == 0);
}
