#include "formats/common/bracketed.h"

#include <limits.h>

/* How many more brackets a line opens than it closes, outside strings. */
static int64_t depth_change(const char *next) {
    static const int8_t changes[UCHAR_MAX + 1] = {
        ['['] = 1, ['{'] = 1, ['('] = 1, [']'] = -1, ['}'] = -1, [')'] = -1};
    int64_t change = 0;
    for (bool quoted = false; *next; next++) {
        if (*next == '"')
            quoted = !quoted;
        else if (quoted)
            next += next[0] == '\\' && next[1];
        else
            change += changes[(unsigned char)*next];
    }
    return change;
}

/* A whole object with no comma after it, and no end of a list below it, is not an item. */
static bool stands_alone(Input *input) {
    const Line *line = input_line(input, 0);
    const Token content = token_trim(token_of(line->plain), " \t");
    if (token_end(content)[-1] != '}' || depth_change(line->plain))
        return false;
    const Line *below = input_line(input, 1);
    return !below || !is_one_of(*line_start(below), "]},");
}

/* A record that was cut short must not swallow those after it. */
static bool starts_record(Input *input, BracketedKind kind, char previous_end) {
    const char *text = input_line(input, 0)->plain;
    if (kind == BRACKETED_ARRAY)
        return text[0] == '[' && (text[1] == '[' || (!text[1] && previous_end == ']'));
    return text[0] == '{' && (!is_one_of(previous_end, ",[:") || stands_alone(input));
}

/* `paused` is NULL for a record that must be whole. */
static bool gather(Input *input, BracketedKind kind, int limit_mib, bool *paused,
                   cluecore_error **error) {
    Text *gathered = &input->gathered;
    const size_t limit = (size_t)limit_mib << 20;
    const bool resumed = paused && *paused;
    const char *opening = bracketed_skip_name(input_line(input, 0)->plain);
    const bool is_list = resumed || (paused && *opening == '[');
    /* In such a list an object at the start of a line is the next item. */
    const bool has_items_below = resumed || (is_list && depth_change(opening) == 1);
    bool pauses = false;
    int64_t depth = resumed;
    char previous_end = '\0';
    text_free(gathered);
    input->gathered_line = input_line(input, 0)->number;
    for (const Line *line; !pauses && (line = input_line(input, 0)) && !line->fault;) {
        if (previous_end && (!has_items_below || previous_end == ']') &&
            starts_record(input, kind, previous_end))
            break;
        const char *text = kind == BRACKETED_JSON ? text_view(&line->text) : line->plain;
        const Token content = token_trim(token_of(text), " \t");
        if (gathered->length <= limit) {
            text_add(gathered, line->number > input->gathered_line ? "\n" : "");
            text_add(gathered, text);
        }
        if (content.length)
            previous_end = content.text[content.length - 1];
        depth += depth_change(text);
        lines_drop(&input->lines, 1);
        if (depth <= 0)
            break;
        pauses = is_list && depth == 1 && gathered->length > MAX_RECORD_BYTES &&
                 gathered->length <= limit;
    }
    if (paused)
        *paused = pauses;
    if (gathered->failed)
        return error_no_memory(error);
    return gathered->length <= limit ||
           error_set(error, CLUECORE_ERROR_TOO_LARGE,
                     "the record is longer than %d MiB: check that its brackets close%s", limit_mib,
                     paused ? ", or make its puzzles a plain list" : "");
}

bool bracketed_gather(Input *input, BracketedKind kind, cluecore_error **error) {
    return gather(input, kind, MAX_RECORD_MIB, NULL, error);
}

bool bracketed_gather_json(Input *input, bool *paused, cluecore_error **error) {
    return gather(input, BRACKETED_JSON, MAX_JSON_MIB, paused, error);
}

const char *bracketed_skip_name(const char *text) {
    const size_t name = strcspn(text, "=[{(\n");
    text += text[name] == '=' ? name + 1 : 0;
    return text + strspn(text, " \t");
}
