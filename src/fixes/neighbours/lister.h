/* Lists the neighbours of a puzzle. All of it goes by the form of a kind, and none by its name. */
#ifndef FIXES_NEIGHBOURS_LISTER_H
#define FIXES_NEIGHBOURS_LISTER_H

#include "fixes/adjacency.h"
#include "fixes/neighbour.h"
#include "fixes/repertoire.h"
#include "network/layout.h"
#include "puzzle/grids.h"

typedef struct {
    const Puzzle *puzzle;
    const Layout *layout;
    const Repertoire *repertoire;
    const int *given_at; /* for each cell, the index of a given there, or NO_CLUE */
    /* Some solutions of the puzzle, from which a missing clue takes its number, and for each cell
     * the givens that might leave only one. Both are NULL if the puzzle has no solution. */
    const Grids *solutions;
    const Candidates *addable;
    Slip slip;
    bool has_fix; /* a likelier slip has given one */
    /* The neighbour lasts only for the call, and its clues are not yet checked. */
    void (*take)(void *context, const Neighbour *neighbour);
    /* Is told the effort of a long listing as that goes, and returns whether to go on. */
    bool (*spend)(void *context, uint64_t effort);
    void *context;
} Lister;

/* Lists the neighbours of the lister's slip, starting with those of some clues, which rise. */
void lister_run(const Lister *lister, const int *first_clues, int count);

/* The functions of slips.def. */
#define DECLARE_EACH_CLUE(list) void list(const Lister *lister, int index);
#define DECLARE_WHOLE(list) void list(const Lister *lister);
#define SLIP(name, scope, list) DECLARE_##scope(list)
#include "fixes/slips.def"
#undef SLIP

/* The neighbours of a clue's members, each as a neighbour of the clue. */
void list_in_members(const Lister *lister, int index);

void lister_offer(const Lister *lister, Amendment amendment, Wording wording);
void lister_offer_edit(const Lister *lister, Edit edit);

/* Offers a clue in place of another, or for NO_CLUE as an addition. Not if its place is taken. */
void lister_offer_clue(const Lister *lister, int old, const Clue *clue, Wording wording);

/* A copy of a clue whose cells can be changed. It points into itself, and so cannot be moved. */
enum { MAX_DRAFT_CELLS = 256, MAX_DRAFT_PARTS = 32 };
typedef struct {
    Clue clue;
    Cell cells[MAX_DRAFT_CELLS];
    int part_lengths[MAX_DRAFT_PARTS];
} Draft;

/* Whether a clue's cells can be changed: it is small enough, and they are all that places it. */
bool clue_can_be_drafted(const Clue *clue);
void draft_init(Draft *draft, const Clue *clue);

/* `at` counts within the part, which is 0 for a clue with no parts. */
Cell *draft_part(Draft *draft, int part);
void draft_insert(Draft *draft, int part, int at, int cell);
void draft_erase(Draft *draft, int part, int at);

/* Makes the cells run from `start` to the edge of the canvas, or for an outside clue of a grid. */
void draft_set_ray(Draft *draft, const Puzzle *puzzle, int start, Position step);

#endif
