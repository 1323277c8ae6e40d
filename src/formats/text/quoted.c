#include "formats/text/quoted.h"

void text_add_unescaped(Text *text, Token written, bool was_quoted) {
    for (const char *next = written.text; next < token_end(written); next++) {
        const int code = next[0] == '\\' && next[1] == 'x' ? hex_pair(next + 2) : -1;
        if (code > 0 && code < 0xa0) {
            text_add(text, code >= 0x80 ? "\xc2" : "");
            text_add_char(text, (char)code);
            next += 3;
            continue;
        }
        next += next[0] == '\\' && (next[1] == '\\' || (was_quoted && next[1] == '"'));
        text_add_char(text, *next);
    }
}

void text_add_escaped(Text *text, Token prose, bool is_quoted) {
    for (int i = 0; i < prose.length; i++) {
        const unsigned char byte = (unsigned char)prose.text[i];
        const bool would_be_trimmed = !is_quoted && (i == 0 || i + 1 == prose.length);
        if (control_length(prose.text + i) == 2)
            text_printf(text, "\\x%02x", (unsigned char)prose.text[++i]);
        else if (byte < ' ' || byte == 0x7f || (byte == ' ' && would_be_trimmed))
            text_printf(text, "\\x%02x", byte);
        else if (byte == '\\' || (byte == '"' && is_quoted))
            text_printf(text, "\\%c", byte);
        else
            text_add_char(text, prose.text[i]);
    }
}

static const char *as_typed(const Line *line, const char *place) {
    return line && line->plain != line->text.data ? line_original(line, place) : place;
}

/* Curly quotes read as straight ones, but do not close what a straight one opened. */
static const char *closing_quote(const Line *line, const char *opening) {
    const bool is_straight = *as_typed(line, opening) == '"';
    for (const char *next = opening + 1; *next; next++) {
        if (*next == '"' && (!is_straight || *as_typed(line, next) == '"'))
            return next;
        next += next[0] == '\\' && next[1];
    }
    return NULL;
}

const char *quoted_read(const Input *input, const char **cursor, Arena *arena,
                        cluecore_error **error) {
    const char *start = *cursor + 1;
    const Line *line = lines_find(&input->lines, start);
    const char *end = closing_quote(line, *cursor);
    if (!end) {
        input_fail(input, *cursor, error, "this quote is never closed");
        return NULL;
    }
    *cursor = end + 1;
    Text text = {0};
    text_add(&text, "");
    text_add_unescaped(&text, token_between(as_typed(line, start), as_typed(line, end)), true);
    const char *kept = text_keep(&text, arena);
    if (!kept)
        error_no_memory(error);
    return kept;
}

void quoted_write(Text *text, const char *string) {
    text_add(text, " \"");
    text_add_escaped(text, token_of(string), true);
    text_add_char(text, '"');
}
