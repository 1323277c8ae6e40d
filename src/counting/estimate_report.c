/* An estimate as text and as JSON. */
#include "counting/estimate.h"
#include "puzzle/names.h"
#include "report/json.h"
#include "report/place.h"

#include <cluecore/report.h>

#include <float.h>
#include <inttypes.h>
#include <math.h>

enum { PLAIN_DIGITS = 6 };

/* "4210" or "6.67e21". printf would follow the calling program's locale. */
static Name name_power(double logarithm) {
    if (logarithm < PLAIN_DIGITS)
        return name_printf("%ld", lround(pow(10, logarithm)));
    const long digits = lround(100 * pow(10, logarithm - floor(logarithm)));
    const bool carry = digits == 1000;
    return name_printf("%ld.%02lde%ld", carry ? 1 : digits / 100, digits % 100,
                       (long)logarithm + carry);
}

char *cluecore_estimate_text(const Estimate *estimate, cluecore_error **error) {
    const Result *result = estimate->result;
    if (result->exact)
        return cluecore_result_text(result, 0, error);
    Text text = {0};
    place_begin(&text, result->puzzle);
    if (estimate->known)
        text_printf(&text, "about %s solutions (95%% interval %s to %s, from %" PRIu64 " probes%s",
                    name_power(estimate->value).text, name_power(estimate->low).text,
                    name_power(estimate->high).text, estimate->probes,
                    estimate->rough ? "; rough, as a few of them outweigh the rest" : "");
    else
        text_printf(&text,
                    "at least %" PRIu64 " solution%s (no estimate: %" PRIu64 " of %" PRIu64
                    " probes reached one",
                    result->count, result->count == 1 ? "" : "s", estimate->hits, estimate->probes);
    text_add(&text, result->interrupted ? "; stopped early)\n" : ")\n");
    return place_finish(&text, result->puzzle, error);
}

/* Parsers refuse or clamp a number beyond a double, so that is null and only its logarithm shows.
 */
static int add_figure(json_t *object, const char *key, double logarithm) {
    json_t *figure =
        logarithm < DBL_MAX_10_EXP ? json_real(round(pow(10, logarithm))) : json_null();
    return json_object_set_new(object, key, figure) |
           json_object_set_new(object, name_printf("log10_%s", key).text,
                               isinf(logarithm) ? json_null() : json_real(logarithm));
}

char *cluecore_estimate_json(const Estimate *estimate, cluecore_error **error) {
    const Result *result = estimate->result;
    json_t *object = json_result(result);
    int failures = 0;
    if (estimate->known) {
        failures |= add_figure(object, "estimate", estimate->value);
        failures |= add_figure(object, "low", estimate->low);
        failures |= add_figure(object, "high", estimate->high);
        failures |= json_object_set_new(object, "rough", json_boolean(estimate->rough));
    }
    failures |= json_object_set_new(object, "probes", json_integer((json_int_t)estimate->probes));
    failures |= json_object_set_new(object, "hits", json_integer((json_int_t)estimate->hits));
    return json_finish(object, failures, error);
}
