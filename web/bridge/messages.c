#include "messages.h"

#include <stdlib.h>
#include <string.h>

bool has_failed(const Request *request) {
    return request->error || request->lacks_memory;
}

const char *string_field(const Request *request, const char *key) {
    return json_string_value(json_object_get(request->fields, key));
}

int integer_field(const Request *request, const char *key) {
    return (int)json_integer_value(json_object_get(request->fields, key));
}

bool take_options(Request *request, const char *left_out) {
    const char *name = NULL;
    const json_t *value = NULL;
    cluecore_options_free(request->options);
    request->options = cluecore_options_new(&request->error);
    json_object_foreach(json_object_get(request->fields, "options"), name, value) {
        if (!has_failed(request) && strcmp(name, left_out) != 0)
            cluecore_options_set(request->options, name, json_string_value(value), &request->error);
    }
    return !has_failed(request);
}

json_t *take_string(char *string) {
    json_t *value = json_string_nocheck(string);
    cluecore_string_free(string);
    return value;
}

json_t *take_json(char *json) {
    json_t *value = json ? json_loads(json, 0, NULL) : NULL;
    cluecore_string_free(json);
    return value;
}

json_t *append(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

void reply_with_bytes(Request *request, json_t *message, const char *bytes, size_t length) {
    char *json = json_dumps(message, JSON_COMPACT);
    if (json)
        page_receive(json, bytes, length);
    else if (!request->error)
        request->lacks_memory = true;
    free(json);
    json_decref(message);
}

void reply(Request *request, json_t *message) {
    reply_with_bytes(request, message, NULL, 0);
}

void reply_with_failure(Request *request) {
    if (request->error && cluecore_error_kind(request->error) != CLUECORE_ERROR_MEMORY) {
        reply(request, json_pack("{s:s, s:o}", "type", "failure", "fault",
                                 take_json(cluecore_error_json(request->error, NULL, 0, NULL))));
        return;
    }
    page_receive("{\"type\":\"exhausted\"}", NULL, 0);
}
