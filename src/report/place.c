#include "report/place.h"

#include "base/printable.h"

#include <cluecore/report.h>

#include <string.h>

char *cluecore_printable(const char *string, bool keep_layout, cluecore_error **error) {
    Text text = {0};
    text_add_printable(&text, string, keep_layout);
    return text_finish(&text, error);
}

static void add_label(Text *text, const char *title, const char *sheet) {
    if (title) {
        text_add(text, " [\"");
        text_add_printable(text, title, false);
        text_add_char(text, '"');
    }
    if (sheet) {
        text_add(text, title ? ", sheet " : " [sheet ");
        text_add_printable(text, sheet, false);
    }
    text_add(text, title || sheet ? "]" : "");
}

char *cluecore_label(const char *title, const char *sheet, cluecore_error **error) {
    Text text = {0};
    add_label(&text, title, sheet);
    return text_finish(&text, error);
}

/* Adds ":3: ". printf would be a hundredth of the whole cost of checking a list. */
static void add_line_number(Text *text, uint64_t line) {
    char buffer[] = ":18446744073709551615: ";
    char *start = buffer + sizeof buffer - sizeof ": ";
    do {
        *--start = (char)('0' + line % 10);
        line /= 10;
    } while (line);
    *--start = ':';
    text_add(text, start);
}

void place_begin(Text *text, const Puzzle *puzzle) {
    if (!puzzle->source[0])
        return;
    text_add_printable(text, puzzle->source, false);
    add_line_number(text, puzzle->line);
}

char *place_finish(Text *text, const Puzzle *puzzle, cluecore_error **error) {
    if (!puzzle->title && !puzzle->sheet)
        return text_finish(text, error);
    const char *report = text_view(text);
    const size_t first_line = strcspn(report, "\n");
    Text labelled = {.failed = text->failed};
    text_add_bytes(&labelled, report, first_line);
    add_label(&labelled, puzzle->title, puzzle->sheet);
    text_add(&labelled, report + first_line);
    text_free(text);
    return text_finish(&labelled, error);
}
