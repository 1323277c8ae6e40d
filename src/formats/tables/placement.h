/* Where a grid lies among the cells of a sheet. Its empty outer rows and columns look just like the
 * margins around it, so it is placed only where one square alone can hold its values. */
#ifndef FORMATS_TABLES_PLACEMENT_H
#define FORMATS_TABLES_PLACEMENT_H

#include "formats/tables/sheet.h"

typedef enum {
    PLACE_CERTAIN,
    PLACE_AT_A1,     /* of several squares, that in the corner of a sheet with no other grid */
    PLACE_AMBIGUOUS, /* several squares fit */
    PLACE_CROWDED,   /* there are values beside the square that are not its key */
    PLACE_NONE,      /* the values show no size */
} PlaceKind;

enum { NO_KEY = -1 };

typedef struct {
    PlaceKind kind;
    int size;
    int top; /* in Sheet.rows, which a workbook's grid may outrun */
    int left;
    int key_left; /* of a full grid in the same rows, or NO_KEY */
    int rows;     /* how many of the sheet's it takes up, from the first on */
    bool is_framed;
    bool is_alone; /* there are no other values beside or below it */
} GridPlace;

/* Places the first grid within the first `rows` rows. */
GridPlace placement_find(Input *input, const Sheet *sheet, int rows);

#endif
