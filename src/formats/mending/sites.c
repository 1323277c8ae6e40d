#include "formats/mending/sites.h"

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/common/unicode.h"

static const char gaps[] = " \t\r\n|!+=/,;:\"'[](){}<>&";

const char *line_after(const char *place) {
    place += strcspn(place, "\r\n");
    return place + (place[0] == '\r' && place[1] == '\n' ? 2 : *place != '\0');
}

Token line_around(Token text, const char *place) {
    while (place > text.text && !is_one_of(place[-1], "\r\n"))
        place--;
    return (Token){place, (int)strcspn(place, "\r\n")};
}

const char *line_end_of(const char *text) {
    text += strcspn(text, "\r\n");
    if (text[0] != '\r')
        return "\n";
    return text[1] == '\n' ? "\r\n" : "\r";
}

/* NULL if there is none. A # in quotes is part of a name or a definition. */
static const char *comment_on(Token line) {
    bool is_quoted = false;
    for (const char *next = line.text; next < token_end(line); next++) {
        if (*next == '#' && !is_quoted)
            return next;
        is_quoted ^= *next == '"';
        next += is_quoted && *next == '\\';
    }
    return NULL;
}

Token content_of(Token line) {
    const char *comment = comment_on(line);
    return token_trim(comment ? token_between(line.text, comment) : line, " \t");
}

Token directive_on(Token lines, Token line) {
    const char *comment = comment_on(line);
    if (comment)
        return token_between(line.text + strspn(line.text, " \t"), comment);
    if (*token_end(line))
        return token_between(line.text, line_after(line.text));
    const int line_end = line.text > lines.text ? (int)strlen(line_end_of(lines.text)) : 0;
    return (Token){line.text - line_end, line.length + line_end};
}

Token word_in_list(Token line, Token word) {
    if (*token_end(word) == ',')
        return (Token){word.text, word.length + (int)strspn(token_end(word), ", ")};
    const Token before = token_trim(token_between(line.text, word.text), " \t,");
    return token_between(token_end(before), token_end(word));
}

static Token character_at(const char *start) {
    const char *end = start;
    unicode_next(&end);
    return token_between(start, end);
}

/* The ASCII that a character stands for. One that is invisible counts as a space. */
static char plain_at(const char *start) {
    const uint32_t code = unicode_next(&start);
    if (code < 0x80)
        return (char)code;
    return (char)(*unicode_fold(code) ? *unicode_fold(code) : ' ');
}

Token word_next(const char **cursor, const char *end) {
    while (*cursor < end && is_one_of(plain_at(*cursor), gaps))
        unicode_next(cursor);
    const char *start = *cursor;
    while (*cursor < end && !is_one_of(plain_at(*cursor), gaps))
        unicode_next(cursor);
    return token_between(start, *cursor);
}

static void add(Sites *sites, Token place, Token word) {
    Site *items = memory_reserve(sites->items, &sites->capacity, sites->count + 1, sizeof *items);
    sites->failed = sites->failed || !items;
    if (!items)
        return;
    sites->items = items;
    items[sites->count++] = (Site){place, word, false};
}

/* Adds the field that starts at `start`, after the character `before`, if it is empty. */
static void add_empty_field(Sites *sites, const char *start, char before) {
    if (before == ' ')
        return;
    const int spaces = (int)strspn(start, " ");
    const char after = (char)(start[spaces] ? plain_at(start + spaces) : '\n');
    Token place = {start + spaces - (spaces > 1), spaces > 1};
    if (before == after && is_one_of(before, "|&\"'"))
        place = (Token){start + spaces / 2, spaces % 2};
    else if (!(is_one_of(before, ",;\t|") && is_one_of(after, ",;\t]\r\n")) &&
             !(is_one_of(before, "[\r\n") && is_one_of(after, ",;\t|")))
        return;
    add(sites, place, place);
}

static bool may_be_cell(const Puzzle *puzzle, char plain) {
    return is_digit(plain) || is_one_of(plain, BLANKS FOREIGN) ||
           is_one_of(to_lower(plain), puzzle->symbols) ||
           is_one_of(to_upper(plain), puzzle->symbols);
}

/* A number, a run of pencil marks, or a blank such as null. */
static bool may_be_whole_cell(const Puzzle *puzzle, Token word) {
    return !cell_from_data(word).length ||
           (word.length <= puzzle->value_count + 2 && may_be_cell(puzzle, token_end(word)[-1]));
}

Sites sites_find(Token text, const Puzzle *puzzle) {
    Sites sites = {0};
    Token word = {text.text, 0};
    add_empty_field(&sites, text.text, '\n');
    for (const char *next = text.text; next < token_end(text) && !sites.failed;) {
        const Token character = character_at(next);
        const char plain = plain_at(next);
        const bool gap = is_one_of(plain, gaps);
        if (!gap && next >= token_end(word)) {
            const char *cursor = next;
            word = word_next(&cursor, token_end(text));
            if (word.length > character.length && may_be_whole_cell(puzzle, word))
                add(&sites, word, word);
        }
        if (may_be_cell(puzzle, plain))
            add(&sites, character, gap ? character : word);
        next = token_end(character);
        if (gap)
            add_empty_field(&sites, next, plain);
    }
    return sites;
}
