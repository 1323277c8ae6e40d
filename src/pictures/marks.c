/* Highlights, which lie behind the puzzle. */
#include "pictures/drawing.h"

Pen tone_pen(Tone tone) {
    static const Pen pens[] = {
        [TONE_AREA] = {AREA_TINT, NULL, 0, NULL},
        [TONE_REASON] = {REASON_TINT, REASON_INK, 2, NULL},
        [TONE_OPEN] = {OPEN_TINT, OPEN_INK, 2, "5 5"},
        [TONE_GOOD] = {GOOD_TINT, GOOD_INK, 3, NULL},
        [TONE_BAD] = {BAD_TINT, BAD_INK, 3, NULL},
    };
    return pens[tone];
}

void mark_cell(const Drawing *drawing, Text *svg, int cell, Tone tone) {
    /* Clear of the dashes of a cage. */
    const int inset = drawing->has_corner_labels ? CAGE_INSET + 3 : CAGE_INSET;
    const int side = tone == TONE_AREA ? CELL : CELL - 2 * inset;
    svg_box(svg, cell_centre(drawing_canvas(drawing), cell), side, side, tone == TONE_AREA ? 0 : 9,
            tone_pen(tone));
}

static void mark_cells(const Drawing *drawing, Text *svg, Span cells, Tone tone) {
    svg_outline(svg, drawing_canvas(drawing), cells, tone == TONE_AREA ? 0 : CAGE_INSET,
                tone_pen(tone));
}

void mark_unit(const Drawing *drawing, Text *svg, UnitName unit, Tone tone) {
    const Layout *layout = &drawing->layout;
    for (const Unit *at = layout->units; at < layout->units + layout->unit_count; at++)
        if (units_are_alike(at->name, unit) && at->name.index == unit.index)
            mark_cells(drawing, svg, (Span){at->cells, at->cell_count}, tone);
}

static void draw_band(Text *svg, const Figure *figure, const char *colour, int extra) {
    const Clue *clue = figure->clue;
    const bool is_ringed = figure->look->glyph == GLYPH_RINGED_LINE;
    const Pen pen = {.stroke = colour, .width = 32 + extra};
    for (int part = 0; part < figure_part_count(figure); part++) {
        const Span line = figure_part(figure, part);
        const Pen bulb = {.stroke = colour, .width = 54 + extra};
        const bool is_bulb = clue->kind->shape == SHAPE_ARROW && part == 0;
        svg_trail(svg, figure->canvas, line, is_bulb ? bulb : pen);
        if (figure->look->has_bulb || is_ringed)
            svg_trail(svg, figure->canvas, (Span){line.cells, 1}, bulb);
        if (is_ringed)
            svg_trail(svg, figure->canvas, (Span){line.cells + line.count - 1, 1}, bulb);
    }
}

Place place_of_clue(const Drawing *drawing, int clue) {
    const Range range = display_range(&drawing->display, clue);
    return range.lowest == range.highest ? figure_of(drawing, range.lowest).place : PLACE_CORNER;
}

Point badge_spot(const Drawing *drawing, int clue) {
    const Range range = display_range(&drawing->display, clue);
    if (range.lowest == range.highest && place_of_clue(drawing, clue) != PLACE_CELL)
        return figure_of(drawing, range.lowest).anchor;
    const Cell first = drawing->puzzle->clues[clue].cells[0];
    return point_moved(cell_centre(drawing_canvas(drawing), first), 21, -21);
}

static void mark_figure(const Drawing *drawing, Text *svg, int shown, Tone tone) {
    const Figure figure = figure_of(drawing, shown);
    const Span cells = clue_cells(figure.clue);
    const Pen pen = tone_pen(tone);
    if (figure.place == PLACE_CELL) {
        const int count = figure.look->glyph == GLYPH_COMPASS ? 1 : cells.count;
        for (int i = 0; i < count; i++)
            mark_cell(drawing, svg, cells.cells[i], tone);
    } else if (figure.place == PLACE_LINE) {
        /* A wider band beneath a narrower one leaves a border. */
        if (pen.stroke)
            draw_band(svg, &figure, pen.stroke, 2 * pen.width);
        draw_band(svg, &figure, pen.fill, 0);
    } else if (figure.place == PLACE_CORNER) {
        mark_cells(drawing, svg, cells, tone);
    } else if (figure.place == PLACE_OUTSIDE) {
        svg_box(svg, figure.anchor, 48, 48, 9, pen);
    } else {
        svg_circle(svg, figure.anchor, cells.count == 2 ? 17 : 26, pen);
    }
}

/* A clue that is drawn in several pieces, or not at all, is marked by its cells. */
void mark_clue(const Drawing *drawing, Text *svg, int clue, Tone tone) {
    const Range range = display_range(&drawing->display, clue);
    if (range.lowest == range.highest && !drawing->puzzle->clues[clue].member_count)
        mark_figure(drawing, svg, range.lowest, tone);
    else
        mark_cells(drawing, svg, clue_cells(&drawing->puzzle->clues[clue]), tone);
}
