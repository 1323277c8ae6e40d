/* SVG shapes on a grid. Coordinates are whole numbers, so no locale can change them, and styles
 * are attributes, which every viewer and editor understands. */
#ifndef PICTURES_SVG_H
#define PICTURES_SVG_H

#include "base/text.h"
#include "puzzle/canvas.h"

/* A cell's side. The canvas's top left corner is the origin. */
enum { CELL = 60, HALF_CELL = CELL / 2 };

#define INK "#1c2330"
#define QUIET_INK "#596273"
#define VALUE_INK "#2f66c4"
#define CELL_BORDER "#a3abb8"
#define SHADE "#4a5568"
#define AREA_TINT "#e6eefb"
#define REASON_TINT "#d3e2fa"
#define REASON_INK "#1552b8"
#define OPEN_TINT "#fff0c2"
#define OPEN_INK "#a36a00"
#define GOOD_TINT "#d9f2e1"
#define GOOD_INK "#16693a"
#define BAD_TINT "#fddfdd"
#define BAD_INK "#c4232b"

/* A dot means its colour, so these two differ from the ground and the ink, which a theme swaps. */
#define DOT_WHITE "#fefefe"
#define DOT_BLACK "#000"

/* The attributes that an <svg> element must have for these shapes. */
extern const char svg_defaults[];

typedef struct {
    int x;
    int y;
} Point;

/* A NULL colour paints nothing. */
typedef struct {
    const char *fill;
    const char *stroke;
    int width;
    const char *dashes; /* NULL for a solid stroke */
} Pen;

typedef struct {
    int height;
    const char *colour;
    bool bold;
} Font;

static inline Point point_moved(Point point, int right, int down) {
    return (Point){point.x + right, point.y + down};
}

static inline Point point_between(Point a, Point b) {
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline Point cell_centre(const Canvas *canvas, int cell) {
    const Position position = canvas_position(canvas, cell);
    return (Point){position.column * CELL + HALF_CELL, position.row * CELL + HALF_CELL};
}

/* The point that lies `distance` from `from` on the way to `to`. */
Point point_towards(Point from, Point to, int distance);

void svg_circle(Text *svg, Point centre, int radius, Pen pen);
void svg_box(Text *svg, Point centre, int width, int height, int rounding, Pen pen);
void svg_line(Text *svg, const Point *points, int count, Pen pen);

/* A line through the centres of cells. One cell gives a dot. */
void svg_trail(Text *svg, const Canvas *canvas, Span cells, Pen pen);

/* The border of a set of cells, `inset` inside it. The set may have holes or several pieces. */
void svg_outline(Text *svg, const Canvas *canvas, Span cells, int inset, Pen pen);

/* Two strokes that meet at `tip`, pointing away from `from`. */
void svg_arrowhead(Text *svg, Point from, Point tip, int length, Pen pen);

/* Any text, centred on a point. */
void svg_label(Text *svg, Point centre, Font font, const char *label);

/* The same in less space, for many labels in one font. End the group with svg_end_group(). */
void svg_begin_labels(Text *svg, Font font);
void svg_next_label(Text *svg, Point centre, Font font, const char *label);
void svg_end_group(Text *svg);

/* About how wide a label of digits is; and the font, shrunk if need be to fit it in `width`. */
int label_width(Font font, const char *label);
Font font_to_fit(Font font, const char *label, int width);

#endif
