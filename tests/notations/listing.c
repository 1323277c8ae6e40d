#include "notations/listing.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

static void add_entry(Text *listing, const Puzzle *puzzle, const cluecore_error *error) {
    const char *title = puzzle ? puzzle->title : cluecore_error_title(error);
    text_printf(listing, "%" PRIu64 "|%s|", puzzle ? puzzle->line : cluecore_error_line(error),
                title ? title : "");
    for (int cell = 0; puzzle && puzzle->intended && cell < puzzle->cell_count; cell++)
        text_printf(listing, "%d", puzzle->intended[cell]);
    text_printf(listing, "%s\n",
                !puzzle               ? "error"
                : puzzle->key_problem ? puzzle->key_problem
                                      : "");
}

void expect_listing(const char *text, const char *expected) {
    cluecore_reader *reader = cluecore_reader_from_text(text, strlen(text), "test", NULL, NULL);
    Text listing = {0};
    Puzzle *puzzle = NULL;
    for (cluecore_error *error = NULL;
         cluecore_reader_next(reader, &puzzle, &error) != CLUECORE_READ_END; error = NULL) {
        add_entry(&listing, puzzle, error);
        cluecore_puzzle_free(puzzle);
        cluecore_error_free(error);
    }
    ck_assert_str_eq(text_view(&listing), expected);
    text_free(&listing);
    cluecore_reader_free(reader);
}

void expect_with_entries(const char *text, const char *expected) {
    Settings settings = *settings_or_default(NULL);
    settings.entries = true;
    expect_transcript(text, &settings, expected);
}
