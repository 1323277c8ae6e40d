#include "pictures/drawing.h"

#include "pictures/looks.h"
#include "puzzle/names.h"
#include "report/page.h"

enum { EDGE_MARGIN = 6 };

/* A large grid is shown shrunk, so its row and column numbers start larger. */
static int number_height(const Puzzle *puzzle) {
    return puzzle->size > 16 ? 26 : puzzle->size > 9 ? 19 : 14;
}

/* Spots lie half a cell apart, and reach that far beyond the grid. */
static int spots_across(int size) {
    return 2 * size + 3;
}

static int spot_index(int size, Point spot) {
    return (spot.y / HALF_CELL + 1) * spots_across(size) + spot.x / HALF_CELL + 1;
}

static bool needs_lane(const Clue *clue, Place place) {
    if (clue->kind == &clue_clone || clue->kind == &clue_extra_region)
        return clue->value != NO_VALUE;
    return place != PLACE_CELL && place != PLACE_LINE;
}

/* Clues that are labelled at one spot take turns. */
static void assign_lanes(Drawing *drawing) {
    const Puzzle *puzzle = drawing->puzzle;
    const int size = puzzle->size;
    uint8_t *taken =
        arena_new(&drawing->arena, (size_t)spots_across(size), (size_t)spots_across(size));
    for (int i = 0; taken && i < puzzle->clue_count; i++) {
        /* A quadruple's circle covers the corner where a cage would have its sum. */
        const Figure figure = figure_of(drawing, i);
        if (figure.clue->kind == &clue_quadruple && figure.place == PLACE_BETWEEN)
            taken[spot_index(size, point_moved(figure.anchor, HALF_CELL, HALF_CELL))] = 1;
    }
    for (int i = 0; taken && i < puzzle->clue_count; i++) {
        const Figure figure = figure_of(drawing, i);
        if (!needs_lane(figure.clue, figure.place))
            continue;
        uint8_t *count = &taken[spot_index(size, clue_spot(size, figure.clue))];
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
    const Puzzle *puzzle = drawing->puzzle;
    Point low = {-EDGE_MARGIN, -EDGE_MARGIN};
    Point high = {puzzle->size * CELL + EDGE_MARGIN, puzzle->size * CELL + EDGE_MARGIN};
    for (int i = 0; i < puzzle->clue_count; i++) {
        if (look_of(puzzle->clues[i].kind)->place != PLACE_OUTSIDE)
            continue;
        const Point anchor = figure_of(drawing, i).anchor;
        stretch(&low.x, &high.x, anchor.x);
        stretch(&low.y, &high.y, anchor.y);
    }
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
        if (clue->kind == &clue_given)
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
}

void drawing_end(Text *svg) {
    text_add(svg, "</svg>\n");
}

static void draw_numbers(const Drawing *drawing, Text *svg) {
    const Font font = {number_height(drawing->puzzle), QUIET_INK, false};
    svg_begin_labels(svg, font);
    for (int i = 0; i < drawing->puzzle->size; i++) {
        const int middle = i * CELL + HALF_CELL;
        svg_next_label(svg, (Point){middle, drawing->corner.y + font.height - 2}, font,
                       name_printf("c%d", i + 1).text);
        svg_next_label(svg, (Point){drawing->corner.x + font.height + 1, middle}, font,
                       name_printf("r%d", i + 1).text);
    }
    svg_end_group(svg);
}

static void draw_units(const Drawing *drawing, Text *svg, UnitKind kind, int inset, Pen pen) {
    const Layout *layout = &drawing->layout;
    for (const Unit *unit = layout->units; unit < layout->units + layout->unit_count; unit++)
        if (unit->name.kind == kind)
            svg_outline(svg, layout->size, (Span){unit->cells, layout->size}, inset, pen);
}

static void draw_lines(const Drawing *drawing, Text *svg) {
    const Puzzle *puzzle = drawing->puzzle;
    const int side = puzzle->size * CELL;
    const Pen diagonal = {.stroke = "#5fa8dc", .width = 2};
    if (rules_has(puzzle->rules, RULE_DIAGONAL_RISING))
        svg_line(svg, (Point[]){{0, side}, {side, 0}}, 2, diagonal);
    if (rules_has(puzzle->rules, RULE_DIAGONAL_FALLING))
        svg_line(svg, (Point[]){{0, 0}, {side, side}}, 2, diagonal);
    text_add(svg, "<path d=\"");
    for (int at = CELL; at < side; at += CELL)
        text_printf(svg, "M%d 0V%dM0 %dH%d", at, side, at, side);
    text_add(svg, "\" fill=\"none\" stroke=\"#a3abb8\"/>\n");
    draw_units(drawing, svg, UNIT_REGION, 0, (Pen){.stroke = INK, .width = 3});
    svg_box(svg, (Point){side / 2, side / 2}, side, side, 0, (Pen){.stroke = INK, .width = 4});
}

static void draw_clues(const Drawing *drawing, Text *svg, Depth depth) {
    for (int i = 0; i < drawing->puzzle->clue_count; i++) {
        const Painter paint = look_of(drawing->puzzle->clues[i].kind)->painters[depth];
        if (paint) {
            const Figure figure = figure_of(drawing, i);
            paint(svg, &figure);
        }
    }
}

static void draw_givens(const Drawing *drawing, Text *svg) {
    const Puzzle *puzzle = drawing->puzzle;
    const Font font = value_font(puzzle, INK, true);
    svg_begin_labels(svg, font);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Candidates givens = drawing->givens[cell];
        if (candidates_single(givens))
            svg_next_label(svg, cell_centre(puzzle->size, cell), font,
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
    draw_units(drawing, svg, UNIT_WINDOW, 0, (Pen){.fill = "#6b7689"});
    draw_clues(drawing, svg, DEPTH_SHADING);
    svg_end_group(svg);
    draw_clues(drawing, svg, DEPTH_BROAD);
    draw_clues(drawing, svg, DEPTH_NARROW);
    draw_lines(drawing, svg);
    draw_clues(drawing, svg, DEPTH_FINE);
    draw_clues(drawing, svg, DEPTH_LABELS);
    draw_givens(drawing, svg);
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
