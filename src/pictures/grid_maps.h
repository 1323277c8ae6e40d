/* Beneath overlapping grids, a small map for each, which shows where it lies and gives its name. */
#ifndef PICTURES_GRID_MAPS_H
#define PICTURES_GRID_MAPS_H

#include "pictures/svg.h"

/* Whether some two grids overlap so far that their frames do not tell them apart. */
bool grids_are_hard_to_see(const Canvas *canvas);

int grid_maps_height(const Canvas *canvas);

/* They take the canvas's width, from `top` down. */
void grid_maps_draw(Text *svg, const Canvas *canvas, int top);

#endif
