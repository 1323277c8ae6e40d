/* The fields of a request, and the making of replies. A NULL value stands for a failure, and
 * spreads to whatever is packed from it. */
#ifndef BRIDGE_MESSAGES_H
#define BRIDGE_MESSAGES_H

#include "bridge.h"

bool has_failed(const Request *request);

/* NULL and 0 for a field that is not there. */
const char *string_field(const Request *request, const char *key);
int integer_field(const Request *request, const char *key);

/* Makes the request's options afresh from its fields, less the one that is named. */
bool take_options(Request *request, const char *left_out);

/* Each releases a string of the library's, and returns it as a string or as the JSON that it is. */
json_t *take_string(char *string);
json_t *take_json(char *json);

/* Returns the array with the item at its end, or releases both and returns NULL. */
json_t *append(json_t *array, json_t *item);

/* Each releases the message. */
void reply(Request *request, json_t *message);
void reply_with_bytes(Request *request, json_t *message, const char *bytes, size_t length);

void reply_with_failure(Request *request);

#endif
