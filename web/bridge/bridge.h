/* The page's questions, put to the library's public API. Each stands alone and keeps nothing, since
 * the page may end the worker at any time. page/protocol.ts gives the shape of the messages. */
#ifndef BRIDGE_BRIDGE_H
#define BRIDGE_BRIDGE_H

#include <cluecore/cluecore.h>

#include <jansson.h>

typedef struct {
    const json_t *fields;
    const char *source;
    size_t length;
    cluecore_options *options;
    cluecore_error *error;
    bool lacks_memory; /* for a reply; the library's own lack is an error */
} Request;

/* Answers a request in JSON about the bytes of a source, with any number of replies. */
void bridge_answer(const char *json, const char *source, size_t length);

/* Hands a reply to the worker's script. It is in imports.js. */
void page_receive(const char *json, const char *bytes, size_t length);

/* A question that fails leaves the cause in the request. */
void answer_catalogue(Request *request);
void answer_outline(Request *request);
void answer_survey(Request *request);
void answer_edit(Request *request);
void answer_diagnose(Request *request);
void answer_rate(Request *request);
void answer_explain(Request *request);
void answer_export(Request *request);

#endif
