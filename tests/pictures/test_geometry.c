/* Pictures of overlapping, oblong and zero-based grids. */
#include "documents.h"

#include "pictures/drawing.h"
#include "puzzle/geometry.h"
#include "support/invent.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>
#include <string.h>

static char *drawn(const Puzzle *puzzle, bool numbered, Point *least, Point *most) {
    Drawing drawing;
    Text svg = {0};
    ck_assert(drawing_init(&drawing, puzzle, numbered, NULL));
    draw_puzzle(&drawing, &svg);
    *least = drawing.corner;
    *most = point_moved(drawing.corner, drawing.width, drawing.height);
    drawing_free(&drawing);
    return text_finish(&svg, NULL);
}

START_TEST(a_given_stands_in_its_cell_as_the_number_that_it_counts_as) {
    Random random = {(uint64_t)_i};
    Value grid[MAX_CELLS];
    Puzzle *puzzle = invent_puzzle(&random, _i, grid);
    invent_givens(&random, puzzle, grid, puzzle->cell_count, 0);
    Point least;
    Point most;
    char *svg = drawn(puzzle, true, &least, &most);
    int found = 0;
    for (const char *at = svg; (at = strstr(at + 1, "<text "));) {
        const Point point = {attribute_of(at, "x"), attribute_of(at, "y")};
        const char digit = strchr(at, '>')[1];
        ck_assert(point.x > least.x && point.x < most.x && point.y > least.y && point.y < most.y);
        if (digit < '0' || digit > '9')
            continue;
        const int cell = canvas_cell(&puzzle->canvas, point.y / CELL, point.x / CELL);
        ck_assert(cell != NO_CELL && digit - '0' == puzzle->lowest + grid[cell] - 1);
        found++;
    }
    ck_assert_int_eq(found, puzzle->cell_count);
    free(svg);
    cluecore_puzzle_free(puzzle);
}
END_TEST

static const Position samurai[] = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};
static const Position butterfly[] = {{0, 0}, {0, 3}, {3, 0}, {3, 3}};

static const struct {
    const Position *corners;
    int grid_count;
    bool numbered;
    int maps;
} named[] = {
    {samurai, 5, true, 5},    {samurai, 5, false, 0}, {butterfly, 4, true, 4},
    {butterfly, 4, false, 4}, {samurai, 1, true, 0},
};

START_TEST(grids_are_named_where_a_reader_needs_it) {
    Puzzle *puzzle = puzzle_new(
        (Geometry){9, 9, named[_i].corners, named[_i].grid_count, .lowest = 1, .highest = 9}, NULL);
    Point least;
    Point most;
    char *svg = drawn(puzzle, named[_i].numbered, &least, &most);
    ck_assert_int_eq(count_occurrences(svg, ">grid "), named[_i].maps);
    free(svg);
    cluecore_puzzle_free(puzzle);
}
END_TEST

/* The sign is a line of three points, and the middle one is its tip. */
START_TEST(a_greater_than_sign_points_at_the_lower_cell) {
    static const Cell lower[] = {1, 4, 6, 9};
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    const Clue sign = {clue_kind_find("greater"), NO_VALUE, .cell_count = 2,
                       .cells = (const Cell[]){5, lower[_i]}};
    ck_assert(puzzle_add_clue(puzzle, &sign, NULL));
    Point least;
    Point most;
    char *svg = drawn(puzzle, false, &least, &most);
    char *next = strstr(strstr(svg, "<circle"), "d=\"M") + strlen("d=\"");
    const Point target = cell_centre(&puzzle->canvas, lower[_i]);
    long distances[3];
    for (int i = 0; i < 3; i++) {
        const long across = strtol(next + 1, &next, 10) - target.x;
        const long down = strtol(next, &next, 10) - target.y;
        distances[i] = across * across + down * down;
    }
    ck_assert(distances[1] < distances[0] && distances[1] < distances[2]);
    free(svg);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_given_stands_in_its_cell_as_the_number_that_it_counts_as, 0,
                        geometry_count());
    tcase_add_loop_test(tests, grids_are_named_where_a_reader_needs_it, 0, COUNT_OF(named));
    tcase_add_loop_test(tests, a_greater_than_sign_points_at_the_lower_cell, 0, 4);
}
