/* A comparison for programs. CSV is written from the JSON objects, so the two cannot differ. */
#include "comparison/records.h"
#include "comparison/summary.h"

#include <inttypes.h>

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
    failures |= record_set_figures(object, line->figures, 0, false);
    failures |= json_object_set_new(object, "message", json_name(line->problem));
    failures |= json_object_set_new(object, "solver", json_name(line->signature));
    failures |= add_conditions(object, summary);
    /* Last, since programs find the other columns of the CSV by their places. */
    failures |= json_object_set_new(object, "sums", json_name(contender->sums));
    failures |= record_set_figures(object, line->figures, 0, true);
    return json_checked(object, failures);
}

static void write_json(const Summary *summary, Text *text) {
    for (size_t i = 0; i < summary->count; i++) {
        json_t *object = json_line(summary, &summary->lines[i]);
        record_add_json(text, object);
        text_add_char(text, '\n');
        json_decref(object);
    }
}

static void write_csv(const Summary *summary, Text *text) {
    for (size_t i = 0; i < summary->count; i++) {
        json_t *object = json_line(summary, &summary->lines[i]);
        text->failed |= !object;
        if (i == 0)
            record_add_csv(text, object, true);
        record_add_csv(text, object, false);
        json_decref(object);
    }
}

char *cluecore_comparison_json(const Comparison *comparison, cluecore_error **error) {
    return summary_report(comparison, write_json, error);
}

char *cluecore_comparison_csv(const Comparison *comparison, cluecore_error **error) {
    return summary_report(comparison, write_csv, error);
}
