/* How two puzzles differ. */
#ifndef FORMATS_MENDING_DIFFERENCE_H
#define FORMATS_MENDING_DIFFERENCE_H

#include "puzzle/puzzle.h"

/* The clues that only one of two puzzles has. It borrows them. */
typedef struct {
    const Clue **clues; /* for free(): those of the first puzzle, then those of the second */
    int removed;
    int count;
} Difference;

/* Candidates that allow their cell's given do not count, since pencil marks cannot show both. */
bool difference_find(const Puzzle *from, const Puzzle *to, Difference *difference,
                     cluecore_error **error);

/* Whether a clue is one that the cell of a grid can state. */
bool clue_is_in_cell(const Clue *clue);

/* The removed clue that an added one is most like, or NULL if it is like none. */
const Clue *difference_forerunner(const Difference *difference, const Clue *added);

/* Whether two puzzles of one geometry group their cells alike, under whatever numbers. */
bool same_regions(const Puzzle *a, const Puzzle *b);

/* The rules that only one has, and one more if their regions differ. -1 if their geometry does. */
int rules_distance(const Puzzle *a, const Puzzle *b);

/* Symbols, title, author, ruleset, headers and key. */
bool same_notes(const Puzzle *a, const Puzzle *b);

#endif
