#include "documents.h"

#include "base/random.h"
#include "pictures/drawing.h"
#include "pictures/key.h"
#include "puzzle/names.h"
#include "support/invent.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>
#include <string.h>

/* Whether a ray to the right crosses the path, which has only M, L and Z, an odd number of times.
 */
static bool path_encloses(const char *path, Point point) {
    Point start = {0};
    Point from = {0};
    bool inside = false;
    while (*path != '"') {
        const char command = *path++;
        Point to = start;
        if (command != 'Z') {
            char *end = NULL;
            to.x = (int)strtol(path, &end, 10);
            to.y = (int)strtol(end, &end, 10);
            path = end;
        }
        if (command == 'M')
            start = to;
        else if (to.x != from.x && to.y != from.y)
            ck_abort_msg("an outline has a slanted side");
        else
            inside ^= to.x > point.x && (from.y > point.y) != (to.y > point.y);
        from = to;
    }
    return inside;
}

START_TEST(an_outline_encloses_its_cells_and_no_others) {
    enum { SIZE = 6 };
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Cell cells[SIZE * SIZE];
        bool member[SIZE * SIZE];
        int count = 0;
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            member[cell] = (int)random_below(&random, 10) <= round % 10;
            if (member[cell])
                cells[count++] = (Cell)cell;
        }
        Text svg = {0};
        svg_outline(&svg, (Canvas[]){canvas_of_grid(SIZE, SIZE)}, (Span){cells, count}, 5,
                    (Pen){0});
        const char *path = strchr(svg.data, '"') + 1;
        int wrong = 0;
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            const Point centre = cell_centre((Canvas[]){canvas_of_grid(SIZE, SIZE)}, cell);
            const bool joined = cell % SIZE < SIZE - 1 && member[cell] && member[cell + 1];
            wrong += path_encloses(path, centre) != member[cell];
            wrong += path_encloses(path, point_moved(centre, HALF_CELL - 2, 0)) != joined;
        }
        ck_assert_int_eq(wrong, 0);
        text_free(&svg);
    }
}

static Puzzle *read_awkward(void) {
    Puzzle *puzzle = NULL;
    cluecore_reader *reader = cluecore_reader_open("tests/pictures/awkward.txt", NULL, NULL);
    ck_assert_int_eq(cluecore_reader_next(reader, &puzzle, NULL), CLUECORE_READ_PUZZLE);
    cluecore_reader_free(reader);
    return puzzle;
}

static void expect_different_pictures(const Puzzle *a, const Puzzle *b, const char *what) {
    char *first = cluecore_puzzle_svg(a, NULL);
    char *second = cluecore_puzzle_svg(b, NULL);
    ck_assert_msg(strcmp(first, second) != 0, "%s does not show", what);
    free(first);
    free(second);
}

static void expect_in_key(const Puzzle *puzzle, const char *words) {
    Text key = {0};
    Drawing drawing;
    ck_assert(drawing_init(&drawing, puzzle, false, NULL));
    key_add(&key, &drawing);
    for (int i = 0; i < puzzle->clue_count; i++)
        mark_clue(&drawing, &key, i, TONE_BAD);
    ck_assert_msg(strstr(text_view(&key), words), "the key lacks '%s'", words);
    drawing_free(&drawing);
    text_free(&key);
}

START_TEST(every_kind_has_a_look_and_an_entry_in_the_key) {
    Random random = {1};
    Puzzle *bare = cluecore_puzzle_new(9, NULL);
    for (size_t i = 0; clue_kind_at(i); i++) {
        const ClueKind *kind = clue_kind_at(i);
        for (int round = 0; round < 10; round++) {
            Puzzle *puzzle = cluecore_puzzle_new(9, NULL);
            if (invent_clue(&random, puzzle, kind, NULL) && kind->look.glyph != GLYPH_MEMBERS &&
                kind->look.glyph != GLYPH_VALUES) {
                expect_different_pictures(bare, puzzle, kind->noun);
                expect_in_key(puzzle, kind->noun);
            }
            cluecore_puzzle_free(puzzle);
        }
    }
    for (Rule rule = 0; rule < rule_count; rule++) {
        bare->rules = rules_of(rule);
        expect_in_key(bare, rule_at(rule)->phrase);
    }
    cluecore_puzzle_free(bare);
}

START_TEST(every_clue_number_and_rule_shows) {
    Puzzle *puzzle = read_awkward();
    Puzzle bare = *puzzle;
    bare.clue_count = 0;
    for (int i = 0; i < puzzle->clue_count; i++) {
        Clue changed = puzzle->clues[i];
        Puzzle one = bare;
        one.clues = &puzzle->clues[i];
        one.clue_count = 1;
        Puzzle other = one;
        other.clues = &changed;
        expect_different_pictures(&bare, &one, name_clue(puzzle, &changed).text);
        changed.value = changed.value == 5 ? 10 : 5;
        if (changed.kind->value_use != VALUE_NEVER)
            expect_different_pictures(&one, &other, changed.kind->noun);
    }
    bare.rules = (RuleSet){{0}};
    for (Rule rule = 0; rule < rule_count; rule++) {
        Puzzle one = bare;
        one.rules = rules_of(rule);
        expect_different_pictures(&bare, &one, rule_at(rule)->phrase);
    }
    cluecore_puzzle_free(puzzle);
}

START_TEST(labels_stay_apart_and_in_the_picture) {
    Puzzle *puzzle = read_awkward();
    Drawing drawing;
    ck_assert(drawing_init(&drawing, puzzle, true, NULL));
    for (int i = 0; i < drawing.display.shown.clue_count; i++) {
        const Figure figure = figure_of(&drawing, i);
        const Point at = point_moved(figure.anchor, -drawing.corner.x, -drawing.corner.y);
        ck_assert(at.x > 15 && at.x < drawing.width - 15);
        ck_assert(at.y > 15 && at.y < drawing.height - 15);
        for (int j = 0; j < i && figure.place != PLACE_CELL && figure.place != PLACE_LINE; j++) {
            const Figure other = figure_of(&drawing, j);
            if (other.place == figure.place &&
                abs(other.anchor.x - figure.anchor.x) + abs(other.anchor.y - figure.anchor.y) < 15)
                ck_abort_msg("%s is covered", name_clue(puzzle, other.clue).text);
        }
    }
    drawing_free(&drawing);
    cluecore_puzzle_free(puzzle);
}

START_TEST(a_given_stands_in_its_cell_at_every_size) {
    for (int size = CLUECORE_MIN_SIZE; size <= CLUECORE_MAX_SIZE; size++) {
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        ck_assert(cluecore_puzzle_add_given(puzzle, 3 * size - 1, size, NULL));
        char *svg = cluecore_puzzle_svg(puzzle, NULL);
        const char *label = strstr(svg, "<text ");
        ck_assert_int_eq(count_occurrences(svg, "<text "), 1);
        ck_assert_int_eq(attribute_of(label, "x") / CELL, size - 1);
        ck_assert_int_eq(attribute_of(label, "y") / CELL, 2);
        ck_assert_ptr_nonnull(strstr(label, name_printf(">%d<", size).text));
        ck_assert_int_gt(attribute_of(svg, "width"), size * CELL);
        free(svg);
        cluecore_puzzle_free(puzzle);
    }
}

START_TEST(values_are_in_the_symbols_of_the_input) {
    Puzzle *puzzle = puzzle_from_text("size 4\nsymbols WXYZ\ngiven W r1c1\ncandidates r4c4 : X Y\n"
                                      "candidates r4c4 : Y Z\nquadruple r2c2 r2c3 r3c2 r3c3 : Z\n");
    char *svg = cluecore_puzzle_svg(puzzle, NULL);
    ck_assert_int_eq(count_occurrences(svg, "<text "), 3);
    ck_assert(strstr(svg, ">W<") && strstr(svg, ">Y<") && strstr(svg, ">Z<"));
    free(svg);
    cluecore_puzzle_free(puzzle);
}

START_TEST(pencil_marks_stay_in_their_cell) {
    for (int size = CLUECORE_MIN_SIZE; size <= CLUECORE_MAX_SIZE; size += 5) {
        Puzzle *puzzle = cluecore_puzzle_new(size, NULL);
        Drawing drawing;
        Text svg = {0};
        ck_assert(drawing_init(&drawing, puzzle, false, NULL));
        draw_candidates(&drawing, &svg, size + 1,
                        (PencilMarks){.shown = candidates_up_to(size - 1),
                                      .struck = candidates_of(size),
                                      .ringed = candidates_of(1)});
        ck_assert_int_eq(count_occurrences(svg.data, "<text "), size);
        ck_assert_int_eq(count_occurrences(svg.data, "<circle "), 2);
        for (const char *at = svg.data; (at = strstr(at + 1, "<text "));)
            ck_assert(attribute_of(at, "x") / CELL == 1 && attribute_of(at, "y") / CELL == 1);
        text_free(&svg);
        drawing_free(&drawing);
        cluecore_puzzle_free(puzzle);
    }
}

START_TEST(copies_listed_in_pairs_get_one_letter) {
    Puzzle *puzzle = puzzle_from_text("size 4\nclone r1c1 / r2c3\nclone r2c3 / r1c1\n"
                                      "clone r4c4 / r3c2\nclone r3c2 / r2c3\n");
    char *svg = cluecore_puzzle_svg(puzzle, NULL);
    ck_assert_int_eq(count_occurrences(svg, "<text "), 4);
    ck_assert_int_eq(count_occurrences(svg, ">a<"), 4);
    free(svg);
    cluecore_puzzle_free(puzzle);
}

START_TEST(a_long_title_is_cut_between_characters) {
    Puzzle *puzzle = cluecore_puzzle_new(4, NULL);
    Text title = {0};
    text_repeat(&title, "\xe6\x95\xb0", 200);
    puzzle->title = title.data;
    char *svg = cluecore_puzzle_svg(puzzle, NULL);
    ck_assert_int_eq(count_occurrences(svg, "<text "), 4);
    ck_assert_ptr_null(strstr(svg, "&#xfffd;"));
    free(svg);
    text_free(&title);
    cluecore_puzzle_free(puzzle);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, an_outline_encloses_its_cells_and_no_others);
    tcase_add_test(tests, every_kind_has_a_look_and_an_entry_in_the_key);
    tcase_add_test(tests, every_clue_number_and_rule_shows);
    tcase_add_test(tests, labels_stay_apart_and_in_the_picture);
    tcase_add_test(tests, a_given_stands_in_its_cell_at_every_size);
    tcase_add_test(tests, values_are_in_the_symbols_of_the_input);
    tcase_add_test(tests, pencil_marks_stay_in_their_cell);
    tcase_add_test(tests, copies_listed_in_pairs_get_one_letter);
    tcase_add_test(tests, a_long_title_is_cut_between_characters);
}
