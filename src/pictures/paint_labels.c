/* Clues that stand between cells or beside the grid. */
#include "pictures/figure.h"

#include "puzzle/names.h"

#include <stdlib.h>

static const Pen leader = {.stroke = QUIET_INK, .width = 2, .dashes = "0 6"};
static const Pen white = {"#fff", INK, 2, NULL};

/* A mark between cells that share no edge has to show which it means. */
static void join_distant_cells(Text *svg, const Figure *figure) {
    const Point a = cell_centre(figure->canvas, figure->clue->cells[0]);
    const Point b = cell_centre(figure->canvas, figure->clue->cells[1]);
    const Point points[] = {point_towards(a, figure->anchor, 16), figure->anchor,
                            point_towards(b, figure->anchor, 16)};
    if (abs(a.x - b.x) + abs(a.y - b.y) > CELL)
        svg_line(svg, points, 3, leader);
}

void paint_letter(Text *svg, const Figure *figure) {
    join_distant_cells(svg, figure);
    svg_circle(svg, figure->anchor, 10, (Pen){.fill = "#fff"});
    svg_label(svg, figure->anchor, (Font){19, INK, true},
              name_number(figure->clue->kind, figure->clue->value).text);
}

void paint_chevron(Text *svg, const Figure *figure) {
    const Point from = cell_centre(figure->canvas, figure->clue->cells[0]);
    const Point to = cell_centre(figure->canvas, figure->clue->cells[1]);
    const Point ahead = point_moved(figure->anchor, to.x - from.x, to.y - from.y);
    join_distant_cells(svg, figure);
    svg_circle(svg, figure->anchor, 10, (Pen){.fill = "#fff"});
    svg_arrowhead(svg, figure->anchor, point_towards(figure->anchor, ahead, 5), 10,
                  (Pen){.stroke = INK, .width = 3});
}

void paint_dot(Text *svg, const Figure *figure) {
    const Clue *clue = figure->clue;
    join_distant_cells(svg, figure);
    const bool black = figure->look->glyph == GLYPH_BLACK_DOT;
    const bool usual = !shows_number(figure);
    const Name label = name_printf("%d", clue->value);
    svg_circle(svg, figure->anchor, usual ? 7 : 9,
               (Pen){black ? DOT_BLACK : DOT_WHITE, INK, 2, NULL});
    if (!usual)
        svg_label(svg, figure->anchor,
                  font_to_fit((Font){13, black ? DOT_WHITE : DOT_BLACK, true}, label.text, 15),
                  label.text);
}

/* The values from `first` up to `end`. Sixteen of them, the most there can be, fit a Name. */
static Name list_values(const Figure *figure, int first, int end) {
    Name list = {""};
    for (int i = first; i < end; i++)
        list = name_printf("%s%s%s", list.text, i > first ? " " : "",
                           name_value(figure->puzzle, figure->clue->listed[i]).text);
    return list;
}

void paint_listed(Text *svg, const Figure *figure) {
    const int count = figure->clue->listed_count;
    if (figure->place == PLACE_CORNER) {
        paint_outline(svg, figure);
        paint_corner_label(svg, figure, list_values(figure, 0, count).text);
        return;
    }
    const int rows = count > 2 ? 2 : 1;
    const int half = rows == 2 ? (count + 1) / 2 : count;
    const Name lines[] = {list_values(figure, 0, half), list_values(figure, half, count)};
    const Font font = font_to_fit((Font){14, INK, true}, lines[0].text, 30);
    svg_circle(svg, figure->anchor, 19, white);
    for (int row = 0; row < rows; row++)
        svg_label(svg, point_moved(figure->anchor, 0, (2 * row + 1 - rows) * 7), font,
                  lines[row].text);
}

static void draw_number(Text *svg, const Figure *figure, Point centre, int height, int width) {
    const int value = figure->clue->value;
    const Name label = value == NO_VALUE ? (Name){"?"} : name_printf("%d", value);
    svg_label(svg, centre, font_to_fit((Font){height, INK, true}, label.text, width), label.text);
}

void paint_outside(Text *svg, const Figure *figure) {
    const Glyph glyph = figure->look->glyph;
    const Clue *clue = figure->clue;
    /* Where another grid is in the way, the number sits on the border, and needs a ground. */
    if (cell_offset(figure->canvas, clue->cells[0], -clue->row_step, -clue->column_step) !=
        NO_CELL) {
        svg_box(svg, figure->anchor, 24, 24, glyph == GLYPH_CIRCLED_NUMBER ? 12 : 0,
                glyph == GLYPH_NUMBER ? (Pen){.fill = "#fff"} : white);
        draw_number(svg, figure, figure->anchor, 14, 20);
        return;
    }
    const bool is_bare = glyph == GLYPH_NUMBER;
    const char *label = figure->look->label;
    if (label) {
        svg_box(svg, figure->anchor, 40, 40, glyph == GLYPH_CIRCLED_NUMBER ? 20 : 0,
                is_bare ? (Pen){0} : white);
        svg_label(svg, point_moved(figure->anchor, 0, -11),
                  font_to_fit((Font){11, QUIET_INK, true}, label, is_bare ? 42 : 28), label);
        draw_number(svg, figure, point_moved(figure->anchor, 0, 6), 20, 30);
        return;
    }
    if (!is_bare)
        svg_box(svg, figure->anchor, 36, 36, glyph == GLYPH_CIRCLED_NUMBER ? 18 : 0, white);
    draw_number(svg, figure, figure->anchor, is_bare ? 26 : 21, is_bare ? 42 : 28);
}

void paint_pointing_number(Text *svg, const Figure *figure) {
    const Clue *clue = figure->clue;
    const int right = (int)clue->column_step;
    const int down = (int)clue->row_step;
    const bool starts_inside = cell_offset(figure->canvas, clue->cells[0], -down, -right) >= 0;
    const int last = clue->cells[clue->cell_count - 1];
    if (starts_inside || cell_offset(figure->canvas, last, down, right) >= 0)
        svg_trail(svg, figure->canvas, clue_cells(clue), leader);
    if (starts_inside)
        svg_circle(svg, figure->anchor, 13, white);
    const Point shaft[] = {point_moved(figure->anchor, 11 * right, 11 * down),
                           point_moved(figure->anchor, 21 * right, 21 * down)};
    const Pen pen = {.stroke = INK, .width = 2};
    svg_line(svg, shaft, 2, pen);
    svg_arrowhead(svg, shaft[0], shaft[1], 6, pen);
    if (starts_inside)
        draw_number(svg, figure, figure->anchor, 14, 20);
    else
        draw_number(svg, figure, point_moved(figure->anchor, -3 * right, -3 * down), 22, 38);
}
