/* How a kind of clue looks, as plain data. pictures/ has a painter for each glyph. */
#ifndef PUZZLE_LOOK_H
#define PUZZLE_LOOK_H

#include <stdbool.h>

typedef enum {
    GLYPH_OUTLINE, /* dotted, and labelled at least with the kind's word; it suits any shape */

    /* In one cell. */
    GLYPH_VALUES,          /* the values themselves */
    GLYPH_POSSIBLE_VALUES, /* the same in a tag, where they are one alternative */
    GLYPH_DISC,
    GLYPH_SQUARE,
    GLYPH_CHEVRONS_IN, /* at each edge whose other cell has no clue of the same kind */
    GLYPH_CHEVRONS_OUT,

    /* In each of any number of cells. */
    GLYPH_TINTED, /* in the look's colour, with its label in a corner */
    GLYPH_RINGS,  /* lettered, if the puzzle has several such clues */

    /* In the first cell, which tells something of the others. */
    GLYPH_COUNTER, /* a ring, and a dotted outline round the cells */
    GLYPH_COMPASS, /* a small arrow towards each part, or else each neighbour among the cells */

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
    GLYPH_SETS,     /* each part is shaded, and tagged with the label and the clue's letter */

    /* Along lines. A clue with no parts is one line. */
    GLYPH_BROAD_LINE,
    GLYPH_NARROW_LINE,
    GLYPH_RINGED_LINE, /* with the look's `ends` */
    GLYPH_ARROW,
    GLYPH_POINTER, /* a dashed line from a dot to an arrowhead */

    /* Beside the grid. */
    GLYPH_POINTING_NUMBER,
    GLYPH_NUMBER,
    GLYPH_CIRCLED_NUMBER,
    GLYPH_BOXED_NUMBER,

    /* Of other clues. */
    GLYPH_MEMBERS,      /* each is drawn as if it stood alone */
    GLYPH_ALTERNATIVES, /* each is tagged, or if there are many, all get one outline */

    GLYPH_COUNT
} Glyph;

typedef enum {
    ENDS_RINGS,
    ENDS_DIAMONDS,
    ENDS_ARROWS, /* rings, each with an arrowhead that leaves it */
} LineEnds;

/* Lengths are in sixtieths of a cell. */
typedef struct {
    Glyph glyph;
    /* Optional: a few characters that tell the kind from others with its glyph. On a line or an
     * area they come before the clue's number and listed values, as in "mod 3" or "has 1 2".
     * Beside the grid they stand above the number. */
    const char *label;
    const char *colour; /* of a line or a tint, as "#rrggbb" */
    int width;
    LineEnds ends;
    bool has_middle_dot;       /* halfway along a line */
    bool has_bulb;             /* at a line's start */
    int stripe_width;          /* a white stripe along a line tells kinds apart without colour */
    const char *stripe_dashes; /* as in SVG, or NULL for a solid stripe */
} Look;

#endif
