#include "pictures/svg.h"

#include "puzzle/puzzle.h"
#include "report/page.h"

#include <math.h>
#include <string.h>

const char svg_defaults[] = "xmlns=\"http://www.w3.org/2000/svg\" "
                            "font-family=\"Helvetica,Arial,sans-serif\" text-anchor=\"middle\" "
                            "stroke-linecap=\"round\" stroke-linejoin=\"round\"";

Point point_towards(Point from, Point to, int distance) {
    const double across = to.x - from.x;
    const double down = to.y - from.y;
    const double length = sqrt(across * across + down * down);
    if (length == 0)
        return from;
    return point_moved(from, (int)lround(across * distance / length),
                       (int)lround(down * distance / length));
}

/* Ends an element whose last attribute is still open. */
static void paint(Text *svg, Pen pen) {
    text_printf(svg, "\" fill=\"%s", pen.fill ? pen.fill : "none");
    if (pen.stroke)
        text_printf(svg, "\" stroke=\"%s\" stroke-width=\"%d", pen.stroke, pen.width);
    if (pen.dashes)
        text_printf(svg, "\" stroke-dasharray=\"%s", pen.dashes);
    text_add(svg, "\"/>\n");
}

void svg_circle(Text *svg, Point centre, int radius, Pen pen) {
    text_printf(svg, "<circle cx=\"%d\" cy=\"%d\" r=\"%d", centre.x, centre.y, radius);
    paint(svg, pen);
}

void svg_box(Text *svg, Point centre, int width, int height, int rounding, Pen pen) {
    text_printf(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d",
                centre.x - width / 2, centre.y - height / 2, width, height, rounding);
    paint(svg, pen);
}

static void add_point(Text *svg, bool first, Point point) {
    text_printf(svg, "%c%d %d", first ? 'M' : 'L', point.x, point.y);
}

void svg_line(Text *svg, const Point *points, int count, Pen pen) {
    text_add(svg, "<path d=\"");
    for (int i = 0; i < count; i++)
        add_point(svg, i == 0, points[i]);
    paint(svg, pen);
}

void svg_trail(Text *svg, const Canvas *canvas, Span cells, Pen pen) {
    text_add(svg, "<path d=\"");
    for (int i = 0; i < cells.count; i++)
        add_point(svg, i == 0, cell_centre(canvas, cells.cells[i]));
    if (cells.count == 1)
        text_add(svg, "h0");
    paint(svg, pen);
}

/* A border is walked clockwise, so the outside is always one turn to the left. */
enum { HEADINGS = 4, MEMBER = 1 << HEADINGS };
static const Point headings[HEADINGS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

typedef struct {
    const Canvas *canvas;
    int inset;
    uint8_t flags[MAX_CELLS]; /* MEMBER, and a bit for each heading in which it has been walked */
} Border;

static int left_of(int heading) {
    return (heading + HEADINGS - 1) % HEADINGS;
}

/* The next cell in a heading if that is in the set, or else -1. */
static int neighbour(const Border *border, int cell, int heading) {
    const int next = cell_offset(border->canvas, cell, headings[heading].y, headings[heading].x);
    return next >= 0 && border->flags[next] ? next : -1;
}

static void walk_border(Text *svg, Border *border, int cell, int heading) {
    for (bool first = true; !(border->flags[cell] >> heading & 1);) {
        border->flags[cell] |= (uint8_t)(1 << heading);
        const int ahead = neighbour(border, cell, heading);
        const int around = ahead < 0 ? -1 : neighbour(border, ahead, left_of(heading));
        if (ahead >= 0 && around < 0) {
            cell = ahead;
            continue;
        }
        const Point forward = headings[heading];
        const Point outward = headings[left_of(heading)];
        const int along = HALF_CELL + (ahead < 0 ? -border->inset : border->inset);
        const int out = HALF_CELL - border->inset;
        add_point(svg, first,
                  point_moved(cell_centre(border->canvas, cell),
                              forward.x * along + outward.x * out,
                              forward.y * along + outward.y * out));
        first = false;
        cell = ahead < 0 ? cell : around;
        heading = ahead < 0 ? (heading + 1) % HEADINGS : left_of(heading);
    }
    text_add_char(svg, 'Z');
}

void svg_outline(Text *svg, const Canvas *canvas, Span cells, int inset, Pen pen) {
    Border border = {canvas, inset, {0}};
    for (int i = 0; i < cells.count; i++)
        border.flags[cells.cells[i]] = MEMBER;
    text_add(svg, "<path d=\"");
    /* Every loop runs rightwards somewhere, along the top of a cell. */
    for (int i = 0; i < cells.count; i++)
        if (!(border.flags[cells.cells[i]] & 1) &&
            neighbour(&border, cells.cells[i], left_of(0)) < 0)
            walk_border(svg, &border, cells.cells[i], 0);
    paint(svg, pen);
}

void svg_arrowhead(Text *svg, Point from, Point tip, int length, Pen pen) {
    const Point back = point_towards(tip, from, length);
    const Point side = {(back.y - tip.y) * 3 / 4, (tip.x - back.x) * 3 / 4};
    const Point points[] = {point_moved(back, side.x, side.y), tip,
                            point_moved(back, -side.x, -side.y)};
    svg_line(svg, points, 3, pen);
}

static void add_font(Text *svg, Font font) {
    text_printf(svg, " font-size=\"%d\" fill=\"%s\"%s", font.height, font.colour,
                font.bold ? " font-weight=\"bold\"" : "");
}

/* Viewers disagree on `dominant-baseline`, so the baseline is set by the height of a digit. */
static void add_label(Text *svg, Point centre, Font font, const char *label, bool with_font) {
    text_printf(svg, "<text x=\"%d\" y=\"%d\"", centre.x, centre.y + (font.height * 36 + 50) / 100);
    if (with_font)
        add_font(svg, font);
    text_add_char(svg, '>');
    page_escape(svg, label);
    text_add(svg, "</text>\n");
}

void svg_label(Text *svg, Point centre, Font font, const char *label) {
    add_label(svg, centre, font, label, true);
}

void svg_begin_labels(Text *svg, Font font) {
    text_add(svg, "<g");
    add_font(svg, font);
    text_add(svg, ">\n");
}

void svg_next_label(Text *svg, Point centre, Font font, const char *label) {
    add_label(svg, centre, font, label, false);
}

void svg_end_group(Text *svg) {
    text_add(svg, "</g>\n");
}

int label_width(Font font, const char *label) {
    return (int)strlen(label) * font.height * 58 / 100;
}

Font font_to_fit(Font font, const char *label, int width) {
    while (font.height > 4 && label_width(font, label) > width)
        font.height--;
    return font;
}
