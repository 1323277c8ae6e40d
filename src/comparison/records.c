#include "comparison/records.h"

#include "base/printable.h"

#include <math.h>
#include <string.h>

json_t *json_name(const char *name) {
    return name ? json_text(name) : json_null();
}

static json_t *json_figure(Figure figure, double value) {
    if (isnan(value))
        return json_null();
    if (figure_kinds[figure].scale == SCALE_TENTHS)
        return json_real(round(10 * value) / 10);
    if (figure_kinds[figure].scale == SCALE_SHARE)
        return json_real(round(1e6 * value) / 1e6);
    return json_integer(llround(value));
}

int record_set_figures(json_t *object, const double *figures, Figure first, bool late) {
    int failures = 0;
    for (Figure figure = first; figure < FIGURE_COUNT; figure++)
        if (figure_kinds[figure].is_late == late)
            failures |= json_object_set_new(object, figure_kinds[figure].key,
                                            json_figure(figure, figures[figure]));
    return failures;
}

/* With all 17 digits, 0.1 would read 0.10000000000000001. json_dumps() would not do: it can drop
 * part of a key in silence when memory runs out. */
void record_add_json(Text *text, const json_t *value) {
    const size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    if (json_dump_callback(value, text_take_dump, text, flags) != 0)
        text->failed = true;
}

/* A user's text stays text: for a terminal, and for a spreadsheet, which would run a formula. */
static void add_field(Text *text, const char *raw) {
    Text printable = {0};
    text_add_printable(&printable, raw, false);
    const char *string = text_view(&printable);
    const char *quote = strpbrk(string, ",\"") ? "\"" : "";
    const char first = string[strspn(string, " ")];
    text_add(text, quote);
    if (first && strchr("=+-@", first) && strcmp(string, "-") != 0)
        text_add_char(text, '\'');
    for (; *string; string++) {
        if (*string == '"')
            text_add_char(text, '"');
        text_add_char(text, *string);
    }
    text_add(text, quote);
    text->failed |= printable.failed;
    text_free(&printable);
}

void record_add_csv(Text *text, json_t *object, bool is_header) {
    const char *separator = "";
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const json_t *value = json_object_iter_value(at);
        text_add(text, separator);
        separator = ",";
        if (is_header || json_is_string(value))
            add_field(text, is_header ? json_object_iter_key(at) : json_string_value(value));
        else if (!json_is_null(value))
            record_add_json(text, value);
    }
    text_add_char(text, '\n');
}
