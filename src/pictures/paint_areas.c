/* Clues that cover cells: cages, regions, clones, and marks in one cell. */
#include "pictures/figure.h"

#include "base/memory.h"
#include "puzzle/names.h"

#define SHADE "#4a5568"

void paint_shape(Text *svg, const Figure *figure) {
    svg_box(svg, figure->anchor, 46, 46, figure->look->glyph == GLYPH_DISC ? 23 : 0,
            (Pen){.fill = SHADE});
}

static Pen shade(int turn) {
    static const char *const colours[] = {SHADE, "#008f7a", "#7a3fd1", "#c76a00", "#0a6fd6"};
    return (Pen){.fill = colours[(size_t)turn % COUNT_OF(colours)]};
}

void paint_shading(Text *svg, const Figure *figure) {
    if (figure->place == PLACE_CELL) {
        svg_box(svg, figure->anchor, CELL, CELL, 0, shade(0));
        return;
    }
    int earlier = 0;
    for (const Clue *clue = figure->puzzle->clues; clue < figure->clue; clue++)
        earlier += clue->kind == figure->clue->kind;
    /* The inset keeps areas that touch apart. */
    svg_outline(svg, figure->canvas, clue_cells(figure->clue), 3, shade(earlier));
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
    static const Point sides[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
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

void paint_outline(Text *svg, const Figure *figure) {
    const Pen cage = {.stroke = INK, .width = 1, .dashes = "4 4"};
    const Pen other = {.stroke = "#7a3fd1", .width = 2, .dashes = "0 5"};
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
    if (figure->clue->value != NO_VALUE)
        paint_corner_label(svg, figure, name_printf("%d", figure->clue->value).text);
}

void paint_word(Text *svg, const Figure *figure) {
    paint_corner_label(svg, figure, figure->clue->kind->word);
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
    enum { LETTERS = 26 };
    for (int i = 0; i < figure->clue->cell_count; i++) {
        const int cell = figure->clue->cells[i];
        const int label = figure->clone_classes[cell].label - 1;
        const char letter = (char)('a' + label % LETTERS);
        const Name name =
            label < LETTERS ? (Name){{letter}} : name_printf("%c%d", letter, label / LETTERS);
        if (owns(figure, cell))
            svg_label(svg, point_moved(cell_centre(figure->canvas, cell), 21, 20),
                      (Font){13, QUIET_INK, false}, name.text);
    }
}
