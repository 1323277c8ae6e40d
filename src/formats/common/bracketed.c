#include "formats/common/bracketed.h"

/* How many more brackets a line opens than it closes, outside strings. */
static int64_t depth_change(const char *next) {
    int64_t change = 0;
    for (bool quoted = false; *next; next++) {
        if (*next == '"')
            quoted = !quoted;
        else if (quoted)
            next += next[0] == '\\' && next[1];
        else
            change += (*next == '[' || *next == '{' || *next == '(') -
                      (*next == ']' || *next == '}' || *next == ')');
    }
    return change;
}

/* A record that was cut short must not swallow those after it. */
static bool starts_record(const Line *line, BracketedKind kind, char previous_end) {
    const char *text = line->plain;
    if (kind == BRACKETED_ARRAY)
        return text[0] == '[' && (text[1] == '[' || (!text[1] && previous_end == ']'));
    return text[0] == '{' && (!is_one_of(previous_end, ",[:") || strstr(text, "\"grid\""));
}

bool bracketed_gather(Input *input, BracketedKind kind, cluecore_error **error) {
    Text *gathered = &input->gathered;
    int64_t depth = 0;
    char previous_end = '\0';
    text_free(gathered);
    input->gathered_line = input_line(input, 0)->number;
    for (const Line *line; (line = input_line(input, 0)) && !line->fault;) {
        if (previous_end && starts_record(line, kind, previous_end))
            break;
        const char *text = kind == BRACKETED_JSON ? text_view(&line->text) : line->plain;
        const Token content = token_trim(token_of(text), " \t");
        if (gathered->length <= MAX_RECORD_BYTES) {
            text_add(gathered, previous_end ? "\n" : "");
            text_add(gathered, text);
        }
        if (content.length)
            previous_end = content.text[content.length - 1];
        depth += depth_change(text);
        lines_drop(&input->lines, 1);
        if (depth <= 0)
            break;
    }
    if (gathered->failed)
        return error_no_memory(error);
    return gathered->length <= MAX_RECORD_BYTES ||
           error_set(error, CLUECORE_ERROR_TOO_LARGE,
                     "the record is longer than %d MiB: check that its brackets close",
                     MAX_RECORD_MIB);
}
