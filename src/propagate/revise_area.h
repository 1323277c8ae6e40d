/* What it takes for the cells that hold some values to be one area. */
#ifndef PROPAGATE_REVISE_AREA_H
#define PROPAGATE_REVISE_AREA_H

#include "network/network.h"

typedef struct AreaCell AreaCell;

/* Scratch space. */
typedef struct {
    AreaCell *cells;
    int16_t *order;
} AreaFinder;

/* Check the arena for failure. */
AreaFinder area_finder_new(int cell_count, Arena *arena);

/* Narrows the candidates of `count` cells, or returns false if they cannot hold such an area. */
bool revise_area(const AreaFinder *finder, Connected area, Candidates *kept, int count);

#endif
