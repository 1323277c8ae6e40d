/* The manual's page of rules and clues, against the tables of them. */
#include "base/text.h"
#include "puzzle/names.h"
#include "support/invent.h"
#include "support/support.h"

#include <cluecore/formats.h>

#include <stdio.h>
#include <string.h>

/* The rest of the page from some words on. */
static const char *page_from(const char *words) {
    static char page[1 << 16];
    FILE *file = fopen("docs/clues.md", "r");
    ck_assert_ptr_nonnull(file);
    page[fread(page, 1, sizeof page - 1, file)] = '\0';
    fclose(file);
    const char *found = strstr(page, words);
    ck_assert_msg(found, "docs/clues.md lacks %s", words);
    return found;
}

START_TEST(each_kind_has_a_row_whose_example_is_read) {
    const ClueKind *kind = clue_kind_at((size_t)_i);
    const bool is_chaos = kind == clue_kind_find("chaos");
    const Name start = name_printf("\n| `%s%s", kind->word, is_chaos ? "`" : " ");
    const char *row = strchr(page_from(start.text), '`') + 1;
    Text text = {0};
    text_add(&text, strstr(kind->word, "chaos") && !is_chaos ? "size 9\nchaos\n" : "size 9\n");
    for (; *row != '`'; row++)
        if (*row != '[' && *row != ']')
            text_add_char(&text, *row);
    const Name key = name_printf("` | `%s` |", kind->key);
    ck_assert_msg(strncmp(row, key.text, strlen(key.text)) == 0, "expected %s", kind->key);
    cluecore_error *error = NULL;
    Puzzle *puzzle = cluecore_puzzle_parse(text_view(&text), NULL, &error);
    expect_no_error(error);
    ck_assert(puzzle->clue_count > 0 && puzzle->clues[puzzle->clue_count - 1].kind == kind);
    cluecore_puzzle_free(puzzle);
    text_free(&text);
}
END_TEST

START_TEST(each_rule_is_listed) {
    const char *row = page_from(name_printf(" `%s`", rule_at(_i)->word).text);
    ck_assert(strstr(row, "\n## Clues\n"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_kind_has_a_row_whose_example_is_read, 0, kind_count());
    tcase_add_loop_test(tests, each_rule_is_listed, 0, rule_count);
}
