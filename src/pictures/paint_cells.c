/* Clues that are marked inside cells. */
#include "pictures/figure.h"

#include "base/memory.h"

#include <stdlib.h>

enum { RING = 23 };

static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static const char *colour_or(const Figure *figure, const char *usual) {
    return figure->look->colour ? figure->look->colour : usual;
}

void paint_shape(Text *svg, const Figure *figure) {
    svg_box(svg, figure->anchor, 46, 46, figure->look->glyph == GLYPH_DISC ? 23 : 0,
            (Pen){.fill = SHADE});
}

static bool has_same_mark(const Figure *figure, int cell) {
    const Puzzle *puzzle = figure->puzzle;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind == figure->clue->kind && puzzle->clues[i].cells[0] == cell)
            return true;
    return false;
}

/* A chevron at each edge that the mark binds, pointing at the lower value. */
void paint_chevrons(Text *svg, const Figure *figure) {
    const bool outwards = figure->look->glyph == GLYPH_CHEVRONS_OUT;
    for (const Point *side = sides; side < sides + COUNT_OF(sides); side++) {
        const int other = cell_offset(figure->canvas, figure->clue->cells[0], side->y, side->x);
        if (other < 0 || has_same_mark(figure, other))
            continue;
        const int reach = outwards ? 26 : 19;
        svg_arrowhead(svg, outwards ? figure->anchor : cell_centre(figure->canvas, other),
                      point_moved(figure->anchor, side->x * reach, side->y * reach), 7,
                      (Pen){.stroke = INK, .width = 2});
    }
}

void paint_tints(Text *svg, const Figure *figure) {
    for (int i = 0; i < figure->clue->cell_count; i++)
        svg_box(svg, cell_centre(figure->canvas, figure->clue->cells[i]), CELL, CELL, 0,
                (Pen){.fill = colour_or(figure, SHADE)});
}

void paint_rings(Text *svg, const Figure *figure) {
    for (int i = 0; i < figure->clue->cell_count; i++)
        svg_circle(svg, cell_centre(figure->canvas, figure->clue->cells[i]), RING,
                   (Pen){.stroke = colour_or(figure, INK), .width = 2});
}

static bool is_only_one(const Figure *figure) {
    const Puzzle *puzzle = figure->puzzle;
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
        if (clue->kind == figure->clue->kind && clue != figure->clue)
            return false;
    return true;
}

/* How many earlier clues tag the same cell. */
static int tags_before(const Figure *figure, int cell) {
    int count = 0;
    for (const Clue *clue = figure->puzzle->clues; clue < figure->clue; clue++)
        for (int i = 0; clue->kind->look.glyph == figure->look->glyph && i < clue->cell_count; i++)
            count += clue->cells[i] == cell;
    return count;
}

void paint_tags(Text *svg, const Figure *figure) {
    Name tag = figure_label(figure);
    if (figure->look->glyph == GLYPH_RINGS && !is_only_one(figure))
        tag = name_printf("%s%s", tag.text, letter_at('A', figure_turn(figure)).text);
    const Font font = font_to_fit((Font){12, INK, true}, tag.text, 22);
    for (int i = 0; tag.text[0] && i < figure->clue->cell_count; i++) {
        const int cell = figure->clue->cells[i];
        const int down = 14 * (tags_before(figure, cell) % MAX_LANES) - 21;
        svg_label(svg,
                  point_moved(cell_centre(figure->canvas, cell),
                              26 - label_width(font, tag.text) / 2, down),
                  font, tag.text);
    }
}

void paint_counter(Text *svg, const Figure *figure) {
    const Pen pen = {.stroke = colour_or(figure, INK), .width = 2};
    svg_circle(svg, figure->anchor, RING - 2, pen);
    if (figure->clue->cell_count > 1)
        svg_outline(svg, figure->canvas, clue_cells(figure->clue), CAGE_INSET,
                    (Pen){.stroke = pen.stroke, .width = 2, .dashes = "0 5"});
}

static void point_at(Text *svg, const Figure *figure, Point target) {
    const Pen pen = {.stroke = colour_or(figure, INK), .width = 2};
    const Point shaft[] = {point_towards(figure->anchor, target, 17),
                           point_towards(figure->anchor, target, 26)};
    svg_line(svg, shaft, 2, pen);
    svg_arrowhead(svg, figure->anchor, shaft[1], 5, pen);
}

void paint_compass(Text *svg, const Figure *figure) {
    const Clue *clue = figure->clue;
    for (int part = 0; part < clue->part_count; part++) {
        const Span arm = clue_part(clue, part);
        const int first = arm.cells[0] == clue->cells[0];
        if (first < arm.count)
            point_at(svg, figure, cell_centre(figure->canvas, arm.cells[first]));
    }
    for (int i = 1; !clue->part_count && i < clue->cell_count; i++) {
        const Point other = cell_centre(figure->canvas, clue->cells[i]);
        if (abs(other.x - figure->anchor.x) + abs(other.y - figure->anchor.y) == CELL)
            point_at(svg, figure, other);
    }
    for (size_t i = 0; clue->cell_count == 1 && i < COUNT_OF(sides); i++)
        point_at(svg, figure, point_moved(figure->anchor, sides[i].x, sides[i].y));
}
