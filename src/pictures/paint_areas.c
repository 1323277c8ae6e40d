/* Clues that cover cells: cages, regions, sets and clones. */
#include "pictures/figure.h"

#include "base/memory.h"
#include "puzzle/names.h"

static Pen shade(int turn) {
    static const char *const colours[] = {SHADE, "#008f7a", "#7a3fd1", "#c76a00", "#0a6fd6"};
    return (Pen){.fill = colours[(size_t)turn % COUNT_OF(colours)]};
}

void paint_shading(Text *svg, const Figure *figure) {
    /* The inset keeps areas that touch apart. */
    svg_outline(svg, figure->canvas, clue_cells(figure->clue), 3, shade(figure_turn(figure)));
}

void paint_sets(Text *svg, const Figure *figure) {
    for (int part = 0; part < figure_part_count(figure); part++)
        svg_outline(svg, figure->canvas, figure_part(figure, part), 3,
                    shade(figure_turn(figure) + 1));
}

/* "A1" is the first set of the first clue. Every cell is tagged, as a set may be in pieces. */
void paint_set_tags(Text *svg, const Figure *figure) {
    const Name letter = letter_at('A', figure_turn(figure));
    for (int part = 0; part < figure_part_count(figure); part++) {
        const Span set = figure_part(figure, part);
        const Name tag = name_printf("%s%s%d", figure_label(figure).text, letter.text, part + 1);
        const Font font = font_to_fit((Font){12, QUIET_INK, true}, tag.text, 26);
        for (int i = 0; i < set.count; i++)
            svg_label(svg, point_moved(cell_centre(figure->canvas, set.cells[i]), -15, 21), font,
                      tag.text);
    }
}

void paint_outline(Text *svg, const Figure *figure) {
    const Pen cage = {.stroke = INK, .width = 1, .dashes = "4 4"};
    const Pen other = {.stroke = figure->look->colour ? figure->look->colour : "#7a3fd1",
                       .width = 2,
                       .dashes = "1 5"};
    svg_outline(svg, figure->canvas, clue_cells(figure->clue), CAGE_INSET + 3 * figure->lane,
                figure->look->glyph == GLYPH_CAGE ? cage : other);
}

void paint_corner_label(Text *svg, const Figure *figure, const char *label) {
    const Font font = font_to_fit((Font){14, INK, true}, label, CELL - 10);
    const int width = label_width(font, label) + 3;
    /* It grows away from its corner. */
    const int shift = (width - 18) / 2;
    const Point centre = point_moved(figure->anchor, figure->lane % 2 ? -shift : shift, 0);
    svg_box(svg, centre, width, 14, 2, (Pen){.fill = "#fff"});
    svg_label(svg, centre, font, label);
}

void paint_sum(Text *svg, const Figure *figure) {
    const Name label = figure_label(figure);
    if (label.text[0])
        paint_corner_label(svg, figure, label.text);
}

/* Takes the cells that are joined to `cell` out of `left`. */
static void take_piece(const Canvas *canvas, int cell, bool *left) {
    Cell stack[MAX_CELLS] = {(Cell)cell};
    left[cell] = false;
    for (int count = 1; count;) {
        const Cell from = stack[--count];
        for (int side = 0; side < 4; side++) {
            const int step = side % 2 ? 1 : -1;
            const int next = cell_offset(canvas, from, side < 2 ? step : 0, side < 2 ? 0 : step);
            if (next != NO_CELL && left[next]) {
                left[next] = false;
                stack[count++] = (Cell)next;
            }
        }
    }
}

/* The outline may be in pieces far apart, so each gets the label. */
void paint_word(Text *svg, const Figure *figure) {
    const Canvas *canvas = figure->canvas;
    Name label = figure_label(figure);
    if (!figure->look->label)
        label =
            name_printf("%s%s%s", figure->clue->kind->word, label.text[0] ? " " : "", label.text);
    bool left[MAX_CELLS] = {false};
    for (int i = 0; i < figure->clue->cell_count; i++)
        left[figure->clue->cells[i]] = true;
    const Point first = clue_spot(canvas, figure->clue);
    for (int cell = 0; cell < canvas->cell_count; cell++) {
        if (!left[cell])
            continue;
        Figure piece = *figure;
        piece.anchor = point_moved(cell_centre(canvas, cell), figure->anchor.x - first.x,
                                   figure->anchor.y - first.y);
        paint_corner_label(svg, &piece, label.text);
        take_piece(canvas, cell, left);
    }
}

static bool owns(const Figure *figure, int cell) {
    return figure->puzzle->clues + figure->clone_classes[cell].owner == figure->clue;
}

void paint_clone(Text *svg, const Figure *figure) {
    for (int i = 0; i < figure->clue->cell_count; i++) {
        const int cell = figure->clue->cells[i];
        if (owns(figure, cell))
            svg_box(svg, cell_centre(figure->canvas, cell), CELL, CELL, 0,
                    shade(figure->clone_classes[cell].colour + 1));
    }
}

/* Equal cells get equal letters, since the parts of a clone need not have one shape. */
void paint_clone_letters(Text *svg, const Figure *figure) {
    for (int i = 0; i < figure->clue->cell_count; i++) {
        const int cell = figure->clue->cells[i];
        const Name name = letter_at('a', figure->clone_classes[cell].label - 1);
        if (owns(figure, cell))
            svg_label(svg, point_moved(cell_centre(figure->canvas, cell), 21, 20),
                      (Font){13, QUIET_INK, false}, name.text);
    }
}
