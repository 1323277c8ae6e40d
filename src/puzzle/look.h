/* How a kind of clue looks, as plain data. pictures/ has a painter for each glyph. */
#ifndef PUZZLE_LOOK_H
#define PUZZLE_LOOK_H

#include <stdbool.h>

typedef enum {
    GLYPH_OUTLINE, /* dotted, and labelled with the kind's word; it suits any shape */

    /* In one cell. */
    GLYPH_VALUES, /* the values themselves */
    GLYPH_DISC,
    GLYPH_SQUARE,
    GLYPH_CHEVRONS_IN, /* at each edge whose other cell has no clue of the same kind */
    GLYPH_CHEVRONS_OUT,

    /* Between cells. */
    GLYPH_WHITE_DOT,
    GLYPH_BLACK_DOT,
    GLYPH_LETTER,  /* the name of the clue's number */
    GLYPH_CHEVRON, /* it points at the second cell */
    GLYPH_LISTED,  /* a circle with the listed values, where four cells meet */

    /* Over an area. */
    GLYPH_CAGE,
    GLYPH_SHADED,
    GLYPH_LETTERED, /* the parts are shaded, and matching cells get the same letter */

    /* Along lines. */
    GLYPH_BROAD_LINE,
    GLYPH_NARROW_LINE,
    GLYPH_RINGED_LINE, /* with a ring at each end */
    GLYPH_ARROW,

    /* Beside the grid. */
    GLYPH_POINTING_NUMBER,
    GLYPH_NUMBER,
    GLYPH_CIRCLED_NUMBER,
    GLYPH_BOXED_NUMBER,

    GLYPH_COUNT
} Glyph;

/* Lengths are in sixtieths of a cell. */
typedef struct {
    Glyph glyph;
    const char *colour; /* of a line, as "#rrggbb" */
    int width;
    bool has_bulb;             /* at a line's start */
    int stripe_width;          /* a white stripe along a line tells kinds apart without colour */
    const char *stripe_dashes; /* as in SVG, or NULL for a solid stripe */
} Look;

#endif
