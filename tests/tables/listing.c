#include "tables/listing.h"

#include "base/text.h"
#include "puzzle/regions.h"

#include <fnmatch.h>
#include <inttypes.h>

static void add_named(Text *text, const char *name, const char *value) {
    if (value)
        text_printf(text, " %s=%s", name, value);
}

static void add_values(Text *text, const Value *values, int count) {
    for (int i = 0; i < count; i++)
        text_add_char(text, (char)(values[i] ? '0' + values[i] : '.'));
}

static void add_puzzle(Text *text, const Puzzle *puzzle) {
    Value givens[MAX_CELLS];
    ck_assert(puzzle_givens(puzzle, givens));
    text_printf(text, "%" PRIu64 " ", puzzle->line);
    add_values(text, givens, puzzle->cell_count);
    add_named(text, "title", puzzle->title);
    add_named(text, "author", puzzle->author);
    add_named(text, "key", puzzle->intended ? "" : NULL);
    add_values(text, puzzle->intended, puzzle->intended ? puzzle->cell_count : 0);
    add_named(text, "problem", puzzle->key_problem);
    for (Rule rule = 0; rule < rule_count; rule++)
        add_named(text, "rules", rules_has(puzzle->rules, rule) ? rule_at(rule)->word : NULL);
    if (puzzle->box_height != default_box(puzzle->value_count, puzzle->value_count).height) {
        text_add(text, " regions=");
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            text_printf(text, "%d", puzzle->regions[cell] + 1);
    }
    for (int i = 0; i < puzzle->warning_count; i++)
        add_named(text, "warning", puzzle->warnings[i]);
}

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

void expect_listing(const char *bytes, size_t length, const Settings *settings,
                    const char *expected) {
    cluecore_reader *reader = cluecore_reader_from_text(bytes, length, "test", settings, NULL);
    Text text = {0};
    Puzzle *puzzle = NULL;
    cluecore_error *error = NULL;
    while (cluecore_reader_next(reader, &puzzle, &error) != CLUECORE_READ_END) {
        const char *sheet = puzzle ? puzzle->sheet : cluecore_error_sheet(error);
        if (sheet)
            text_printf(&text, "%s!", sheet);
        if (puzzle) {
            add_puzzle(&text, puzzle);
        } else {
            text_printf(&text, "%" PRIu64 ":%" PRIu64 " %s", cluecore_error_line(error),
                        cluecore_error_column(error), cluecore_error_message(error));
            add_named(&text, "title", cluecore_error_title(error));
        }
        text_add_char(&text, '\n');
        cluecore_puzzle_free(puzzle);
        cluecore_error_free(error);
        error = NULL;
    }
    cluecore_reader_free(reader);
    const char *found = text_view(&text);
    ck_assert_msg(fnmatch(expected, found, 0) == 0 && count_lines(found) == count_lines(expected),
                  "found\n%.1500s\nexpected\n%.1500s", found, expected);
    text_free(&text);
}
