/* The frames and headings of the variables off the grid. */
#ifndef PICTURES_PANELS_H
#define PICTURES_PANELS_H

#include "pictures/display.h"
#include "pictures/svg.h"

/* How far a heading reaches above its panel. */
enum { PANEL_HEADING = 30 };

void panels_draw(Text *svg, const Puzzle *puzzle, const Display *display);

#endif
