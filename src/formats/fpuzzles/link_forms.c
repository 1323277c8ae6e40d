/* Telling a link from other words, and which form it has. */
#include "formats/fpuzzles/links.h"

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/iss/iss.h"

/* Beyond this, a name that starts like a payload is taken for one. */
enum { LONGEST_NAME = 20, LONGEST_HEAD = 100 };

static bool is_in_link(char character) {
    return character > ' ' && character <= '~' && !is_one_of(character, ",;\"'`<>()[]{}|");
}

static bool starts_scheme(const char *text) {
    return strncmp(text, "https://", 8) == 0 || strncmp(text, "http://", 7) == 0;
}

/* Links that were pasted with nothing between them are a word each. */
Token link_next_word(const char **cursor) {
    const char *start = *cursor;
    while (*start && !is_in_link(*start))
        start++;
    const char *end = start;
    while (is_in_link(*end) && (end == start || !starts_scheme(end)))
        end++;
    *cursor = end;
    return token_between(start, end);
}

char link_next_char(const char **cursor, const char *end) {
    int character = (unsigned char)*(*cursor)++;
    for (; character == '%' && end - *cursor >= 2 && hex_pair(*cursor) > 0; *cursor += 2)
        character = hex_pair(*cursor);
    return (char)character;
}

/* What follows `mark` in the token, or a NULL text if it does not occur. */
static Token after(Token token, const char *mark) {
    for (; token.length; token = (Token){token.text + 1, token.length - 1})
        if (token_starts_with(token, mark))
            return token_between(token.text + strlen(mark), token_end(token));
    return (Token){0};
}

/* The part of a link that names or holds the puzzle. */
static Token puzzle_part(Token word) {
    static const char *const marks[] = {"load=",          "puzzleid=",    ".app/sudoku/",
                                        "sudokupad.app/", ".com/sudoku/", ".com/"};
    const Token head = {word.text, word.length < LONGEST_HEAD ? word.length : LONGEST_HEAD};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (after(head, marks[i]).text)
            return token_between(after(head, marks[i]).text, token_end(word));
    return word;
}

/* Up to any further parameter, or the full stop of a sentence. */
static Token payload_from(Token part, int prefix) {
    const char *start = part.text + prefix;
    const char *end = start;
    while (end < token_end(part) && !is_one_of(*end, "?&#.:!*"))
        end++;
    return token_between(start, end);
}

/* Compressed, the `{"` that starts any f-puzzles object is N4Ig. */
static Link find_packed(Token word, Token part, bool known_site) {
    const bool loaded = after(token_between(word.text, part.text), "load=").text;
    const int prefix = token_starts_with(part, "fpuzzles") ? 8
                       : token_starts_with(part, "fpuz")   ? 4
                                                           : 0;
    const Token payload = payload_from(part, prefix);
    if (strncmp(payload.text, "N4Ig", 4) == 0 || (known_site && (prefix || loaded)) ||
        (prefix && payload.text[0] == 'N' && word.length > 16))
        return (Link){LINK_PACKED, word, payload};
    const Token rest =
        after(word, "fpuzzlesN4Ig").text ? after(word, "fpuzzlesN4Ig") : after(word, "load=N4Ig");
    if (rest.text)
        return (Link){LINK_PACKED, word, payload_from(rest, -4)};
    return (Link){.word = word};
}

/* Compressed, the `{"formatVersion"` that starts its object tells a payload that stands alone. */
static Link find_maker(Token word) {
    const Token path = after(word, "sudokumaker.app/");
    const Token payload = after(path, "puzzle=");
    if (payload.text)
        return (Link){LINK_MAKER, word, payload_from(payload, 0)};
    if (token_starts_with(word, "N4IgZg9gTgtghg"))
        return (Link){LINK_MAKER, word, payload_from(word, 0)};
    return (Link){.form = token_starts_with(path, "p/") ? LINK_NAME : LINK_NONE, .word = word};
}

Link link_of(Token word) {
    const Link maker = find_maker(word);
    if (maker.form)
        return maker;
    const bool known_site = after(word, "f-puzzles.com/").length ||
                            after(word, "sudokupad.app/").length ||
                            after(word, "crackingthecryptic.com/").length;
    const Token part = puzzle_part(word);
    Link link = find_packed(word, part, known_site);
    if (link.form)
        return link;
    if (token_starts_with(part, "scf")) {
        link.payload = payload_from(part, 3);
        if (known_site ? part.length > LONGEST_NAME || scf_is_whole(link.payload)
                       : part.text == word.text && scf_is_whole(link.payload))
            return (Link){LINK_SCF, word, link.payload};
    }
    if (known_site && part.length > LONGEST_NAME &&
        (token_starts_with(part, "scl") || token_starts_with(part, "ctc")))
        link.form = LINK_DRAWING;
    else if (link_has_cells(word))
        link.form = LINK_CELLS;
    else if (known_site)
        link.form = LINK_NAME;
    return link;
}

Link document_link(const Puzzle *puzzle) {
    const char *document = puzzle->document;
    return document && *document != '{' && !iss_is_document(puzzle) ? link_of(token_of(document))
                                                                    : (Link){0};
}

Puzzle *link_keep(Puzzle *puzzle, Token link, cluecore_error **error) {
    if (!puzzle)
        return NULL;
    Text document = {0};
    text_add_bytes(&document, link.text, (size_t)link.length);
    puzzle->document = text_keep(&document, &puzzle->arena);
    return puzzle_if(puzzle->document || error_no_memory(error), puzzle);
}

bool is_bare_classic(const Puzzle *puzzle) {
    Value grid[MAX_CELLS];
    return puzzle->value_count == CLASSIC_SIZE && puzzle->box_height &&
           puzzle_only_givens(puzzle) && puzzle_givens(puzzle, grid) && !puzzle->title &&
           !puzzle->author && !puzzle->ruleset;
}
