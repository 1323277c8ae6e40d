#include "pictures/drawing.h"

#include "pictures/grid_maps.h"
#include "puzzle/names.h"
#include "report/page.h"

enum { EDGE_MARGIN = 6 };

/* A large grid is shown shrunk, so its row and column numbers start larger. */
static int number_height(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    const int side = canvas->rows > canvas->columns ? canvas->rows : canvas->columns;
    return side > 16 ? 26 : side > 9 ? 19 : 14;
}

/* Spots lie half a cell apart, and reach that far beyond the canvas. */
static int spots_along(int cells) {
    return 2 * cells + 3;
}

static int spot_index(const Canvas *canvas, Point spot) {
    return (spot.y / HALF_CELL + 1) * spots_along(canvas->columns) + spot.x / HALF_CELL + 1;
}

static bool needs_lane(const Clue *clue, Place place) {
    const Glyph glyph = clue->kind->look.glyph;
    if (glyph == GLYPH_LETTERED || glyph == GLYPH_SETS)
        return false;
    if (glyph == GLYPH_SHADED)
        return clue->value != NO_VALUE || clue->kind->look.label;
    return place != PLACE_CELL && place != PLACE_LINE;
}

/* Clues that are labelled at one spot take turns. */
static void assign_lanes(Drawing *drawing) {
    const Puzzle *puzzle = drawing->puzzle;
    const Canvas *canvas = &puzzle->canvas;
    uint8_t *taken = arena_new(&drawing->arena, (size_t)spots_along(canvas->rows),
                               (size_t)spots_along(canvas->columns));
    for (int i = 0; taken && i < puzzle->clue_count; i++) {
        /* A circle of listed values covers the corner where a cage would have its sum. */
        const Figure figure = figure_of(drawing, i);
        if (figure.look->glyph == GLYPH_LISTED && figure.place == PLACE_BETWEEN)
            taken[spot_index(canvas, point_moved(figure.anchor, HALF_CELL, HALF_CELL))] = 1;
    }
    for (int i = 0; taken && i < puzzle->clue_count; i++) {
        const Figure figure = figure_of(drawing, i);
        if (!needs_lane(figure.clue, figure.place))
            continue;
        uint8_t *count = &taken[spot_index(canvas, clue_spot(canvas, figure.clue))];
        drawing->lanes[i] = *count;
        *count = (uint8_t)((*count + 1) % MAX_LANES);
        drawing->has_corner_labels |= figure.place == PLACE_CORNER;
    }
}

static void stretch(int *low, int *high, int centre) {
    *low = centre - HALF_CELL < *low ? centre - HALF_CELL : *low;
    *high = centre + HALF_CELL > *high ? centre + HALF_CELL : *high;
}

/* A picture that numbers its rows goes with words, which also name the grids. */
static bool has_grid_maps(const Drawing *drawing) {
    const Canvas *canvas = &drawing->puzzle->canvas;
    return drawing->numbered ? canvas->grid_count > 1 : grids_are_hard_to_see(canvas);
}

static void measure(Drawing *drawing) {
    const Puzzle *puzzle = drawing->puzzle;
    Point low = {-EDGE_MARGIN, -EDGE_MARGIN};
    Point high = {puzzle->canvas.columns * CELL + EDGE_MARGIN,
                  puzzle->canvas.rows * CELL + EDGE_MARGIN};
    for (int i = 0; i < puzzle->clue_count; i++) {
        if (style_of(puzzle->clues[i].kind)->place != PLACE_OUTSIDE)
            continue;
        const Point anchor = figure_of(drawing, i).anchor;
        stretch(&low.x, &high.x, anchor.x);
        stretch(&low.y, &high.y, anchor.y);
    }
    high.y += has_grid_maps(drawing) ? grid_maps_height(&puzzle->canvas) : 0;
    const int room = drawing->numbered ? number_height(puzzle) : 0;
    drawing->corner = point_moved(low, -2 * room, -room * 8 / 5);
    drawing->width = high.x - drawing->corner.x;
    drawing->height = high.y - drawing->corner.y;
}

bool drawing_init(Drawing *drawing, const Puzzle *puzzle, bool numbered, cluecore_error **error) {
    *drawing = (Drawing){.puzzle = puzzle, .numbered = numbered};
    if (!layout_init(&drawing->layout, puzzle, error))
        return false;
    drawing->givens = arena_new(&drawing->arena, (size_t)puzzle->cell_count, sizeof(Candidates));
    drawing->lanes = arena_new(&drawing->arena, (size_t)puzzle->clue_count, sizeof(uint8_t));
    if (drawing->arena.failed)
        return error_no_memory(error);
    for (const Clue *clue = puzzle->clues; clue && clue < puzzle->clues + puzzle->clue_count;
         clue++)
        if (clue_is_given(clue))
            drawing->givens[clue->cells[0]] |= candidates_of(clue->value);
    drawing->clone_classes = clone_classes_find(puzzle, &drawing->arena);
    assign_lanes(drawing);
    measure(drawing);
    return !drawing->arena.failed || error_no_memory(error);
}

void drawing_free(Drawing *drawing) {
    layout_free(&drawing->layout);
    arena_free(&drawing->arena);
}

void drawing_begin(const Drawing *drawing, Text *svg, const char *description) {
    text_printf(svg,
                "<svg class=\"grid\" %s viewBox=\"%d %d %d %d\" width=\"%d\" height=\"%d\" "
                "role=\"img\" aria-label=\"",
                svg_defaults, drawing->corner.x, drawing->corner.y, drawing->width, drawing->height,
                drawing->width, drawing->height);
    page_escape(svg, description);
    text_add(svg, "\">\n");
    if (drawing->is_interactive)
        text_printf(svg, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#fff\"/>\n",
                    drawing->corner.x, drawing->corner.y, drawing->width, drawing->height);
}

void drawing_end(Text *svg) {
    text_add(svg, "</svg>\n");
}

static void draw_numbers(const Drawing *drawing, Text *svg) {
    const Canvas *canvas = &drawing->puzzle->canvas;
    const Font font = {number_height(drawing->puzzle), QUIET_INK, false};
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
}

static void draw_clues(const Drawing *drawing, Text *svg, Depth depth) {
    static const char *const classes[DEPTHS] = {"shading", "band", "band", "fine", "label"};
    for (int i = 0; i < drawing->puzzle->clue_count; i++) {
        const Painter paint = style_of(drawing->puzzle->clues[i].kind)->painters[depth];
        if (!paint)
            continue;
        const Figure figure = figure_of(drawing, i);
        if (drawing->is_interactive)
            text_printf(svg, "<g class=\"clue %s\" data-clue=\"%d\">\n", classes[depth], i);
        paint(svg, &figure);
        if (drawing->is_interactive)
            svg_end_group(svg);
    }
}

static void draw_givens(const Drawing *drawing, Text *svg) {
    const Puzzle *puzzle = drawing->puzzle;
    const Font font = value_font(puzzle, INK, true);
    svg_begin_labels(svg, font);
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        const Candidates givens = drawing->givens[cell];
        if (candidates_single(givens))
            svg_next_label(svg, cell_centre(&puzzle->canvas, cell), font,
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
    draw_givens(drawing, svg);
    if (has_grid_maps(drawing)) {
        const Canvas *canvas = &drawing->puzzle->canvas;
        grid_maps_draw(svg, canvas, drawing->corner.y + drawing->height - grid_maps_height(canvas));
    }
}

void draw_cell_targets(const Drawing *drawing, Text *svg) {
    const Puzzle *puzzle = drawing->puzzle;
    text_add(svg, "<g fill=\"none\" pointer-events=\"all\">\n");
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        const Point centre = cell_centre(&puzzle->canvas, cell);
        text_printf(svg,
                    "<rect class=\"cell\" data-cell=\"%d\" data-name=\"%s\" x=\"%d\" y=\"%d\" "
                    "width=\"%d\" height=\"%d\"/>\n",
                    cell, name_cell(puzzle, cell).text, centre.x - HALF_CELL, centre.y - HALF_CELL,
                    CELL, CELL);
    }
    svg_end_group(svg);
}

void drawing_share(const Drawing *drawing, Text *page, const char *id) {
    text_printf(page,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" style=\"display:none\"><defs>"
                "<g id=\"%s\">\n",
                id);
    draw_puzzle(drawing, page);
    text_add(page, "</g></defs></svg>\n");
}

void draw_shared(Text *svg, const char *id) {
    text_printf(svg, "<use href=\"#%s\"/>\n", id);
}
