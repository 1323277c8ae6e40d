#include "puzzle/amendment.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int replace_clues(const Puzzle *puzzle, const Amendment *amendment, Clue *clues) {
    int end = 0;
    for (; end < puzzle->clue_count; end++)
        clues[end] = puzzle->clues[end];
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Replacement *replacement = &amendment->replacements[i];
        assert(replacement->old < puzzle->clue_count);
        clues[replacement->old == NO_CLUE ? end++ : replacement->old] = replacement->with;
    }
    int count = 0;
    for (int i = 0; i < end; i++)
        if (clues[i].kind)
            clues[count++] = clues[i];
    return count;
}

Puzzle amendment_view(const Puzzle *puzzle, const Amendment *amendment, Clue *clues,
                      Region *regions) {
    Puzzle view = *puzzle;
    view.clues = clues;
    view.clue_count = replace_clues(puzzle, amendment, clues);
    view.rules = rules_union(rules_minus(view.rules, amendment->rules_off), amendment->rules_on);
    if (amendment->transfer_count) {
        view.regions = memcpy(regions, puzzle->regions, (size_t)view.cell_count * sizeof *regions);
        for (int i = 0; i < amendment->transfer_count; i++)
            regions[amendment->transfers[i].cell] = amendment->transfers[i].region;
    }
    return view;
}

Puzzle *amendment_apply(const Puzzle *puzzle, const Amendment *amendment, cluecore_error **error) {
    Clue *clues = memory_new((size_t)puzzle->clue_count + (size_t)amendment->replacement_count,
                             sizeof *clues);
    if (!clues) {
        error_no_memory(error);
        return NULL;
    }
    Region regions[MAX_CELLS];
    const Puzzle view = amendment_view(puzzle, amendment, clues, regions);
    Puzzle *amended = puzzle_copy_with(&view, view.clues, view.clue_count, error);
    free(clues);
    return amended;
}
