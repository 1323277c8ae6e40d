#include "formats/notations/json_text.h"

static const char between_values[] = " \t\n,:";

/* A string that lacks its closing quote ends with its line. */
static const char *skip_string(const char *next) {
    for (next++; *next && *next != '"' && *next != '\n'; next++)
        next += next[0] == '\\' && next[1];
    return next + (*next == '"');
}

const char *json_skip_value(const char *text) {
    if (*text == '"')
        return skip_string(text);
    if (*text != '[' && *text != '{')
        return *text ? text + 1 + strcspn(text + 1, " \t\n,]}") : text;
    size_t depth = 0;
    do {
        depth += *text == '[' || *text == '{';
        depth -= *text == ']' || *text == '}';
        text = *text == '"' ? skip_string(text) : text + 1;
    } while (depth && *text);
    return text;
}

Token json_next_text(const char **cursor) {
    const char *start = *cursor + strspn(*cursor, between_values);
    *cursor = json_skip_value(start);
    return token_between(start, *cursor);
}
