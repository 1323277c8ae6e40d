/* How each kind of clue is drawn. A new kind needs a row in looks.c. */
#ifndef PICTURES_LOOKS_H
#define PICTURES_LOOKS_H

#include "pictures/drawing.h"

enum { MAX_LANES = 4, CAGE_INSET = 5 };

/* Where a clue has its label, which also decides how it is highlighted. */
typedef enum {
    PLACE_CELL,
    PLACE_LINE,
    PLACE_CORNER,  /* of the first cell of an area */
    PLACE_BETWEEN, /* on the edge or the point that its cells share */
    PLACE_OUTSIDE,
} Place;

/* From the back. The grid's lines come before DEPTH_FINE. */
typedef enum { DEPTH_SHADING, DEPTH_BROAD, DEPTH_NARROW, DEPTH_FINE, DEPTH_LABELS, DEPTHS } Depth;

/* Shading lets the marks behind it show through. */
#define SHADING_GROUP "<g fill-opacity=\".2\">\n"

typedef struct Look Look;

/* One clue, ready to be painted. */
typedef struct {
    const Puzzle *puzzle;
    int size;
    const Clue *clue;
    const Look *look;
    Place place;
    Point anchor; /* the centre of its label */
    int lane;
    const CloneClass *clone_classes;
} Figure;

typedef void (*Painter)(Text *svg, const Figure *figure);

struct Look {
    const ClueKind *kind;
    const char *meaning; /* for a key */
    Place place;
    int round_ends; /* how many of a line's ends are bulbs */
    Painter painters[DEPTHS];
    Pen line;
    Pen core; /* drawn along the middle of the line, to tell kinds apart without colour */
};

/* Never NULL: a kind without a row is outlined and labelled with its word. */
const Look *look_of(const ClueKind *kind);

/* Where a clue is labelled if no other is in the way, in multiples of half a cell. */
Point clue_spot(int size, const Clue *clue);

/* For the clue with this index. */
Figure figure_of(const Drawing *drawing, int clue);

/* paint_areas.c */
void paint_parity(Text *svg, const Figure *figure);
void paint_shading(Text *svg, const Figure *figure);
void paint_extreme(Text *svg, const Figure *figure);
void paint_outline(Text *svg, const Figure *figure);
void paint_sum(Text *svg, const Figure *figure);
void paint_word(Text *svg, const Figure *figure);
void paint_corner_label(Text *svg, const Figure *figure, const char *label);
void paint_clone(Text *svg, const Figure *figure);
void paint_clone_letters(Text *svg, const Figure *figure);

/* paint_lines.c */
void paint_line(Text *svg, const Figure *figure);
void paint_between_ends(Text *svg, const Figure *figure);
void paint_between(Text *svg, const Figure *figure);
void paint_arrow(Text *svg, const Figure *figure);
void paint_gap(Text *svg, const Figure *figure);

/* paint_labels.c */
void paint_pair(Text *svg, const Figure *figure);
void paint_quadruple(Text *svg, const Figure *figure);
void paint_outside(Text *svg, const Figure *figure);
void paint_little_killer(Text *svg, const Figure *figure);

#endif
