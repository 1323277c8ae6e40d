/* The shapes and colours are those that f-puzzles and SudokuPad have made customary. */
#include "pictures/figure.h"

#include "puzzle/names.h"

#include <string.h>

static const GlyphStyle styles[GLYPH_COUNT] = {
    [GLYPH_OUTLINE] = {PLACE_CORNER, {[DEPTH_FINE] = paint_outline, [DEPTH_LABELS] = paint_word}},

    [GLYPH_VALUES] = {PLACE_CELL, {NULL}},
    [GLYPH_POSSIBLE_VALUES] = {PLACE_CELL, {NULL}},
    [GLYPH_DISC] = {PLACE_CELL, {[DEPTH_SHADING] = paint_shape}},
    [GLYPH_SQUARE] = {PLACE_CELL, {[DEPTH_SHADING] = paint_shape}},
    [GLYPH_CHEVRONS_IN] = {PLACE_CELL,
                           {[DEPTH_SHADING] = paint_tints, [DEPTH_FINE] = paint_chevrons}},
    [GLYPH_CHEVRONS_OUT] = {PLACE_CELL,
                            {[DEPTH_SHADING] = paint_tints, [DEPTH_FINE] = paint_chevrons}},

    [GLYPH_TINTED] = {PLACE_CELL, {[DEPTH_SHADING] = paint_tints, [DEPTH_LABELS] = paint_tags}},
    [GLYPH_RINGS] = {PLACE_CELL, {[DEPTH_FINE] = paint_rings, [DEPTH_LABELS] = paint_tags}},
    [GLYPH_COUNTER] = {PLACE_CELL, {[DEPTH_FINE] = paint_counter}},
    [GLYPH_COMPASS] = {PLACE_CELL, {[DEPTH_FINE] = paint_compass}},

    [GLYPH_WHITE_DOT] = {PLACE_BETWEEN, {[DEPTH_LABELS] = paint_dot}},
    [GLYPH_BLACK_DOT] = {PLACE_BETWEEN, {[DEPTH_LABELS] = paint_dot}},
    [GLYPH_LETTER] = {PLACE_BETWEEN, {[DEPTH_LABELS] = paint_letter}},
    [GLYPH_CHEVRON] = {PLACE_BETWEEN, {[DEPTH_LABELS] = paint_chevron}},
    [GLYPH_LISTED] = {PLACE_BETWEEN, {[DEPTH_LABELS] = paint_listed}},

    [GLYPH_CAGE] = {PLACE_CORNER, {[DEPTH_FINE] = paint_outline, [DEPTH_LABELS] = paint_sum}},
    [GLYPH_SHADED] = {PLACE_CORNER, {[DEPTH_SHADING] = paint_shading, [DEPTH_LABELS] = paint_sum}},
    [GLYPH_LETTERED] = {PLACE_CORNER,
                        {[DEPTH_SHADING] = paint_clone, [DEPTH_LABELS] = paint_clone_letters}},
    [GLYPH_SETS] = {PLACE_CORNER, {[DEPTH_SHADING] = paint_sets, [DEPTH_LABELS] = paint_set_tags}},

    [GLYPH_BROAD_LINE] = {PLACE_LINE,
                          {[DEPTH_BROAD] = paint_line, [DEPTH_LABELS] = paint_line_label}},
    [GLYPH_NARROW_LINE] = {PLACE_LINE,
                           {[DEPTH_NARROW] = paint_line, [DEPTH_LABELS] = paint_line_label}},
    [GLYPH_RINGED_LINE] = {PLACE_LINE,
                           {[DEPTH_SHADING] = paint_ring_fills,
                            [DEPTH_FINE] = paint_ringed_line,
                            [DEPTH_LABELS] = paint_line_label}},
    [GLYPH_ARROW] = {PLACE_LINE, {[DEPTH_FINE] = paint_arrow}},
    [GLYPH_POINTER] = {PLACE_LINE,
                       {[DEPTH_FINE] = paint_pointer, [DEPTH_LABELS] = paint_line_label}},

    [GLYPH_POINTING_NUMBER] = {PLACE_OUTSIDE, {[DEPTH_LABELS] = paint_pointing_number}},
    [GLYPH_NUMBER] = {PLACE_OUTSIDE, {[DEPTH_LABELS] = paint_outside}},
    [GLYPH_CIRCLED_NUMBER] = {PLACE_OUTSIDE, {[DEPTH_LABELS] = paint_outside}},
    [GLYPH_BOXED_NUMBER] = {PLACE_OUTSIDE, {[DEPTH_LABELS] = paint_outside}},
};

const GlyphStyle *style_of(const ClueKind *kind) {
    return &styles[kind->look.glyph];
}

static int first_cell(const Clue *clue) {
    int first = clue->cells[0];
    for (int i = 1; i < clue->cell_count; i++)
        first = clue->cells[i] < first ? clue->cells[i] : first;
    return first;
}

/* Whether the cells are the four around one point. */
static bool is_square(const Canvas *canvas, const Clue *clue) {
    const int first = first_cell(clue);
    int found = 0;
    for (int i = 0; i < clue->cell_count; i++)
        for (int corner = 0; corner < 4; corner++)
            found += clue->cells[i] == cell_offset(canvas, first, corner / 2, corner % 2);
    return found == 4 && clue->cell_count == 4;
}

static Place place_of(const Canvas *canvas, const Clue *clue) {
    if (clue->kind->look.glyph == GLYPH_LISTED && !is_square(canvas, clue))
        return PLACE_CORNER;
    return style_of(clue->kind)->place;
}

Point clue_spot(const Canvas *canvas, const Clue *clue) {
    const Point start = cell_centre(canvas, clue->cells[0]);
    const Place place = place_of(canvas, clue);
    if (place == PLACE_OUTSIDE) {
        /* With no room before its first cell, a clue is labelled on the border of that cell. */
        const int before = cell_offset(canvas, clue->cells[0], -clue->row_step, -clue->column_step);
        const int distance = before < 0 ? CELL : HALF_CELL;
        return point_moved(start, -clue->column_step * distance, -clue->row_step * distance);
    }
    if (place == PLACE_CORNER)
        return cell_centre(canvas, first_cell(clue));
    if (clue->kind->look.glyph == GLYPH_LISTED)
        return point_moved(cell_centre(canvas, first_cell(clue)), HALF_CELL, HALF_CELL);
    if (place == PLACE_CELL || clue->cell_count == 1)
        return start;
    const int second = clue->cells[1] == clue->cells[0] && clue->cell_count > 2 ? 2 : 1;
    return point_between(start, cell_centre(canvas, clue->cells[second]));
}

static Point anchor_of(const Figure *figure) {
    static const int sideways[MAX_LANES] = {0, 18, -18, 9};
    const Point spot = clue_spot(figure->canvas, figure->clue);
    const int lane = figure->lane;
    if (figure->place == PLACE_CORNER)
        return point_moved(spot, lane % 2 ? 13 : -18, lane / 2 ? 20 : -20);
    if (figure->place == PLACE_OUTSIDE) {
        const int distance =
            figure->clue->kind->shape == SHAPE_DIAGONAL ? lane * 38 : lane * 44 - 2;
        return point_moved(spot, -figure->clue->column_step * distance,
                           -figure->clue->row_step * distance);
    }
    /* Along the edge between two cells, and never on the value of a third. */
    if (figure->place == PLACE_BETWEEN && spot.x % CELL == 0)
        return point_moved(spot, 0, sideways[lane]);
    if (figure->place == PLACE_BETWEEN)
        return point_moved(spot, spot.y % CELL ? 20 : sideways[lane], spot.y % CELL ? -20 : 0);
    return spot;
}

Figure figure_new(const Puzzle *puzzle, int clue, int lane, const CloneClass *clone_classes) {
    Figure figure = {.puzzle = puzzle,
                     .canvas = &puzzle->canvas,
                     .clue = &puzzle->clues[clue],
                     .look = &puzzle->clues[clue].kind->look,
                     .style = style_of(puzzle->clues[clue].kind),
                     .place = place_of(&puzzle->canvas, &puzzle->clues[clue]),
                     .lane = lane,
                     .clone_classes = clone_classes};
    figure.anchor = anchor_of(&figure);
    return figure;
}

Name figure_label(const Figure *figure) {
    const Clue *clue = figure->clue;
    const char *prefix = figure->look->label ? figure->look->label : "";
    const int last = *prefix ? prefix[strlen(prefix) - 1] : 0;
    const bool ends_in_letter = (last >= 'a' && last <= 'z') || (last >= 'A' && last <= 'Z');
    Name label = name_printf("%s", prefix);
    if (shows_number(figure))
        label = name_printf("%s%s%s", prefix, ends_in_letter ? " " : "",
                            name_number(clue->kind, clue->value).text);
    for (int i = 0; clue->kind->list == LIST_VALUES && i < clue->listed_count; i++)
        label = name_printf("%s%s%s", label.text, label.text[0] ? " " : "",
                            name_value(figure->puzzle, clue->listed[i]).text);
    return label;
}

int figure_turn(const Figure *figure) {
    int earlier = 0;
    for (const Clue *clue = figure->puzzle->clues; clue < figure->clue; clue++)
        earlier += clue->kind == figure->clue->kind;
    return earlier;
}

Name letter_at(char first, int index) {
    enum { LETTERS = 26 };
    const char letter = (char)(first + index % LETTERS);
    return index < LETTERS ? (Name){{letter}} : name_printf("%c%d", letter, index / LETTERS);
}
