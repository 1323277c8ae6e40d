/* The puzzle itself, from the back: shading, lines, the grid, labels and givens. */
#include "pictures/drawing.h"

#include "pictures/grid_maps.h"
#include "pictures/panels.h"

static void draw_numbers(const Drawing *drawing, Text *svg) {
    const Canvas *canvas = &drawing->puzzle->canvas;
    const Font font = {drawing->number_height, QUIET_INK, false};
    svg_begin_labels(svg, font);
    for (int i = 0; i < canvas->rows || i < canvas->columns; i++) {
        const int middle = i * CELL + HALF_CELL;
        if (i < canvas->columns)
            svg_next_label(svg, (Point){middle, drawing->corner.y + font.height - 2}, font,
                           name_printf("c%d", i + 1).text);
        if (i < canvas->rows)
            svg_next_label(svg, (Point){drawing->corner.x + font.height + 1, middle}, font,
                           name_printf("r%d", i + 1).text);
    }
    svg_end_group(svg);
}

static bool has_look(const Unit *unit, UnitLook look) {
    return unit->name.kind == UNIT_OF_RULE && rule_at(unit->name.rule)->look == look;
}

static void outline_unit(const Drawing *drawing, Text *svg, const Unit *unit, Pen pen) {
    svg_outline(svg, &drawing->puzzle->canvas, (Span){unit->cells, unit->cell_count}, 0, pen);
}

static void draw_shaded_units(const Drawing *drawing, Text *svg) {
    const Layout *layout = &drawing->layout;
    for (const Unit *unit = layout->units; unit < layout->units + layout->unit_count; unit++)
        if (has_look(unit, UNITS_AS_SHADING))
            outline_unit(drawing, svg, unit, (Pen){.fill = "#6b7689"});
}

/* From corner to corner, half a step beyond the unit's first and last cells. */
static void draw_line_through(const Canvas *canvas, Text *svg, const Unit *unit) {
    const Point first = cell_centre(canvas, unit->cells[0]);
    const Point last = cell_centre(canvas, unit->cells[unit->cell_count - 1]);
    const Point half = {last.x < first.x ? -HALF_CELL : HALF_CELL, HALF_CELL};
    const Point ends[] = {point_moved(first, -half.x, -half.y), point_moved(last, half.x, half.y)};
    svg_line(svg, ends, 2, (Pen){.stroke = "#5fa8dc", .width = 2});
}

static void draw_cell_borders(const Canvas *canvas, Text *svg) {
    const int width = canvas->grid_columns * CELL;
    const int height = canvas->grid_rows * CELL;
    text_add(svg, "<path d=\"");
    for (int grid = 0; grid < canvas->grid_count; grid++) {
        const Point corner = {canvas->corners[grid].column * CELL,
                              canvas->corners[grid].row * CELL};
        for (int at = CELL; at < width || at < height; at += CELL) {
            if (at < width)
                text_printf(svg, "M%d %dV%d", corner.x + at, corner.y, corner.y + height);
            if (at < height)
                text_printf(svg, "M%d %dH%d", corner.x, corner.y + at, corner.x + width);
        }
    }
    text_add(svg, "\" fill=\"none\" stroke=\"" CELL_BORDER "\"/>\n");
}

/* Where grids overlap, each frame is heavy enough to tell from the border of a box. */
static void draw_frames(const Canvas *canvas, Text *svg) {
    const int width = canvas->grid_columns * CELL;
    const int height = canvas->grid_rows * CELL;
    const Pen pen = {.stroke = INK, .width = canvas->grid_count > 1 ? 8 : 4};
    for (const Position *at = canvas->corners; at < canvas->corners + canvas->grid_count; at++)
        svg_box(svg, (Point){at->column * CELL + width / 2, at->row * CELL + height / 2}, width,
                height, 0, pen);
}

static void draw_lines(const Drawing *drawing, Text *svg) {
    const Canvas *canvas = &drawing->puzzle->canvas;
    const Unit *end = drawing->layout.units + drawing->layout.unit_count;
    for (const Unit *unit = drawing->layout.units; unit < end; unit++)
        if (has_look(unit, UNITS_AS_LINES))
            draw_line_through(canvas, svg, unit);
    draw_cell_borders(canvas, svg);
    for (const Unit *unit = drawing->layout.units; unit < end; unit++)
        if (unit->name.kind == UNIT_REGION)
            outline_unit(drawing, svg, unit, (Pen){.stroke = INK, .width = 3});
    draw_frames(canvas, svg);
    panels_draw(svg, drawing->puzzle, &drawing->display);
}

static void draw_clues(const Drawing *drawing, Text *svg, Depth depth) {
    static const char *const classes[DEPTHS] = {"shading", "band", "band", "fine", "label"};
    for (int i = 0; i < drawing->display.shown.clue_count; i++) {
        const Painter paint = style_of(drawing->display.shown.clues[i].kind)->painters[depth];
        if (!paint)
            continue;
        const Figure figure = figure_of(drawing, i);
        if (drawing->is_interactive)
            text_printf(svg, "<g class=\"clue %s\" data-clue=\"%d\">\n", classes[depth],
                        drawing->display.origins[i].owner);
        paint(svg, &figure);
        if (drawing->is_interactive)
            svg_end_group(svg);
    }
}

/* "A1b" is the second alternative of the first choice that has the letter A. */
static Name name_alternative(const Display *display, int index) {
    const Origin *origin = &display->origins[index];
    const Clue *clue = &display->shown.clues[index];
    Name tag = name_printf("%s%d%c", display->families[origin->family].style->look.label,
                           origin->ordinal, 'a' + origin->alternative - 1);
    if (clue->kind->look.glyph != GLYPH_POSSIBLE_VALUES)
        return tag;
    const Candidates values = clue_is_given(clue) ? candidates_of(clue->value) : clue->allowed;
    FOR_EACH_VALUE (value, values)
        tag = name_printf("%s%c%s", tag.text, value == candidates_lowest(values) ? '=' : '/',
                          name_value(&display->shown, value).text);
    return tag;
}

/* Each clue of a choice is tagged at the foot of its last cell, and above any tags already there.
 */
static void tag_alternatives(const Drawing *drawing, Text *svg) {
    const Display *display = &drawing->display;
    uint8_t tags[MAX_CELLS] = {0};
    for (int i = 0; i < display->shown.clue_count; i++) {
        if (!display->origins[i].alternative)
            continue;
        const Clue *clue = &display->shown.clues[i];
        const Cell cell =
            clue->cells[clue->row_step || clue->column_step ? 0 : clue->cell_count - 1];
        const Name tag = name_alternative(display, i);
        const Font font = font_to_fit((Font){11, INK, true}, tag.text, CELL - 14);
        const Point at = point_moved(cell_centre(drawing_canvas(drawing), cell), 0,
                                     22 - 14 * (tags[cell]++ % MAX_LANES));
        svg_box(svg, at, label_width(font, tag.text) + 8, 13, 6,
                (Pen){"#fff", display->families[display->origins[i].family].style->look.colour, 1,
                      NULL});
        svg_label(svg, at, font, tag.text);
    }
}

static void draw_givens(const Drawing *drawing, Text *svg) {
    const Puzzle *puzzle = drawing->puzzle;
    const Font font = value_font(puzzle, INK, true);
    svg_begin_labels(svg, font);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Candidates givens = drawing->givens[cell];
        if (candidates_single(givens))
            svg_next_label(svg, cell_centre(drawing_canvas(drawing), cell), font,
                           name_value(puzzle, candidates_lowest(givens)).text);
        else if (givens)
            draw_candidates(drawing, svg, cell, (PencilMarks){.shown = givens, .packed = true});
    }
    svg_end_group(svg);
}

void draw_puzzle(const Drawing *drawing, Text *svg) {
    if (drawing->numbered)
        draw_numbers(drawing, svg);
    text_add(svg, SHADING_GROUP);
    draw_shaded_units(drawing, svg);
    draw_clues(drawing, svg, DEPTH_SHADING);
    svg_end_group(svg);
    draw_clues(drawing, svg, DEPTH_BROAD);
    draw_clues(drawing, svg, DEPTH_NARROW);
    draw_lines(drawing, svg);
    draw_clues(drawing, svg, DEPTH_FINE);
    draw_clues(drawing, svg, DEPTH_LABELS);
    tag_alternatives(drawing, svg);
    draw_givens(drawing, svg);
    if (drawing->has_grid_maps) {
        const Canvas *canvas = &drawing->puzzle->canvas;
        grid_maps_draw(svg, canvas, drawing->corner.y + drawing->height - grid_maps_height(canvas));
    }
}

void draw_cell_targets(const Drawing *drawing, Text *svg) {
    const Puzzle *puzzle = drawing->puzzle;
    text_add(svg, "<g fill=\"none\" pointer-events=\"all\">\n");
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Point centre = cell_centre(drawing_canvas(drawing), cell);
        text_printf(svg,
                    "<rect class=\"cell\" data-cell=\"%d\" data-name=\"%s\" x=\"%d\" y=\"%d\" "
                    "width=\"%d\" height=\"%d\"/>\n",
                    cell, name_cell(puzzle, cell).text, centre.x - HALF_CELL, centre.y - HALF_CELL,
                    CELL, CELL);
    }
    svg_end_group(svg);
}
