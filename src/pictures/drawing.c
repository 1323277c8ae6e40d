#include "pictures/drawing.h"

#include "pictures/grid_maps.h"
#include "pictures/panels.h"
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
    const Puzzle *puzzle = &drawing->display.shown;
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

static void measure(Drawing *drawing) {
    const Puzzle *puzzle = &drawing->display.shown;
    bool has_panel_on_top = false;
    for (int i = 0; i < puzzle->group_count; i++)
        has_panel_on_top |= drawing->display.panels[i].corner.row == 0;
    Point low = {-EDGE_MARGIN,
                 has_panel_on_top && !drawing->numbered ? -PANEL_HEADING : -EDGE_MARGIN};
    Point high = {puzzle->canvas.columns * CELL + EDGE_MARGIN,
                  puzzle->canvas.rows * CELL + EDGE_MARGIN};
    for (int i = 0; i < puzzle->clue_count; i++) {
        if (style_of(puzzle->clues[i].kind)->place != PLACE_OUTSIDE)
            continue;
        const Point anchor = figure_of(drawing, i).anchor;
        stretch(&low.x, &high.x, anchor.x);
        stretch(&low.y, &high.y, anchor.y);
    }
    /* A picture that numbers its rows goes with words, which also name the grids. */
    const Canvas *grids = &drawing->puzzle->canvas;
    drawing->has_grid_maps =
        drawing->numbered ? grids->grid_count > 1 : grids_are_hard_to_see(grids);
    high.y += drawing->has_grid_maps ? grid_maps_height(grids) : 0;
    const int room = drawing->number_height = drawing->numbered ? number_height(puzzle) : 0;
    drawing->corner = point_moved(low, -2 * room, -room * 8 / 5);
    drawing->width = high.x - drawing->corner.x;
    drawing->height = high.y - drawing->corner.y;
}

bool drawing_init(Drawing *drawing, const Puzzle *puzzle, bool numbered, cluecore_error **error) {
    *drawing = (Drawing){.puzzle = puzzle, .numbered = numbered};
    if (!layout_init(&drawing->layout, puzzle, error))
        return false;
    drawing->givens = arena_new(&drawing->arena, (size_t)puzzle->cell_count, sizeof(Candidates));
    drawing->display = display_new(puzzle, &drawing->arena);
    const Puzzle *shown = &drawing->display.shown;
    drawing->lanes = arena_new(&drawing->arena, (size_t)shown->clue_count, sizeof(uint8_t));
    if (drawing->arena.failed)
        return error_no_memory(error);
    for (int i = 0; i < shown->clue_count; i++)
        if (clue_is_given(&shown->clues[i]) && !drawing->display.origins[i].alternative)
            drawing->givens[shown->clues[i].cells[0]] |= candidates_of(shown->clues[i].value);
    drawing->clone_classes = clone_classes_find(shown, &drawing->arena);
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
