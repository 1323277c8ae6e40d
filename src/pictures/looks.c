/* The shapes and colours are those that f-puzzles and SudokuPad have made customary. */
#include "pictures/looks.h"

#include "base/memory.h"

#define LINE(colour, breadth) .line = {.stroke = (colour), .width = (breadth)}

static const Look looks[] = {
    {.kind = &clue_given},
    {.kind = &clue_candidates},
    {&clue_odd, "holds an odd value", .painters[DEPTH_SHADING] = paint_parity},
    {&clue_even, "holds an even value", .painters[DEPTH_SHADING] = paint_parity},
    {&clue_minimum, "is lower than its unmarked neighbours",
     .painters = {[DEPTH_SHADING] = paint_shading, [DEPTH_FINE] = paint_extreme}},
    {&clue_maximum, "is higher than its unmarked neighbours",
     .painters = {[DEPTH_SHADING] = paint_shading, [DEPTH_FINE] = paint_extreme}},

    {&clue_difference, "the values differ by 1, or by the number shown", PLACE_BETWEEN,
     .painters[DEPTH_LABELS] = paint_pair},
    {&clue_ratio, "one value is twice the other, or as many times as shown", PLACE_BETWEEN,
     .painters[DEPTH_LABELS] = paint_pair},
    {&clue_xv, "the values sum to 10 at an X, and to 5 at a V", PLACE_BETWEEN,
     .painters[DEPTH_LABELS] = paint_pair},
    {&clue_quadruple, "these values are among its cells", PLACE_BETWEEN,
     .painters[DEPTH_LABELS] = paint_quadruple},

    {&clue_cage, "different values with this sum", PLACE_CORNER,
     .painters = {[DEPTH_FINE] = paint_outline, [DEPTH_LABELS] = paint_sum}},
    {&clue_extra_region, "no value repeats", PLACE_CORNER,
     .painters = {[DEPTH_SHADING] = paint_shading, [DEPTH_LABELS] = paint_sum}},
    {&clue_clone, "cells with the same letter hold the same value", PLACE_CORNER,
     .painters = {[DEPTH_SHADING] = paint_clone, [DEPTH_LABELS] = paint_clone_letters}},
    {&clue_table, "holds one of the combinations that the setter listed", PLACE_CORNER,
     .painters = {[DEPTH_FINE] = paint_outline, [DEPTH_LABELS] = paint_word}},

    {&clue_thermometer, "values rise from the bulb", PLACE_LINE, .round_ends = 1,
     .painters[DEPTH_BROAD] = paint_line, LINE("#c9cdd4", 18)},
    {&clue_slow_thermometer, "values never fall from the bulb", PLACE_LINE, .round_ends = 1,
     .painters[DEPTH_BROAD] = paint_line, LINE("#f5c79a", 18),
     .core = {.stroke = "#fff", .width = 4, .dashes = "6 9"}},
    {&clue_renban, "consecutive values in any order", PLACE_LINE,
     .painters[DEPTH_BROAD] = paint_line, LINE("#e5b8f2", 18)},
    {&clue_whispers, "neighbours differ by half the size or more, or by the number shown",
     PLACE_LINE, .painters = {[DEPTH_NARROW] = paint_line, [DEPTH_LABELS] = paint_gap},
     LINE("#7fd98f", 10)},
    {&clue_region_sum, "has the same sum in each region that it passes", PLACE_LINE,
     .painters[DEPTH_NARROW] = paint_line, LINE("#7cc4f5", 12),
     .core = {.stroke = "#fff", .width = 3}},
    {&clue_palindrome, "reads the same from either end", PLACE_LINE,
     .painters[DEPTH_NARROW] = paint_line, LINE("#b9bec7", 11),
     .core = {.stroke = "#fff", .width = 4, .dashes = "0 10"}},
    {&clue_between, "values lie between those in the circles", PLACE_LINE, .round_ends = 2,
     .painters = {[DEPTH_SHADING] = paint_between_ends, [DEPTH_FINE] = paint_between},
     LINE("#8a93a2", 3)},
    {&clue_arrow, "values along it sum to the circle", PLACE_LINE,
     .painters[DEPTH_FINE] = paint_arrow, LINE("#727b8a", 3)},

    {&clue_little_killer, "the sum of the diagonal", PLACE_OUTSIDE,
     .painters[DEPTH_LABELS] = paint_little_killer},
    {&clue_sandwich, "the sum between the lowest and the highest value", PLACE_OUTSIDE,
     .painters[DEPTH_LABELS] = paint_outside},
    {&clue_xsum, "the sum of the first X values, where X is the first", PLACE_OUTSIDE,
     .painters[DEPTH_LABELS] = paint_outside},
    {&clue_skyscraper, "how many values are higher than all before them", PLACE_OUTSIDE,
     .painters[DEPTH_LABELS] = paint_outside},
};

const Look *look_of(const ClueKind *kind) {
    static const Look plain = {
        .place = PLACE_CORNER,
        .painters = {[DEPTH_FINE] = paint_outline, [DEPTH_LABELS] = paint_word}};
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        if (looks[i].kind == kind)
            return &looks[i];
    return &plain;
}

static int first_cell(const Clue *clue) {
    int first = clue->cells[0];
    for (int i = 1; i < clue->cell_count; i++)
        first = clue->cells[i] < first ? clue->cells[i] : first;
    return first;
}

/* Whether the cells are the four around one point. */
static bool is_square(int size, const Clue *clue) {
    const int first = first_cell(clue);
    int found = 0;
    for (int i = 0; i < clue->cell_count; i++)
        for (int corner = 0; corner < 4; corner++)
            found += clue->cells[i] == cell_offset(size, first, corner / 2, corner % 2);
    return found == 4 && clue->cell_count == 4;
}

static Place place_of(int size, const Clue *clue) {
    if (clue->kind == &clue_quadruple && !is_square(size, clue))
        return PLACE_CORNER;
    return look_of(clue->kind)->place;
}

Point clue_spot(int size, const Clue *clue) {
    const Point start = cell_centre(size, clue->cells[0]);
    const Place place = place_of(size, clue);
    if (place == PLACE_OUTSIDE) {
        /* A diagonal that starts inside the grid is labelled at a corner of its first cell. */
        const int before = cell_offset(size, clue->cells[0], -clue->row_step, -clue->column_step);
        const int distance = before < 0 ? CELL : HALF_CELL;
        return point_moved(start, -clue->column_step * distance, -clue->row_step * distance);
    }
    if (place == PLACE_CORNER)
        return cell_centre(size, first_cell(clue));
    if (clue->kind == &clue_quadruple)
        return point_moved(cell_centre(size, first_cell(clue)), HALF_CELL, HALF_CELL);
    if (place == PLACE_CELL || clue->cell_count == 1)
        return start;
    const int second = clue->cells[1] == clue->cells[0] && clue->cell_count > 2 ? 2 : 1;
    return point_between(start, cell_centre(size, clue->cells[second]));
}

static int outward(int size, int coordinate) {
    return coordinate < 0 ? -1 : coordinate > size * CELL;
}

static Point anchor_of(const Figure *figure) {
    static const int sideways[MAX_LANES] = {0, 18, -18, 9};
    const Point spot = clue_spot(figure->size, figure->clue);
    const int lane = figure->lane;
    if (figure->place == PLACE_CORNER)
        return point_moved(spot, lane % 2 ? 13 : -18, lane / 2 ? 20 : -20);
    /* A little killer must stay on its diagonal. */
    if (figure->clue->kind->shape == SHAPE_DIAGONAL)
        return point_moved(spot, -figure->clue->column_step * lane * 38,
                           -figure->clue->row_step * lane * 38);
    if (figure->place == PLACE_OUTSIDE) {
        const int distance = lane * 44 - 2;
        return point_moved(spot, outward(figure->size, spot.x) * distance,
                           outward(figure->size, spot.y) * distance);
    }
    /* Along the edge between two cells, and never on the value of a third. */
    if (figure->place == PLACE_BETWEEN && spot.x % CELL == 0)
        return point_moved(spot, 0, sideways[lane]);
    if (figure->place == PLACE_BETWEEN)
        return point_moved(spot, spot.y % CELL ? 20 : sideways[lane], spot.y % CELL ? -20 : 0);
    return spot;
}

Figure figure_of(const Drawing *drawing, int clue) {
    const Puzzle *puzzle = drawing->puzzle;
    Figure figure = {.puzzle = puzzle,
                     .size = puzzle->size,
                     .clue = &puzzle->clues[clue],
                     .look = look_of(puzzle->clues[clue].kind),
                     .place = place_of(puzzle->size, &puzzle->clues[clue]),
                     .lane = drawing->lanes[clue],
                     .clone_classes = drawing->clone_classes};
    figure.anchor = anchor_of(&figure);
    return figure;
}
