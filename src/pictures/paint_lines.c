/* Clues that run along lines. */
#include "pictures/figure.h"

#include "puzzle/names.h"

#include <stdlib.h>

/* A thermometer's bulb is smaller, so that it shows inside a circle. */
enum { BULB = 23, THERMOMETER_BULB = 20 };

static Pen line_pen(const Figure *figure) {
    return (Pen){.stroke = figure->look->colour, .width = figure->look->width};
}

void paint_line(Text *svg, const Figure *figure) {
    const Clue *clue = figure->clue;
    const Look *look = figure->look;
    const Pen stripe = {
        .stroke = "#fff", .width = look->stripe_width, .dashes = look->stripe_dashes};
    for (int part = 0; part < clue->part_count; part++)
        svg_trail(svg, figure->canvas, clue_part(clue, part), line_pen(figure));
    for (int part = 0; look->stripe_width && part < clue->part_count; part++)
        svg_trail(svg, figure->canvas, clue_part(clue, part), stripe);
    for (int part = 0; look->has_bulb && part < clue->part_count; part++)
        svg_circle(svg, cell_centre(figure->canvas, clue_part(clue, part).cells[0]),
                   THERMOMETER_BULB, (Pen){.fill = look->colour});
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

static void draw_ends(Text *svg, const Figure *figure, Pen pen) {
    for (int part = 0; part < figure->clue->part_count; part++) {
        const Span line = clue_part(figure->clue, part);
        svg_circle(svg, cell_centre(figure->canvas, line.cells[0]), BULB, pen);
        svg_circle(svg, cell_centre(figure->canvas, line.cells[line.count - 1]), BULB, pen);
    }
}

void paint_ring_fills(Text *svg, const Figure *figure) {
    draw_ends(svg, figure, (Pen){.fill = "#aab2bf"});
}

void paint_ringed_line(Text *svg, const Figure *figure) {
    for (int part = 0; part < figure->clue->part_count; part++)
        draw_shortened(svg, figure, clue_part(figure->clue, part), BULB, BULB);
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

void paint_unusual_number(Text *svg, const Figure *figure) {
    if (!shows_number(figure))
        return;
    const Name label = name_printf("%d", figure->clue->value);
    svg_circle(svg, figure->anchor, 10, (Pen){"#fff", figure->look->colour, 3, NULL});
    svg_label(svg, figure->anchor, font_to_fit((Font){13, INK, true}, label.text, 16), label.text);
}
