/* A clue as it is placed in a picture, and the painters of its glyph. */
#ifndef PICTURES_FIGURE_H
#define PICTURES_FIGURE_H

#include "pictures/clone_classes.h"
#include "pictures/svg.h"
#include "puzzle/names.h"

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

typedef struct GlyphStyle GlyphStyle;

/* One clue, ready to be painted. */
typedef struct {
    const Puzzle *puzzle;
    const Canvas *canvas;
    const Clue *clue;
    const Look *look;
    const GlyphStyle *style;
    Place place;
    Point anchor; /* the centre of its label */
    int lane;
    const CloneClass *clone_classes;
} Figure;

typedef void (*Painter)(Text *svg, const Figure *figure);

struct GlyphStyle {
    Place place;
    Painter painters[DEPTHS];
};

const GlyphStyle *style_of(const ClueKind *kind);

/* Where a clue is labelled if no other is in the way, in multiples of half a cell. */
Point clue_spot(const Canvas *canvas, const Clue *clue);

/* `lane` counts the earlier clues that want the same spot. */
Figure figure_new(const Puzzle *puzzle, int clue, int lane, const CloneClass *clone_classes);

/* A clue with no label of its own shows its number only where that is not the usual one. */
static inline bool shows_number(const Figure *figure) {
    return figure->clue->value != NO_VALUE && !clue_has_usual_number(figure->puzzle, figure->clue);
}

/* The look's label, then the number and the values that the clue shows. It may be empty. */
Name figure_label(const Figure *figure);

/* How many earlier clues are of the same kind. */
int figure_turn(const Figure *figure);

/* From `first` to the end of the alphabet, and then round again with a number. */
Name letter_at(char first, int index);

/* A clue with no parts counts as one. */
static inline int figure_part_count(const Figure *figure) {
    return figure->clue->part_count ? figure->clue->part_count : 1;
}

static inline Span figure_part(const Figure *figure, int part) {
    return figure->clue->part_count ? clue_part(figure->clue, part) : clue_cells(figure->clue);
}

/* paint_cells.c */
void paint_shape(Text *svg, const Figure *figure);
void paint_chevrons(Text *svg, const Figure *figure);
void paint_tints(Text *svg, const Figure *figure);
void paint_rings(Text *svg, const Figure *figure);
void paint_tags(Text *svg, const Figure *figure);
void paint_counter(Text *svg, const Figure *figure);
void paint_compass(Text *svg, const Figure *figure);

/* paint_areas.c */
void paint_shading(Text *svg, const Figure *figure);
void paint_sets(Text *svg, const Figure *figure);
void paint_set_tags(Text *svg, const Figure *figure);
void paint_outline(Text *svg, const Figure *figure);
void paint_sum(Text *svg, const Figure *figure);
void paint_word(Text *svg, const Figure *figure);
void paint_corner_label(Text *svg, const Figure *figure, const char *label);
void paint_clone(Text *svg, const Figure *figure);
void paint_clone_letters(Text *svg, const Figure *figure);

/* paint_lines.c */
void paint_line(Text *svg, const Figure *figure);
void paint_ring_fills(Text *svg, const Figure *figure);
void paint_ringed_line(Text *svg, const Figure *figure);
void paint_arrow(Text *svg, const Figure *figure);
void paint_pointer(Text *svg, const Figure *figure);
void paint_line_label(Text *svg, const Figure *figure);

/* paint_labels.c */
void paint_dot(Text *svg, const Figure *figure);
void paint_letter(Text *svg, const Figure *figure);
void paint_chevron(Text *svg, const Figure *figure);
void paint_listed(Text *svg, const Figure *figure);
void paint_outside(Text *svg, const Figure *figure);
void paint_pointing_number(Text *svg, const Figure *figure);

#endif
