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
        view.has_uneven_regions = false;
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
    if (!amended || !amendment->transfer_count)
        return amended;
    /* The regions may have become boxes. */
    int labels[MAX_CELLS];
    for (int cell = 0; cell < view.cell_count; cell++)
        labels[cell] = view.regions[cell];
    if (cluecore_puzzle_set_regions(amended, labels, error))
        return amended;
    cluecore_puzzle_free(amended);
    return NULL;
}

Replacement replacement_copy(const Replacement *replacement, Arena *arena) {
    return (Replacement){replacement->old, clue_copy(&replacement->with, arena)};
}

Amendment amendment_copy(const Amendment *amendment, Arena *arena) {
    Replacement *all = arena_new(arena, (size_t)amendment->replacement_count, sizeof *all);
    for (int i = 0; all && i < amendment->replacement_count; i++)
        all[i] = replacement_copy(&amendment->replacements[i], arena);
    Amendment copy = *amendment;
    copy.replacements = all;
    if (copy.transfer_count)
        copy.transfers =
            arena_copy(arena, copy.transfers, (size_t)copy.transfer_count, sizeof(Transfer));
    return copy;
}

static bool does_replacement(const Amendment *amendment, const Replacement *wanted) {
    bool removes = wanted->old == NO_CLUE;
    bool adds = !wanted->with.kind;
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Replacement *own = &amendment->replacements[i];
        removes = removes || own->old == wanted->old;
        adds = adds || (own->with.kind && clue_equivalent(&own->with, &wanted->with));
    }
    return removes && adds;
}

static bool does_transfer(const Amendment *amendment, Transfer wanted) {
    for (int i = 0; i < amendment->transfer_count; i++)
        if (amendment->transfers[i].cell == wanted.cell)
            return amendment->transfers[i].region == wanted.region;
    return false;
}

static bool does_all_of(const Amendment *a, const Amendment *b) {
    bool does =
        rules_contain(a->rules_off, b->rules_off) && rules_contain(a->rules_on, b->rules_on);
    for (int i = 0; does && i < b->replacement_count; i++)
        does = does_replacement(a, &b->replacements[i]);
    for (int i = 0; does && i < b->transfer_count; i++)
        does = does_transfer(a, b->transfers[i]);
    return does;
}

bool amendments_agree(const Amendment *a, const Amendment *b) {
    return does_all_of(a, b) && does_all_of(b, a);
}
