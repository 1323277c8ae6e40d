#include "documents.h"

#include "pictures/scenes.h"
#include "puzzle/names.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>
#include <string.h>

static const char ambiguous[] = "12..34..21.....1";

/* What a reader would see: in each cell, the last large digit and the fill of the last frame. */
typedef struct {
    Value values[16];
    Tone tones[16];
} Sight;

static Sight look_at(const char *svg) {
    Sight sight = {0};
    for (const char *at = strstr(svg, "class=\"grid\""); (at = strchr(at + 1, '<'));) {
        const bool is_text = strncmp(at, "<text ", 6) == 0;
        if (!is_text && strncmp(at, "<rect ", 6) != 0)
            continue;
        const Point point = {attribute_of(at, "x"), attribute_of(at, "y")};
        const int cell = point.y / CELL * 4 + point.x / CELL;
        const char *end = strchr(at, '>');
        if (point.x <= 0 || point.y <= 0 || cell >= 16)
            continue;
        if (is_text && point.x % CELL == HALF_CELL && point.y % CELL == 42)
            sight.values[cell] = (Value)(end[1] - '0');
        for (Tone tone = TONE_REASON; !is_text && tone <= TONE_BAD; tone++) {
            const char *fill = strstr(at, tone_pen(tone).fill);
            if (fill && fill < end) {
                sight.tones[cell] = tone;
                sight.values[cell] = 0;
            }
        }
    }
    return sight;
}

static char *draw_diagnosis(Puzzle *puzzle) {
    Result *result = cluecore_diagnose(puzzle, NULL, NULL);
    char *svg = cluecore_result_svg(result, NULL);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    return svg;
}

static void expect_marks(const char *digits, Tone tone, const char *marked) {
    char *svg = draw_diagnosis(puzzle_from_digits(digits));
    const Sight sight = look_at(svg);
    char seen[17] = "";
    for (int cell = 0; cell < 16; cell++)
        seen[cell] = (char)(sight.tones[cell] == tone ? 'x' : sight.tones[cell] ? '?' : '.');
    ck_assert_str_eq(seen, marked);
    free(svg);
}

START_TEST(each_verdict_marks_its_cells) {
    expect_marks("1..1.....2......", TONE_BAD, "x..x............");
    expect_marks(".2.4.4.221434321", TONE_OPEN, "x.x.x.x.........");
    expect_marks("123434122143432.", TONE_REASON, "xxxxxxxxxxxxxxx.");
}

START_TEST(a_second_mistake_is_marked_too) {
    char *svg = draw_diagnosis(puzzle_from_digits("11............22"));
    const Sight sight = look_at(svg);
    ck_assert_int_eq(sight.tones[0] + sight.tones[15], TONE_BAD + TONE_OPEN);
    free(svg);
}

START_TEST(a_core_of_any_shape_has_a_mark) {
    static const char *const clues[] = {
        "cage 99 r1c1 r1c2",
        "thermo r1c1 r1c2 r1c3 r1c4 r2c4",
        "between r1c1 r1c2 r1c3 r1c4 r1c1",
        "arrow r1c1 r1c2",
        "difference 9 r1c1 r1c2",
        "sandwich 99 r1c0",
        "clone r1c1 / r1c2",
        "littlekiller 99 r0c0 down-right",
        "quadruple r1c1 r1c2 r2c1 r2c2 : 1 1",
        "odd r1c1 r1c2 r1c3",
        "rules antiking",
    };
    for (size_t i = 0; i < COUNT_OF(clues); i++) {
        char *svg = draw_diagnosis(puzzle_from_text(name_printf("size 4\n%s\n", clues[i]).text));
        ck_assert_msg(strstr(svg, tone_pen(TONE_BAD).fill), "no mark for %s", clues[i]);
        free(svg);
    }
}

/* Returns how many fixes it met. */
static int check_fixes(Puzzle *puzzle) {
    Result *result = cluecore_diagnose(puzzle, NULL, NULL);
    Value before[16];
    puzzle_givens(puzzle, before);
    const int count = result->diagnosis->fix_count;
    for (int i = 0; i < count; i++) {
        const Fix *fix = &result->diagnosis->fixes[i];
        Puzzle *mended = cluecore_fix_apply(fix, NULL);
        Value after[16];
        puzzle_givens(mended, after);
        char *svg = cluecore_fix_view(fix, CLUECORE_FIX_SOLVED, NULL);
        *strstr(svg, "<rect class=\"cell\"") = '\0';
        const Sight sight = look_at(svg);
        ck_assert_msg(cluecore_puzzle_validate(mended, sight.values, NULL), "%s", fix->text);
        for (int cell = 0; cell < 16; cell++)
            if (before[cell] != after[cell] || puzzle_only_givens(puzzle))
                ck_assert_int_eq(sight.tones[cell], before[cell] == after[cell] ? 0
                                                    : after[cell]               ? TONE_GOOD
                                                                                : TONE_BAD);
        free(svg);
        cluecore_puzzle_free(mended);
    }
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    return count;
}

START_TEST(a_fix_shows_its_givens_and_a_solution_of_the_mended_puzzle) {
    static const char *const puzzles[] = {ambiguous, "21343412.1.3432.", "12.43.1.21..4.22",
                                          "1.24.41.2..3.3..", "1123..........44"};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++)
        ck_assert_int_gt(check_fixes(puzzle_from_digits(puzzles[i])), 0);
    ck_assert_int_gt(check_fixes(puzzle_from_text("1234341221434321\nxv V r1c1 r1c2\n")), 0);
}

START_TEST(a_step_of_the_reason_marks_what_it_rests_on) {
    Puzzle *puzzle = puzzle_from_digits("1..1.....2......");
    Result *result = cluecore_diagnose(puzzle, NULL, NULL);
    const Told step = {.text = "Row 3 and r1c4=1 leave r2c2 and r4c1.",
                       .lit_cells = {(Cell[]){5, 12}, 2},
                       .lit_clues = {(int[]){1}, 1},
                       .cells = {(Cell[]){5}, 1},
                       .units = {(UnitName[]){{.kind = UNIT_ROW, .index = 2}}, 1}};
    result->diagnosis->why_steps = &step;
    result->diagnosis->why.count = 1;
    char *svg = cluecore_reason_view(result, 0, NULL);
    *strstr(svg, "<rect class=\"cell\"") = '\0';
    const Sight sight = look_at(svg);
    const Tone expected[16] = {[3] = TONE_BAD, [5] = TONE_REASON, [12] = TONE_REASON};
    ck_assert_mem_eq(sight.tones, expected, sizeof expected);
    ck_assert_ptr_nonnull(strstr(svg, "M240 120L240 180L0 180L0 120Z\" fill=\"" AREA_TINT));
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_reason_view(result, 1, &error));
    expect_error(&error, "no step 1");
    free(svg);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}

START_TEST(the_redundant_clues_are_marked_without_the_solution) {
    Puzzle *puzzle = puzzle_from_digits("12.4.4....4.4..2");
    Result *result = cluecore_diagnose(puzzle, NULL, NULL);
    Sight expected = {0};
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++) {
        expected.values[clue->cells[0]] = (Value)clue->value;
        if (clue_list_has(result->diagnosis->redundant, (int)(clue - puzzle->clues)))
            expected.tones[clue->cells[0]] = TONE_REASON;
    }
    char *svg = cluecore_redundancy_view(result, NULL);
    *strstr(svg, "<rect class=\"cell\"") = '\0';
    const Sight sight = look_at(svg);
    ck_assert_int_gt(result->diagnosis->redundant.count, 0);
    ck_assert_mem_eq(&sight, &expected, sizeof expected);
    free(svg);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}

START_TEST(the_view_of_a_step_has_the_values_placed_so_far) {
    Puzzle *puzzle = puzzle_from_digits("12.4.4....4.4..2");
    cluecore_explanation *path = cluecore_explain(puzzle, NULL, NULL);
    Value expected[16] = {1, 2, 0, 4, 0, 4, 0, 0, 0, 0, 4, 0, 4, 0, 0, 2};
    size_t index = 0;
    for (int cell, value; cluecore_explanation_step(path, index); index++) {
        ck_assert(cluecore_step_placement(cluecore_explanation_step(path, index), &cell, &value));
        expected[cell] = (Value)value;
        char *svg = cluecore_explanation_view(path, index, NULL);
        ck_assert_ptr_null(strstr(svg, "<use"));
        *strstr(svg, "<rect class=\"cell\"") = '\0';
        const Sight sight = look_at(svg);
        ck_assert_mem_eq(sight.values, expected, sizeof expected);
        free(svg);
    }
    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_explanation_view(path, index, &error));
    expect_error(&error, "no step 9");
    cluecore_explanation_free(path);
    cluecore_puzzle_free(puzzle);
}

START_TEST(a_legend_names_the_kinds_of_clue) {
    Puzzle *puzzle = puzzle_from_digits(ambiguous);
    char *classic = cluecore_puzzle_legend(puzzle, NULL);
    ck_assert(cluecore_puzzle_add_directive(puzzle, "thermo r3c3 r3c4", NULL));
    char *variant = cluecore_puzzle_legend(puzzle, NULL);
    ck_assert_str_eq(classic, "");
    ck_assert_ptr_nonnull(strstr(variant, "<b>thermometer</b>"));
    free(classic);
    free(variant);
    cluecore_puzzle_free(puzzle);
}

static char *write_page(cluecore_page *page) {
    char *html = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&html, &length);
    ck_assert(cluecore_page_write(page, stream, NULL));
    fclose(stream);
    return html;
}

static char *page_of(const char *text) {
    Puzzle *puzzle = puzzle_from_text(text);
    Result *result = cluecore_diagnose(puzzle, NULL, NULL);
    cluecore_page *page = cluecore_page_new(NULL);
    ck_assert(cluecore_page_add_result(page, result, NULL));
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
    char *html = write_page(page);
    cluecore_page_free(page);
    return html;
}

START_TEST(the_intended_solution_is_shown_where_it_differs) {
    char *html = page_of("title T\nauthor A&B\nruleset x<y\n123434122143432.\n"
                         "solution 2134341212434321\n");
    const Sight sight = look_at(strstr(html, "class=\"solutions\""));
    ck_assert(sight.values[0] == 2 && sight.tones[0] == TONE_BAD && sight.tones[2] == 0);
    ck_assert(strstr(html, "by A&amp;B") && strstr(html, "x&lt;y") && !strstr(html, "<table>"));
    free(html);
}

START_TEST(a_long_page_keeps_its_order_and_can_grow_after_a_write) {
    Puzzle *puzzle = puzzle_from_digits(ambiguous);
    Result *result = cluecore_diagnose(puzzle, NULL, NULL);
    cluecore_page *page = cluecore_page_new(NULL);
    for (int count = 1; count <= 300; count++) {
        ck_assert(cluecore_page_add_result(page, result, NULL));
        if (count % 150)
            continue;
        char *html = write_page(page);
        int seen = 0;
        ck_assert_uint_gt(strlen(html), 1 << 20);
        for (const char *at = html; *at; at++)
            if (at[0] == '<' && at[1] == 's' && strncmp(at, "<section id=\"p", 14) == 0)
                ck_assert_int_eq(strtol(at + 14, NULL, 10), ++seen);
        ck_assert_int_eq(seen, count);
        ck_assert_int_eq(count_occurrences(html, "<a href=\"#p"), count);
        free(html);
    }
    cluecore_page_free(page);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}

START_TEST(wrong_use_and_failed_writes_are_errors) {
    cluecore_error *error = NULL;
    Puzzle *puzzle = puzzle_from_digits(ambiguous);
    Result *result = cluecore_check(puzzle, NULL, NULL);
    cluecore_page *page = cluecore_page_new(NULL);
    ck_assert_ptr_null(cluecore_result_svg(result, &error));
    ck_assert(cluecore_page_add_error(page, error, "here.txt", 7, NULL));
    expect_error(&error, "only the result of a diagnosis");
    ck_assert(!cluecore_page_add_result(page, result, &error));
    expect_error(&error, "only the result of a diagnosis");

    char *html = write_page(page);
    ck_assert_ptr_nonnull(strstr(html, "<td>here.txt:7</td>"));
    FILE *full = fopen("/dev/full", "w");
    ck_assert(!cluecore_page_write(page, full, &error));
    expect_error(&error, "cannot write the page");
    fclose(full);
    free(html);
    cluecore_page_free(page);
    cluecore_page_free(NULL);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_redundant_clues_are_marked_without_the_solution);
    tcase_add_test(tests, the_view_of_a_step_has_the_values_placed_so_far);
    tcase_add_test(tests, a_legend_names_the_kinds_of_clue);
    tcase_add_test(tests, each_verdict_marks_its_cells);
    tcase_add_test(tests, a_second_mistake_is_marked_too);
    tcase_add_test(tests, a_core_of_any_shape_has_a_mark);
    tcase_add_test(tests, a_fix_shows_its_givens_and_a_solution_of_the_mended_puzzle);
    tcase_add_test(tests, a_step_of_the_reason_marks_what_it_rests_on);
    tcase_add_test(tests, the_intended_solution_is_shown_where_it_differs);
    tcase_add_test(tests, a_long_page_keeps_its_order_and_can_grow_after_a_write);
    tcase_add_test(tests, wrong_use_and_failed_writes_are_errors);
}
