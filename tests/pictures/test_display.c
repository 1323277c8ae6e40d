/* Variables off the grid, choices of clues, and the setter's own names. */
#include "documents.h"

#include "pictures/key.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>
#include <string.h>

static char *picture_of(const char *text) {
    Puzzle *puzzle = puzzle_from_text(text);
    char *svg = cluecore_puzzle_svg(puzzle, NULL);
    cluecore_puzzle_free(puzzle);
    return svg;
}

static void add_groups(Text *text, int count, const char *first, const char *second) {
    for (int i = 0; i < count; i++)
        text_printf(text, "variables %c%c %s\n", 'A' + i / 26, 'A' + i % 26,
                    i % 2 ? second : first);
}

START_TEST(every_variable_has_a_place_of_its_own_in_the_picture) {
    static const struct {
        int count;
        const char *first;
        const char *second;
    } layouts[] = {{1, "9x9", ""},  {5, "9x9", "3"},        {256, "1", "2"},
                   {1, "4000", ""}, {2, "2000x1", "30x64"}, {60, "64x1", "1x64"}};
    Text text = {0};
    text_add(&text, "size 9\n");
    add_groups(&text, layouts[_i].count, layouts[_i].first, layouts[_i].second);
    Puzzle *puzzle = puzzle_from_text(text.data);
    Drawing drawing;
    ck_assert(drawing_init(&drawing, puzzle, false, NULL));
    const Canvas *board = drawing_canvas(&drawing);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Point centre = cell_centre(board, cell);
        ck_assert_int_eq(canvas_cell(board, centre.y / CELL, centre.x / CELL), cell);
        ck_assert(centre.x < drawing.corner.x + drawing.width &&
                  centre.y < drawing.corner.y + drawing.height);
        for (int step = 0; step < 2; step++) {
            const int next = cell_offset(board, cell, step, 1 - step);
            ck_assert(next == NO_CELL || (cell < 81 ? next < 81
                                                    : variables_group_of(puzzle, next) ==
                                                          variables_group_of(puzzle, cell)));
        }
    }
    drawing_free(&drawing);
    cluecore_puzzle_free(puzzle);
    text_free(&text);
}
END_TEST

START_TEST(alternatives_are_tagged_and_none_looks_like_a_given) {
    char *svg =
        picture_of("size 4\nor { given 3 r1c1; and { given 2 r2c2; odd r3c3 } } as \"a<b\"\n");
    ck_assert(strstr(svg, ">A1a=3<") && strstr(svg, ">A1b=2<") && strstr(svg, ">A1b<"));
    ck_assert(!strstr(svg, ">3<") && strstr(svg, ">A: a&lt;b.<"));
    free(svg);
}

START_TEST(the_members_of_a_group_are_drawn_as_if_alone) {
    char *grouped = picture_of("size 4\nand { given 2 r2c2; thermo r1c1 r1c2 }\n");
    char *alone = picture_of("size 4\ngiven 2 r2c2\nthermo r1c1 r1c2\n");
    ck_assert_str_eq(grouped, alone);
    free(grouped);
    free(alone);
}

START_TEST(a_rule_that_would_bury_the_grid_is_named_and_can_still_be_marked) {
    Text text = {0};
    text_add(&text, "size 4\n");
    for (int other = 2; other <= 4; other++)
        text_printf(&text, "or { odd r1c1; odd r1c%d } as \"<all>\"\n", other);
    char *svg = picture_of(text.data);
    ck_assert(strstr(svg, "Not drawn: &lt;all&gt; (3).") && !strstr(svg, "A1a"));
    Puzzle *puzzle = puzzle_from_text(text.data);
    Drawing drawing;
    Text page = {0};
    ck_assert(drawing_init(&drawing, puzzle, false, NULL));
    mark_clue(&drawing, &page, 0, TONE_BAD);
    key_add(&page, &drawing);
    ck_assert(strstr(page.data, "M115 5L115 55L5 55L5 5Z") &&
              strstr(page.data, "<b>&lt;all&gt;</b>"));
    drawing_free(&drawing);
    cluecore_puzzle_free(puzzle);
    text_free(&page);
    text_free(&text);
    free(svg);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_variable_has_a_place_of_its_own_in_the_picture, 0, 6);
    tcase_add_test(tests, alternatives_are_tagged_and_none_looks_like_a_given);
    tcase_add_test(tests, the_members_of_a_group_are_drawn_as_if_alone);
    tcase_add_test(tests, a_rule_that_would_bury_the_grid_is_named_and_can_still_be_marked);
}
