/* Clues that run along lines. */
#include "pictures/figure.h"

#include "puzzle/names.h"

#include <stdlib.h>

/* A thermometer's bulb is smaller, so that it shows inside a circle. */
enum { BULB = 23, THERMOMETER_BULB = 20, MIDDLE_DOT = 17, DIAMOND = 27 };

static Pen line_pen(const Figure *figure) {
    const Look *look = figure->look;
    return (Pen){.stroke = look->colour ? look->colour : QUIET_INK,
                 .width = look->width ? look->width : 3};
}

static Point middle_of(const Figure *figure, Span line) {
    return point_between(cell_centre(figure->canvas, line.cells[(line.count - 1) / 2]),
                         cell_centre(figure->canvas, line.cells[line.count / 2]));
}

void paint_line(Text *svg, const Figure *figure) {
    const Look *look = figure->look;
    const int parts = figure_part_count(figure);
    const Pen stripe = {
        .stroke = "#fff", .width = look->stripe_width, .dashes = look->stripe_dashes};
    const Pen solid = {.fill = line_pen(figure).stroke};
    for (int part = 0; part < parts; part++)
        svg_trail(svg, figure->canvas, figure_part(figure, part), line_pen(figure));
    for (int part = 0; look->stripe_width && part < parts; part++)
        svg_trail(svg, figure->canvas, figure_part(figure, part), stripe);
    for (int part = 0; part < parts; part++) {
        const Span line = figure_part(figure, part);
        if (look->has_bulb)
            svg_circle(svg, cell_centre(figure->canvas, line.cells[0]), THERMOMETER_BULB, solid);
        if (look->has_middle_dot)
            svg_circle(svg, middle_of(figure, line), MIDDLE_DOT, solid);
    }
}

/* Draws a line that stops short of the centres of its first and last cells. */
static void draw_shortened(Text *svg, const Figure *figure, Span line, int at_start, int at_end) {
    for (int i = 1; i < line.count; i++) {
        const Point from = cell_centre(figure->canvas, line.cells[i - 1]);
        const Point to = cell_centre(figure->canvas, line.cells[i]);
        const Point ends[] = {point_towards(from, to, i == 1 ? at_start : 0),
                              point_towards(to, from, i == line.count - 1 ? at_end : 0)};
        svg_line(svg, ends, 2, line_pen(figure));
    }
}

static void draw_end(Text *svg, const Figure *figure, int cell, Pen pen) {
    const Point at = cell_centre(figure->canvas, cell);
    const Point diamond[] = {point_moved(at, 0, -DIAMOND), point_moved(at, DIAMOND, 0),
                             point_moved(at, 0, DIAMOND), point_moved(at, -DIAMOND, 0),
                             point_moved(at, 0, -DIAMOND)};
    if (figure->look->ends == ENDS_DIAMONDS)
        svg_line(svg, diamond, 5, pen);
    else
        svg_circle(svg, at, BULB, pen);
}

static void draw_ends(Text *svg, const Figure *figure, Pen pen) {
    for (int part = 0; part < figure_part_count(figure); part++) {
        const Span line = figure_part(figure, part);
        draw_end(svg, figure, line.cells[0], pen);
        draw_end(svg, figure, line.cells[line.count - 1], pen);
    }
}

static void draw_leaving_arrowhead(Text *svg, const Figure *figure, int ring, int next) {
    const Point from = cell_centre(figure->canvas, ring);
    svg_arrowhead(svg, from, point_towards(from, cell_centre(figure->canvas, next), BULB + 15), 10,
                  line_pen(figure));
}

void paint_ring_fills(Text *svg, const Figure *figure) {
    draw_ends(svg, figure, (Pen){.fill = "#aab2bf"});
}

void paint_ringed_line(Text *svg, const Figure *figure) {
    for (int part = 0; part < figure_part_count(figure); part++) {
        const Span line = figure_part(figure, part);
        const int last = line.count - 1;
        draw_shortened(svg, figure, line, BULB, BULB);
        if (figure->look->ends == ENDS_ARROWS && last > 0) {
            draw_leaving_arrowhead(svg, figure, line.cells[0], line.cells[1]);
            draw_leaving_arrowhead(svg, figure, line.cells[last], line.cells[last - 1]);
        }
    }
    draw_ends(svg, figure, line_pen(figure));
}

/* A circle, a pill, or an outline where the cells do not stand in a row. */
static void draw_bulb(Text *svg, const Figure *figure, Span bulb) {
    const Point first = cell_centre(figure->canvas, bulb.cells[0]);
    const Point last = cell_centre(figure->canvas, bulb.cells[bulb.count - 1]);
    const int width = abs(last.x - first.x);
    const int height = abs(last.y - first.y);
    if ((!width || !height) && width + height == (bulb.count - 1) * CELL)
        svg_box(svg, point_between(first, last), width + 2 * BULB, height + 2 * BULB, BULB,
                line_pen(figure));
    else
        svg_outline(svg, figure->canvas, bulb, HALF_CELL - BULB, line_pen(figure));
}

void paint_arrow(Text *svg, const Figure *figure) {
    const Clue *clue = figure->clue;
    const Pen pen = line_pen(figure);
    const Span bulb = clue_part(clue, 0);
    for (int part = 1; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        if (line.count < 2)
            continue;
        bool from_bulb = false;
        for (int i = 0; i < bulb.count; i++)
            from_bulb |= bulb.cells[i] == line.cells[0];
        const Point before = cell_centre(figure->canvas, line.cells[line.count - 2]);
        const Point last = cell_centre(figure->canvas, line.cells[line.count - 1]);
        draw_shortened(svg, figure, line, from_bulb ? BULB : 0, -8);
        svg_arrowhead(svg, before, point_towards(last, before, -8), 12, pen);
    }
    draw_bulb(svg, figure, bulb);
}

/* Its ends keep clear of the values in their cells. */
void paint_pointer(Text *svg, const Figure *figure) {
    enum { CLEARANCE = 15 };
    const Pen pen = line_pen(figure);
    for (int part = 0; part < figure_part_count(figure); part++) {
        const Span line = figure_part(figure, part);
        const Point first = cell_centre(figure->canvas, line.cells[0]);
        if (line.count == 1) {
            svg_circle(svg, first, BULB, pen);
            continue;
        }
        const Point second = cell_centre(figure->canvas, line.cells[1]);
        const Point before = cell_centre(figure->canvas, line.cells[line.count - 2]);
        const Point last = cell_centre(figure->canvas, line.cells[line.count - 1]);
        text_add(svg, "<g stroke-dasharray=\"5 7\" stroke-opacity=\".7\">\n");
        draw_shortened(svg, figure, line, CLEARANCE, CLEARANCE);
        svg_end_group(svg);
        svg_circle(svg, point_towards(first, second, CLEARANCE), 5, (Pen){.fill = pen.stroke});
        svg_arrowhead(svg, before, point_towards(last, before, CLEARANCE), 8, pen);
    }
}

void paint_line_label(Text *svg, const Figure *figure) {
    const Name label = figure_label(figure);
    if (!label.text[0])
        return;
    const Font font = font_to_fit((Font){13, INK, true}, label.text, CELL - 10);
    const int width = label_width(font, label.text) + 8;
    /* It steps aside from the ends of a short pointer, and a long label from the cells' values. */
    const bool is_tight = figure->look->glyph == GLYPH_POINTER && figure_part(figure, 0).count == 2;
    const bool is_level = figure->anchor.y % CELL != 0;
    Point at = figure->anchor;
    at.y -= is_level && (is_tight || width > HALF_CELL) ? 22 : 0;
    at.x += !is_level && is_tight ? 19 : 0;
    svg_box(svg, at, width > 20 ? width : 20, 20, 10,
            (Pen){"#fff", line_pen(figure).stroke, 3, NULL});
    svg_label(svg, at, font, label.text);
}
