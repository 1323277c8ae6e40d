#include "formats/grids/headers.h"

/* The text after a header's letter, of length 0 for another line. "#Daily" is a comment. */
static Token header_text(const char *line, char letter) {
    if (line[0] != '#' || line[1] != letter || is_lower(line[2]))
        return (Token){line, 0};
    return token_trim((Token){line + 2, (int)strcspn(line + 2, "\n")}, " \t");
}

void headers_take(Input *input, const Line *line, Text *headers) {
    const char *start = line_start(line);
    if (start[0] != '#' || !is_upper(start[1]))
        return;
    if (!input->author.length)
        input_copy(input, header_text(start, 'A'), &input->author);
    if (!input->title.length)
        input_copy(input, header_text(start, 'D'), &input->title);
    if (headers->length > MAX_RECORD_BYTES)
        return;
    text_add_char(headers, '#');
    for (const char *next = line_original(line, start + 1); *next; next++) {
        const int control = *next == '\t' ? 0 : control_length(next);
        text_add_char(headers, (char)(control ? ' ' : *next));
        next += control > 1;
    }
    text_add_char(headers, '\n');
}

bool headers_can_hold(const char *prose) {
    for (; prose && *prose; prose++)
        if (*prose != '\t' && control_length(prose))
            return false;
    return true;
}

/* The space tells a header from a comment, and from the label of a row as in "#D12,PUZZLE". */
static void write_header(Text *text, const char *headers, char letter, const char *prose) {
    if (!prose || !*prose || !headers_can_hold(prose))
        return;
    Token stated = {"", 0};
    for (const char *line = headers; *line && !stated.length; line = strchr(line, '\n') + 1)
        stated = header_text(line, letter);
    if (strlen(prose) != (size_t)stated.length || memcmp(prose, stated.text, strlen(prose)) != 0)
        text_printf(text, "#%c %s\n", letter, prose);
}

void headers_write(Text *text, const Puzzle *puzzle) {
    const char *headers = puzzle->headers ? puzzle->headers : "";
    write_header(text, headers, 'A', puzzle->author);
    write_header(text, headers, 'D', puzzle->title);
    text_add(text, headers);
}
