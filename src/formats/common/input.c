#include "formats/common/input.h"

#include "formats/common/unicode.h"

enum { QUOTED_BYTES = 40 };

void input_drop_pending(Input *input) {
    if (input->pending.state)
        input->pending.free(input->pending.state);
    input->pending = (Pending){0};
}

bool input_is_from(const Input *input, const char *reader) {
    return input->settings.from && strcmp(input->settings.from, reader) == 0;
}

static void classify(Input *input, const char *characters, CharClass class) {
    for (; *characters; characters++)
        input->classes[(unsigned char)*characters] = (uint8_t) class;
}

void input_set_symbols(Input *input, const char *symbols) {
    snprintf(input->record.symbols, sizeof input->record.symbols, "%s", symbols);
    for (int character = 0; character < 128; character++)
        input->classes[character] =
            !*symbols && is_letter((char)character) ? CHAR_LETTER : CHAR_OTHER;
    classify(input, " \t|!+=/,;:\"'[](){}", CHAR_GAP);
    /* A ? stands where a blank would, so its grid is found and the error can name the cell. */
    classify(input, BLANKS "?", CHAR_BLANK);
    classify(input, *symbols ? symbols : "123456789", CHAR_SYMBOL);
    for (; *symbols; symbols++)
        classify(input, (const char[]){to_lower(*symbols), to_upper(*symbols), '\0'}, CHAR_SYMBOL);
}

void input_set_geometry(Input *input, const StatedGeometry *stated) {
    input->record.geometry = *stated;
    if (!input->record.symbols[0])
        input->classes['0'] = stated->highest && !stated->lowest ? CHAR_SYMBOL : CHAR_BLANK;
}

static bool locate_in_gathered(const Input *input, const char *place, cluecore_error **error) {
    uint64_t line = input->gathered_line;
    uint64_t column = 1;
    for (const char *next = input->gathered.data; next < place; next++) {
        line += *next == '\n';
        column = *next == '\n' ? 1 : column + 1;
    }
    return error_locate(error, input->name, line, column);
}

static uint64_t cell_column(const Line *line, const char *place) {
    uint64_t column = 1;
    for (const char *next = line->plain; next < place; next++)
        column += *next == '\t';
    return column;
}

bool input_locate(const Input *input, const char *place, cluecore_error **error) {
    const Text *gathered = &input->gathered;
    if (gathered->data && (uintptr_t)place - (uintptr_t)gathered->data <= gathered->length)
        return locate_in_gathered(input, place, error);
    const Line *line = lines_find(&input->lines, place);
    if (!line)
        return error_locate(error, input->name, input->record.line, 1);
    return error_locate(error, input->name, line->number,
                        input_is_sheet(input) ? cell_column(line, place)
                                              : line_column(line, place));
}

bool input_fail(const Input *input, const char *place, cluecore_error **error, const char *format,
                ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, CLUECORE_ERROR_INPUT, format, arguments);
    va_end(arguments);
    return input_locate(input, place, error);
}

bool input_fail_line(const Input *input, const Line *line, cluecore_error **error) {
    if (line->fault == LINE_TOO_LONG)
        error_set(error, CLUECORE_ERROR_TOO_LARGE,
                  "the line is longer than %d MiB: put each puzzle on a line of its own",
                  MAX_RECORD_MIB);
    else
        error_set(error, CLUECORE_ERROR_INPUT, "found binary data, expected text");
    return error_locate(error, input->name, line->number, 1);
}

static Token as_written(const Input *input, Token token) {
    const Line *line = lines_find(&input->lines, token.text);
    if (!line)
        return token;
    return token_between(line_original(line, token.text), line_original(line, token_end(token)));
}

Name quote_text(Token text) {
    const char *end = text.text;
    while (end < token_end(text) && end - text.text < QUOTED_BYTES)
        unicode_next(&end);
    Name name;
    snprintf(name.text, sizeof name.text, "'%.*s%s'", (int)(end - text.text), text.text,
             end < token_end(text) ? "..." : "");
    for (char *next = name.text; *next; next++)
        *next = (char)((unsigned char)*next < ' ' ? ' ' : *next);
    return name;
}

Name input_quote(const Input *input, Token token) {
    return quote_text(as_written(input, token));
}

void input_copy(const Input *input, Token token, Text *text) {
    const Token whole = as_written(input, token);
    text_add_bytes(text, whole.text, (size_t)whole.length);
}

void input_free(Input *input) {
    input_drop_pending(input);
    lines_free(&input->lines);
    text_free(&input->title);
    text_free(&input->author);
    text_free(&input->ruleset);
    text_free(&input->gathered);
}
