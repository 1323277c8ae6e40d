#include "options/values.h"

#include "formats/text/geometry_words.h"
#include "puzzle/rules.h"

#include <string.h>

enum { MAX_COUNT = 1000000, MAX_JOBS = 1024 };

/* Reads digits and moves past them. Unlike strtoull, this takes no sign, space or base. */
static bool read_digits(const char **text, uint64_t *number) {
    const char *start = *text;
    for (*number = 0; **text >= '0' && **text <= '9'; ++*text)
        if (__builtin_mul_overflow(*number, 10, number) ||
            __builtin_add_overflow(*number, (uint64_t)(**text - '0'), number))
            return false;
    return *text > start;
}

static bool read_int(const char *text, int lowest, int highest, int *field) {
    uint64_t number = 0;
    if (!read_digits(&text, &number) || *text || number < (uint64_t)lowest ||
        number > (uint64_t)highest)
        return false;
    *field = (int)number;
    return true;
}

const char *parse_switch(const char *text, void *field) {
    if (strcmp(text, "on") != 0 && strcmp(text, "off") != 0)
        return "on or off";
    *(bool *)field = strcmp(text, "on") == 0;
    return NULL;
}

const char *parse_number(const char *text, void *field) {
    return read_digits(&text, field) && !*text ? NULL : "a whole number";
}

const char *parse_limit(const char *text, void *field) {
    uint64_t *limit = field;
    if (parse_number(text, limit))
        return "a whole number, or 0 for no limit";
    *limit = *limit ? *limit : UINT64_MAX;
    return NULL;
}

const char *parse_count(const char *text, void *field) {
    return read_int(text, 1, MAX_COUNT, field) ? NULL : "a whole number from 1 to 1000000";
}

const char *parse_jobs(const char *text, void *field) {
    return read_int(text, 1, MAX_JOBS, field) ? NULL : "a whole number from 1 to 1024";
}

/* strtod would follow the calling program's locale. */
const char *parse_decimal(const char *text, void *field) {
    double number = 0;
    double unit = 1;
    bool has_point = false;
    bool has_digit = false;
    for (; (*text >= '0' && *text <= '9') || (*text == '.' && !has_point); text++) {
        if (*text == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        number = number * 10 + (*text - '0');
        unit *= has_point ? 10 : 1;
    }
    *(double *)field = number / unit;
    return has_digit && !*text && number < 1e100 ? NULL : "a number such as 2 or 0.5";
}

const char *parse_size(const char *text, void *field) {
    return read_size(token_of(text), field);
}

const char *parse_values(const char *text, void *field) {
    return read_values(token_of(text), field);
}

const char *parse_grids(const char *text, void *field) {
    return read_grids(token_of(text), field);
}

const char *parse_symbols(const char *text, void *field) {
    const size_t length = strlen(text);
    bool valid = length >= CLUECORE_MIN_SIZE && length <= CLUECORE_MAX_SIZE;
    for (size_t i = 0; valid && i < length; i++)
        valid = text[i] > ' ' && text[i] <= '~' && !strchr(text + i + 1, text[i]);
    if (!valid)
        return "4 to 64 different ASCII characters, one for each value";
    memcpy(field, text, length + 1);
    return NULL;
}

const char *parse_box(const char *text, void *field) {
    Settings *settings = field;
    uint64_t height = 0;
    if (!read_digits(&text, &height) || height < 2 || height > CLUECORE_MAX_SIZE ||
        (*text != 'x' && *text != 'X') ||
        !read_int(text + 1, 2, CLUECORE_MAX_SIZE / (int)height, &settings->box_width))
        return "height x width, such as 2x3, with sides of 2 or more and at most 64 cells";
    settings->box_height = (int)height;
    return NULL;
}

const char *parse_rule(const char *text, void *field) {
    Settings *settings = field;
    settings->latin |= strcmp(text, "latin") == 0;
    settings->rules = rules_union(settings->rules, rules_parse(text));
    return NULL;
}
