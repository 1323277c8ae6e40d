/* The shape of a box. */
#ifndef PUZZLE_BOX_H
#define PUZZLE_BOX_H

#include <stdbool.h>

typedef struct {
    int height;
    int width;
} Box;

/* Whether such boxes, at least 2 by 2, fill a grid exactly. */
bool box_tiles(Box box, int rows, int columns);

/* The boxes that tile a grid with as many cells each as its longer side: as near square as
 * possible, and wider than tall if both ways fit. The height is 0 if there are none. */
Box default_box(int rows, int columns);

#endif
