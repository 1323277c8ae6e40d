/* A fix is drawn as the puzzle that it starts from and the one that it leaves. */
#include "documents.h"

#include "pictures/fix_scenes.h"

#include <cluecore/cluecore.h>

#include <stdlib.h>
#include <string.h>

static const Value solution[] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};

typedef struct {
    const char *before;
    const char *after;
    const char *gone; /* the start of the mark of each, or NULL for none */
    const char *come;
} Case;

/* The clues of the two differ only at the same index. */
static const Case cases[] = {
    {"odd r4c4\nthermo r1c3 r1c2 r1c1", "odd r4c4\nthermo r1c1 r1c2 r1c3", "M150 30h0", "M30 30h0"},
    {"cage 3 r1c1\ncage 7 r1c2 r1c3 r1c4", "cage 3 r1c1 r1c2\ncage 7 r1c3 r1c4", "M55 5L55 55",
     "M115 5L115 55"},
    {"odd r4c4", "odd r4c4\nratio r1c1 r1c2", NULL, "cx=\"60\" cy=\"30\""},
    {"sandwich 5 r2c0", "sandwich 5 r3c0", "y=\"66\"", "y=\"126\""},
    {"rules diagonal-", "rules diagonal+", "M55 5L55 55", "M235 5L235 55"},
    {"regions 1112132233423444", "regions 1112132233243444", "x=\"185\" y=\"125\"",
     "x=\"185\" y=\"125\""},
};

static bool has_mark(const char *svg, Tone tone, const char *shape) {
    for (const char *at = svg; (at = strstr(at, tone_pen(tone).fill)); at++) {
        const char *element = at;
        while (*element != '<')
            element--;
        const char *found = shape ? strstr(element, shape) : element;
        if (found && found < at)
            return true;
    }
    return false;
}

/* What a view draws of the puzzle: from the numbers of its rows to the end of its givens. */
static void expect_puzzle(const char *svg, const Puzzle *puzzle) {
    char *plain = cluecore_puzzle_view(puzzle, NULL, NULL);
    char *start = strstr(plain, SHADING_GROUP);
    *strstr(start, "<g fill=\"none\" pointer-events") = '\0';
    ck_assert_ptr_nonnull(strstr(svg, start));
    free(plain);
}

START_TEST(each_side_shows_its_puzzle_and_marks_the_change) {
    const Case *test = &cases[_i];
    Puzzle *before = puzzle_from_text(name_printf("size 4\n%s\n", test->before).text);
    Puzzle *after = puzzle_from_text(name_printf("size 4\n%s\n", test->after).text);
    Replacement replacements[2];
    Transfer transfers[2];
    Fix fix = {.puzzle = before,
               .amendment = {.replacements = replacements,
                             .transfers = transfers,
                             .rules_off = rules_minus(before->rules, after->rules),
                             .rules_on = rules_minus(after->rules, before->rules)},
               .text = "a <fix>",
               .solution = solution};
    for (int i = 0; i < after->clue_count; i++)
        if (i >= before->clue_count || !clue_equal(&before->clues[i], &after->clues[i]))
            replacements[fix.amendment.replacement_count++] =
                (Replacement){i < before->clue_count ? i : NO_CLUE, after->clues[i]};
    for (int cell = 0; cell < 16; cell++)
        if (before->regions[cell] != after->regions[cell])
            transfers[fix.amendment.transfer_count++] =
                (Transfer){(Cell)cell, after->regions[cell]};

    char *first = cluecore_fix_view(&fix, CLUECORE_FIX_BEFORE, NULL);
    char *second = cluecore_fix_view(&fix, CLUECORE_FIX_AFTER, NULL);
    char *both = cluecore_fix_svg(&fix, NULL);
    expect_puzzle(first, before);
    expect_puzzle(second, after);
    ck_assert(has_mark(first, TONE_BAD, test->gone) == (test->gone != NULL));
    ck_assert(has_mark(second, TONE_GOOD, test->come));
    ck_assert(!has_mark(first, TONE_GOOD, NULL) && !has_mark(second, TONE_BAD, NULL));
    ck_assert_int_eq(count_occurrences(both, "class=\"grid\""), 2);
    ck_assert(strstr(both, "a &lt;fix&gt;") && !strstr(both, "<fix>"));
    free(first);
    free(second);
    free(both);
    cluecore_puzzle_free(before);
    cluecore_puzzle_free(after);
}
END_TEST

START_TEST(a_view_names_its_cells_and_clues) {
    Puzzle *puzzle = puzzle_from_text("size 4\ngiven 1 r1c1\ncage 7 r2c1 r2c2\n");
    char *svg = cluecore_puzzle_view(puzzle, solution, NULL);
    const char *cell = strstr(svg, "data-cell=\"6\" data-name=\"r2c3\"");
    ck_assert(attribute_of(cell, "x") == 2 * CELL && attribute_of(cell, "y") == CELL);
    ck_assert_int_eq(count_occurrences(svg, "class=\"cell\""), 16);
    ck_assert(strstr(svg, "data-clue=\"1\"") && !strstr(svg, " id="));
    free(svg);

    cluecore_error *error = NULL;
    ck_assert_ptr_null(cluecore_puzzle_view(puzzle, (const Value[16]){0, 5}, &error));
    expect_error(&error, "r1c2 has the value 5");
    cluecore_puzzle_free(puzzle);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_side_shows_its_puzzle_and_marks_the_change, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_view_names_its_cells_and_clues);
}
