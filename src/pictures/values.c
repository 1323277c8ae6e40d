/* Values and pencil marks in cells. */
#include "pictures/drawing.h"

#include "puzzle/names.h"

enum { LARGEST_WITH_PLACES = 16, LARGEST_PENCIL_FONT = 22 };

static bool has_wide_symbols(const Puzzle *puzzle) {
    return puzzle_highest(puzzle) > 9 && !puzzle->symbols[0];
}

Font value_font(const Puzzle *puzzle, const char *colour, bool bold) {
    return (Font){has_wide_symbols(puzzle) ? 30 : 34, colour, bold};
}

/* A variable that has no place of its own shows no value. */
static bool has_own_place(const Drawing *drawing, int cell) {
    const Canvas *canvas = drawing_canvas(drawing);
    return cell < drawing->puzzle->canvas.cell_count ||
           canvas->cell_of_place[canvas->place_of_cell[cell]] == cell;
}

static void draw_found_walls(const Drawing *drawing, Text *svg, const Value *regions) {
    const Canvas *canvas = &drawing->puzzle->canvas;
    text_add(svg, "<path class=\"walls\" d=\"");
    for (int cell = 0; cell < canvas->cell_count; cell++) {
        const Point centre = cell_centre(canvas, cell);
        for (int down = 0; regions[cell] && down <= 1; down++) {
            const int next = cell_offset(canvas, cell, down, !down);
            if (next != NO_CELL && regions[next] && regions[next] != regions[cell])
                text_printf(svg, "M%d %d%c%d", centre.x + HALF_CELL, centre.y + HALF_CELL,
                            down ? 'h' : 'v', -CELL);
        }
    }
    text_add(svg, "\" fill=\"none\" stroke=\"" INK "\" stroke-width=\"4\"/>\n");
}

void draw_values(const Drawing *drawing, Text *svg, const Value *grid) {
    const Puzzle *puzzle = drawing->puzzle;
    const Font font = value_font(puzzle, VALUE_INK, false);
    const VariableGroup *regions = region_variables(puzzle);
    if (regions)
        draw_found_walls(drawing, svg, grid + regions->first);
    svg_begin_labels(svg, font);
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (grid[cell] && !drawing->givens[cell] && has_own_place(drawing, cell))
            svg_next_label(svg, cell_centre(drawing_canvas(drawing), cell), font,
                           name_value(puzzle, grid[cell]).text);
    svg_end_group(svg);
}

void draw_value(const Drawing *drawing, Text *svg, int cell, int value, Tone tone) {
    const Puzzle *puzzle = drawing->puzzle;
    if (!has_own_place(drawing, cell))
        return;
    const bool plain = tone == TONE_AREA;
    const Font font = value_font(puzzle, plain ? VALUE_INK : tone_pen(tone).stroke, !plain);
    svg_label(svg, cell_centre(drawing_canvas(drawing), cell), font,
              name_value(puzzle, value).text);
}

void strike_given(const Drawing *drawing, Text *svg, const Clue *given, Tone tone) {
    const Puzzle *puzzle = drawing->puzzle;
    const Point centre = cell_centre(drawing_canvas(drawing), given->cells[0]);
    const Point corner = point_moved(centre, 21, -21);
    const Name old = name_value(puzzle, given->value);
    const Pen red = {"#fff", tone_pen(TONE_BAD).stroke, 2, NULL};
    svg_box(svg, centre, 38, 34, 6, (Pen){.fill = tone_pen(tone).fill});
    svg_circle(svg, corner, 12, red);
    svg_line(svg, (Point[]){point_moved(corner, -8, 8), point_moved(corner, 8, -8)}, 2,
             (Pen){.stroke = "#e8827f", .width = 2});
    svg_label(svg, corner, font_to_fit((Font){17, INK, true}, old.text, 16), old.text);
}

/* Rows of places for pencil marks. */
typedef struct {
    Point centre;
    int count;
    int columns;
    Point pitch;
    Font font;
} Places;

static Places places_for(const Drawing *drawing, int cell, int count) {
    const int room = drawing->has_corner_labels ? 39 : 48;
    Places places = {cell_centre(drawing_canvas(drawing), cell), count, 1, {0, 0}, {0, INK, false}};
    places.centre.y += drawing->has_corner_labels && count > 3 ? 5 : 0;
    while (places.columns * places.columns < count)
        places.columns++;
    if (count == 3 && !has_wide_symbols(drawing->puzzle))
        places.columns = count;
    const int across = room / places.columns;
    const int down = room / ((count + places.columns - 1) / places.columns);
    int height = has_wide_symbols(drawing->puzzle) ? across * 3 / 4 : across * 4 / 3;
    height = height < down ? height : down;
    places.font.height =
        height < LARGEST_PENCIL_FONT ? height - (height > 12) : LARGEST_PENCIL_FONT;
    places.pitch = (Point){has_wide_symbols(drawing->puzzle) || across < 18 ? across : 18, down};
    return places;
}

static Point place_at(const Places *places, int index) {
    const int rows = (places->count + places->columns - 1) / places->columns;
    return point_moved(places->centre,
                       (2 * (index % places->columns) + 1 - places->columns) * places->pitch.x / 2,
                       (2 * (index / places->columns) + 1 - rows) * places->pitch.y / 2);
}

void draw_candidates(const Drawing *drawing, Text *svg, int cell, PencilMarks marks) {
    const Puzzle *puzzle = drawing->puzzle;
    const Candidates all = marks.shown | marks.struck | marks.ringed;
    const bool packed = marks.packed || puzzle->value_count > LARGEST_WITH_PLACES;
    if (!all || !has_own_place(drawing, cell))
        return;
    const Places places =
        places_for(drawing, cell, packed ? candidates_count(all) : puzzle->value_count);
    const int radius = places.font.height / 2 + 1;
    const Pen strike = {.stroke = tone_pen(TONE_BAD).stroke, .width = 2};
    int index = 0;
    svg_begin_labels(svg, places.font);
    FOR_EACH_VALUE (value, all) {
        const Point at = place_at(&places, packed ? index++ : value - 1);
        if (candidates_has(marks.ringed, value))
            svg_circle(svg, at, radius, (Pen){"#fff", tone_pen(TONE_REASON).stroke, 1, NULL});
        if (candidates_has(marks.struck, value))
            svg_circle(svg, at, radius, (Pen){.fill = tone_pen(TONE_BAD).fill});
        svg_next_label(svg, at, places.font, name_value(puzzle, value).text);
        if (candidates_has(marks.struck, value))
            svg_line(svg,
                     (Point[]){point_moved(at, 2 - radius, radius - 2),
                               point_moved(at, radius - 2, 2 - radius)},
                     2, strike);
    }
    svg_end_group(svg);
}

void draw_candidate_clues(const Drawing *drawing, Text *svg, const bool *skip) {
    const Puzzle *puzzle = &drawing->display.shown;
    Candidates barred[MAX_CELLS] = {0};
    bool marked[MAX_CELLS] = {false};
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue_is_candidates(clue) && !drawing->display.origins[i].alternative) {
            barred[clue->cells[0]] |= ~clue->allowed;
            marked[clue->cells[0]] = true;
        }
    }
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (marked[cell] && !drawing->givens[cell] && !(skip && skip[cell]))
            draw_candidates(drawing, svg, cell, (PencilMarks){.shown = ~barred[cell]});
}
