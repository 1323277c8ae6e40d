/* What a fix does to a puzzle: some clues, rules and cells of regions go, and others come. */
#ifndef PUZZLE_AMENDMENT_H
#define PUZZLE_AMENDMENT_H

#include "puzzle/puzzle.h"

enum { NO_CLUE = -1 };

/* A clue that goes, and what takes its place. */
typedef struct {
    int old;   /* its index in the puzzle, or NO_CLUE for an addition */
    Clue with; /* of no kind for a removal; it borrows its lists */
} Replacement;

/* A cell that goes to another region. */
typedef struct {
    Cell cell;
    Region region;
} Transfer;

/* It borrows its lists, which name no clue or cell twice. Transfers leave all regions of one size.
 * A zeroed one changes nothing. */
typedef struct {
    const Replacement *replacements;
    int replacement_count;
    const Transfer *transfers;
    int transfer_count;
    RuleSet rules_off;
    RuleSet rules_on;
} Amendment;

/* The amended puzzle, in which a replaced clue keeps its place and added ones come last. The view
 * is never freed. It borrows from the puzzle and the amendment; from `clues`, which must hold the
 * puzzle's and the added ones; and, if there are transfers, from `regions`, one for each cell. */
Puzzle amendment_view(const Puzzle *puzzle, const Amendment *amendment, Clue *clues,
                      Region *regions);

/* The same as a puzzle of its own, which the caller frees. */
Puzzle *amendment_apply(const Puzzle *puzzle, const Amendment *amendment, cluecore_error **error);

/* Copies that borrow only from the puzzle. Check the arena for failure. */
Replacement replacement_copy(const Replacement *replacement, Arena *arena);
Amendment amendment_copy(const Amendment *amendment, Arena *arena);

/* Whether they take out the same and put in the same, in whatever order. */
bool amendments_agree(const Amendment *a, const Amendment *b);

#endif
