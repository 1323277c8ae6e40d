#include "bridge.h"

#include "messages.h"

#include <string.h>

static const struct {
    const char *name;
    void (*answer)(Request *request);
} questions[] = {
    {"catalogue", answer_catalogue}, {"outline", answer_outline},   {"survey", answer_survey},
    {"edit", answer_edit},           {"diagnose", answer_diagnose}, {"rate", answer_rate},
    {"explain", answer_explain},     {"export", answer_export},
};

void bridge_answer(const char *json, const char *source, size_t length) {
    json_t *fields = json_loads(json, JSON_ALLOW_NUL, NULL);
    Request request = {
        .fields = fields, .source = source, .length = length, .lacks_memory = !fields};
    if (fields && take_options(&request, ""))
        for (size_t i = 0; i < sizeof questions / sizeof *questions; i++)
            if (strcmp(questions[i].name, string_field(&request, "question")) == 0)
                questions[i].answer(&request);
    if (has_failed(&request))
        reply_with_failure(&request);
    cluecore_error_free(request.error);
    cluecore_options_free(request.options);
    json_decref(fields);
}
