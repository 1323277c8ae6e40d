/* A puzzle's clues as they are drawn. Members stand in for a clue that has them. A rule of the
 * setter's own has no customary glyph, so it gets a letter and a colour, which a key explains; and
 * one that would bury the grid is left to the key alone. */
#ifndef PICTURES_DISPLAY_H
#define PICTURES_DISPLAY_H

#include "pictures/board.h"

enum { MAX_FAMILIES = 52, NO_FAMILY = -1 };

/* Clues of one kind, name and definition. */
typedef struct {
    const Clue *first;
    const char *name; /* its own or that of the clue which it is a member of, or NULL */
    int count;
    bool is_scattered; /* its clues join the grid to a panel, or one panel to another */
    bool is_outlined;  /* whatever the glyph of their kind */
    bool is_drawn;
    ClueKind *style; /* the kind with the letter and colour in its look, or NULL if it needs none */
} Family;

/* Where a drawn clue comes from. */
typedef struct {
    int owner; /* the index of the puzzle's clue */
    int family;
    int alternative; /* from 1, in a choice of clues; otherwise 0 */
    int ordinal;     /* of that choice within its family, from 1 */
    Span cover;      /* what counts towards crowding */
} Origin;

typedef struct {
    Puzzle shown; /* a view, whose canvas is that of the board */
    const Panel *panels;
    Origin *origins; /* for each clue of that, in the order of their owners */
    Family *families;
    int family_count;
    int unlisted_count; /* clues that are not drawn, and for which no family was left */
} Display;

/* It borrows from the puzzle. Check the arena for failure. */
Display display_new(const Puzzle *puzzle, Arena *arena);

/* The indices of the drawn clues that stand for one of the puzzle's. There may be none. */
Range display_range(const Display *display, int owner);

#endif
