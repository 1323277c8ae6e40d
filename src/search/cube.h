/* A part of the search space, with the solutions already found in it. */
#ifndef SEARCH_CUBE_H
#define SEARCH_CUBE_H

#include "puzzle/grids.h"

typedef struct Cube {
    Candidates *cells; /* NULL for the whole space */
    Grids known;
    int splits;   /* how many more times to halve it before a solver gets it */
    int setbacks; /* how often a solver has given up on a cube that holds it */
    struct Cube *next;
} Cube;

/* The placement that comes nearest to halving the known solutions, of which there are two or more.
 */
Placement cube_middle(const Cube *cube, int value_count);

/* Puts on top of `*stack` the part of `cube` that lies within `cells`. Returns false when memory
 * runs out. */
bool cube_push_part(const Cube *cube, const Candidates *cells, Cube **stack);

/* The same for the half without the placement, then the half with it. This changes `cells`. */
bool cube_halve(const Cube *cube, Candidates *cells, Placement split, Cube **stack);

/* Frees a cube and all that follow it. NULL is allowed. */
void cubes_free(Cube *cube);

#endif
