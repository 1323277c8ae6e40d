#include "formats/tables/csv.h"

#include <csv.h>

typedef enum { FIELD_BARE, FIELD_QUOTED, FIELD_OPEN, FIELD_NO_MEMORY } FieldKind;

typedef struct {
    Text *value; /* optional */
    bool ended;
} Receiver;

static void receive(void *bytes, size_t length, void *context) {
    Receiver *receiver = context;
    if (receiver->value && length && !receiver->ended)
        text_add_bytes(receiver->value, bytes, length);
    receiver->ended = true;
}

static const char *next_delimiter(const char *start, const char *end, char delimiter) {
    const char *found = memchr(start, delimiter, (size_t)(end - start));
    return found ? found : end;
}

/* Reads the field at the start of `text` if it is quoted, and then moves `*end` to its end. The
 * parser tells no places, so it is fed up to one delimiter at a time. */
static FieldKind parse_quoted(Token text, char delimiter, const char **end, Text *value) {
    const char *next = text.text;
    /* Excel keeps ="0012" as text. */
    while (next < *end && (*next == ' ' || *next == '='))
        next++;
    if (next == *end || *next != '"')
        return FIELD_BARE;
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT);
    csv_set_delim(&parser, (unsigned char)delimiter);
    Receiver receiver = {.value = value};
    const char *stop = next;
    while (next <= token_end(text) && !receiver.ended && !csv_error(&parser)) {
        stop = next_delimiter(next, token_end(text), delimiter);
        csv_parse(&parser, next, (size_t)(stop - next), NULL, NULL, NULL);
        if (!csv_error(&parser))
            csv_parse(&parser, &delimiter, 1, receive, NULL, &receiver);
        if (stop == token_end(text))
            break;
        next = stop + 1;
    }
    const int status = csv_error(&parser);
    csv_free(&parser);
    if (status)
        return status == CSV_EPARSE ? FIELD_BARE : FIELD_NO_MEMORY;
    *end = receiver.ended ? stop : *end;
    return receiver.ended ? FIELD_QUOTED : FIELD_OPEN;
}

int csv_cut(Token text, char delimiter, Token *fields, int room, Quotes *quotes) {
    Quotes state = QUOTES_SOUND;
    int count = 0;
    for (const char *start = text.text; start;) {
        const char *end = next_delimiter(start, token_end(text), delimiter);
        const FieldKind kind =
            parse_quoted(token_between(start, token_end(text)), delimiter, &end, NULL);
        if (kind == FIELD_NO_MEMORY)
            return -1;
        const Token field = token_between(start, end);
        if (quotes && state == QUOTES_SOUND && kind == FIELD_OPEN)
            state = QUOTES_OPEN;
        else if (quotes && state == QUOTES_SOUND && memchr(start, '\n', (size_t)field.length) &&
                 (kind == FIELD_BARE || token_end(token_trim(field, " "))[-1] != '"'))
            state = QUOTES_BROKEN;
        if (count < room)
            fields[count] = field;
        count++;
        start = end < token_end(text) ? end + 1 : NULL;
    }
    if (quotes)
        *quotes = state;
    return count;
}

Token csv_trim(Token field) {
    return token_trim(field, " \t\"'=");
}

int csv_split(Token line, char delimiter, Token *fields, int room) {
    const int count = csv_cut(line, delimiter, fields, room, NULL);
    for (int i = 0; i < count && i < room; i++)
        fields[i] = csv_trim(fields[i]);
    return count;
}

char csv_delimiter(Token line, const char *delimiters) {
    char best = '\0';
    for (int most = 1; *delimiters; delimiters++) {
        if (!memchr(line.text, *delimiters, (size_t)line.length))
            continue;
        const int count = csv_cut(line, *delimiters, NULL, 0, NULL);
        if (count > most) {
            most = count;
            best = *delimiters;
        }
    }
    return best;
}

void csv_add_value(Token field, Text *text) {
    field = token_trim(field, " \t");
    const char *end = token_end(field);
    const FieldKind kind = parse_quoted(field, '\1', &end, text);
    text->failed = text->failed || kind == FIELD_NO_MEMORY;
    if (kind == FIELD_QUOTED)
        return;
    if (field.length >= 2 && field.text[0] == '\'' && end[-1] == '\'')
        field = (Token){field.text + 1, field.length - 2};
    text_add_bytes(text, field.text, (size_t)field.length);
}
