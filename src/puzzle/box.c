#include "puzzle/box.h"

bool box_tiles(Box box, int rows, int columns) {
    return box.height >= 2 && box.width >= 2 && rows % box.height == 0 && columns % box.width == 0;
}

Box default_box(int rows, int columns) {
    const int area = rows > columns ? rows : columns;
    Box best = {0, 0};
    for (int side = 2; side * side <= area; side++) {
        const Box wide = {side, area / side};
        const Box tall = {area / side, side};
        if (area % side == 0 && box_tiles(wide, rows, columns))
            best = wide;
        else if (area % side == 0 && box_tiles(tall, rows, columns))
            best = tall;
    }
    return best;
}
