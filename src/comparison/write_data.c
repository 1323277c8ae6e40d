/* A comparison for programs. CSV is written from the JSON objects, so the two cannot differ. */
#include "comparison/summary.h"
#include "report/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

static json_t *json_name(const char *name) {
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

/* Jansson's integers are signed, and a seed must be recorded exactly. */
static json_t *json_seed(uint64_t seed) {
    return seed <= INT64_MAX ? json_integer((json_int_t)seed)
                             : json_string(name_printf("%" PRIu64, seed).text);
}

static int add_conditions(json_t *object, const Summary *summary) {
    const Comparison *comparison = summary->comparison;
    const Settings *settings = &comparison->settings;
    json_t *limit = settings->timeout > 0 ? json_real(settings->timeout) : json_null();
    int failures = json_object_set_new(object, "timeout", limit);
    failures |=
        json_object_set_new(object, "repeats", json_integer((json_int_t)comparison->repeats));
    failures |= json_object_set_new(object, "seed", json_seed(settings->seed));
    failures |= json_object_set_new(object, "presolve", json_string(summary->presolve));
    failures |= json_object_set_new(object, "dedupe", json_boolean(settings->dedupe));
    failures |= json_object_set_new(object, "implied_sums", json_boolean(settings->implied_sums));
    failures |= json_object_set_new(object, "version", json_string(cluecore_version()));
    return failures | json_object_set_new(object, "machine", json_text(summary->machine));
}

static json_t *json_line(const Summary *summary, const Line *line) {
    const Contender *contender = line->contender;
    const json_int_t puzzles = (json_int_t)summary->comparison->puzzle_count;
    json_t *object = json_object();
    int failures = json_object_set_new(object, "engine", json_name(contender->engine));
    failures |= json_object_set_new(object, "backend", json_name(contender->backend));
    failures |= json_object_set_new(object, "amo", json_name(contender->amo));
    failures |= json_object_set_new(object, "model", json_name(contender->model));
    failures |= json_object_set_new(object, "puzzles", json_integer(puzzles));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        failures |= json_object_set_new(object, figure_kinds[figure].key,
                                        json_figure(figure, line->figures[figure]));
    failures |= json_object_set_new(object, "message", json_name(line->problem));
    failures |= json_object_set_new(object, "solver", json_name(line->signature));
    failures |= add_conditions(object, summary);
    /* Last, since programs find the other columns of the CSV by their places. */
    failures |= json_object_set_new(object, "sums", json_name(contender->sums));
    return json_checked(object, failures);
}

/* With all 17 digits, 0.1 would read 0.10000000000000001. json_dumps() would not do: it can drop
 * part of a key in silence when memory runs out. */
static void add_json(Text *text, const json_t *value) {
    const size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15);
    if (json_dump_callback(value, text_take_dump, text, flags) != 0)
        text->failed = true;
}

static void write_json(const Summary *summary, Text *text) {
    for (size_t i = 0; i < summary->count; i++) {
        json_t *object = json_line(summary, &summary->lines[i]);
        add_json(text, object);
        text_add_char(text, '\n');
        json_decref(object);
    }
}

static void add_field(Text *text, const char *string) {
    const char *quote = strpbrk(string, ",\"\r\n") ? "\"" : "";
    text_add(text, quote);
    for (; *string; string++) {
        if (*string == '"')
            text_add_char(text, '"');
        text_add_char(text, *string);
    }
    text_add(text, quote);
}

static void add_record(Text *text, json_t *object, bool is_header) {
    const char *separator = "";
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const json_t *value = json_object_iter_value(at);
        text_add(text, separator);
        separator = ",";
        if (is_header || json_is_string(value))
            add_field(text, is_header ? json_object_iter_key(at) : json_string_value(value));
        else if (!json_is_null(value))
            add_json(text, value);
    }
    text_add_char(text, '\n');
}

static void write_csv(const Summary *summary, Text *text) {
    for (size_t i = 0; i < summary->count; i++) {
        json_t *object = json_line(summary, &summary->lines[i]);
        text->failed |= !object;
        if (i == 0)
            add_record(text, object, true);
        add_record(text, object, false);
        json_decref(object);
    }
}

char *cluecore_comparison_json(const Comparison *comparison, cluecore_error **error) {
    return summary_report(comparison, write_json, error);
}

char *cluecore_comparison_csv(const Comparison *comparison, cluecore_error **error) {
    return summary_report(comparison, write_csv, error);
}
