/* The cells that clones make equal. Editors list a clone in both directions, and three copies as
 * several pairs, so labels go by these classes and not by clues. */
#ifndef PICTURES_CLONE_CLASSES_H
#define PICTURES_CLONE_CLASSES_H

#include "puzzle/puzzle.h"

typedef struct {
    int label;  /* shared by equal cells, from 1; 0 for a cell in no clone */
    int colour; /* shared by the copies of one shape, from 0 */
    int owner;  /* the first clue that has the cell, and so paints it */
} CloneClass;

/* One for each cell. Check the arena for failure. */
const CloneClass *clone_classes_find(const Puzzle *puzzle, Arena *arena);

#endif
