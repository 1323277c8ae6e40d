/* Links to f-puzzles and SudokuPad, which carry a puzzle's JSON in compressed form. */
#include "formats/common/cells.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/links.h"
#include "formats/fpuzzles/lzstring.h"

#define FPUZZLES "https://www.f-puzzles.com/?load="
#define SUDOKUPAD "https://sudokupad.app/fpuzzles"

static bool has_char(Token token, char character) {
    return memchr(token.text, character, (size_t)token.length);
}

/* Undoes percent-encoding, the space that a + becomes on the way, and the URL-safe alphabet. */
bool packed_expand(Token payload, Text *json, cluecore_error **error) {
    Text packed = {0};
    for (const char *next = payload.text; next < token_end(payload);) {
        const char character = link_next_char(&next, token_end(payload));
        text_add_char(&packed, (char)(character == ' ' ? '+' : character == '-' ? '/' : character));
    }
    const bool expanded = packed.failed
                              ? error_no_memory(error)
                              : lzstring_expand(text_view(&packed), MAX_RECORD_BYTES, json, error);
    text_free(&packed);
    return expanded;
}

/* Adds `link` with other JSON in it, percent-encoded if it was. */
static void add_repacked(Text *text, Link link, const Text *json) {
    Text packed = {0};
    lzstring_compress(text_view(json), &packed);
    const bool encoded = has_char(link.payload, '%');
    text_add_bytes(text, link.word.text, (size_t)(link.payload.text - link.word.text));
    for (const char *next = text_view(&packed); *next; next++)
        if (encoded && is_one_of(*next, "+/="))
            text_printf(text, "%%%02X", (unsigned)*next);
        else
            text_add_char(text, *next);
    const Token rest = token_between(token_end(link.payload), token_end(link.word));
    if (rest.length && is_one_of(rest.text[0], "?&#"))
        text_add_bytes(text, rest.text, (size_t)rest.length);
    text->failed = text->failed || packed.failed || json->failed;
    text_free(&packed);
}

static bool may_be_folded(Token payload) {
    for (int i = 1; i < payload.length; i++)
        if (payload.text[i - 1] == '/' && payload.text[i] == '/')
            return false;
    return has_char(payload, '/');
}

static void pass_error(cluecore_error *cause, Token payload, cluecore_error **error) {
    const char *message = cluecore_error_message(cause);
    if (token_starts_with(token_of(message), "the link is damaged") && may_be_folded(payload))
        error_set(error, CLUECORE_ERROR_INPUT,
                  "%s; a chat program may have folded a // in it to /, so ask for it as a file",
                  message);
    error_pass(error, cause);
}

/* Spaces make no link, so one that had them is kept as it was meant. */
static Puzzle *keep_repacked(Puzzle *puzzle, Link link, const Text *json, cluecore_error **error) {
    Text mended = {0};
    add_repacked(&mended, link, json);
    puzzle = mended.failed ? puzzle_if(error_no_memory(error), puzzle)
                           : link_keep(puzzle, token_of(mended.data), error);
    text_free(&mended);
    return puzzle;
}

Puzzle *packed_link_read(Input *input, Link link, const char *limit, cluecore_error **error) {
    Text json = {0};
    cluecore_error *cause = NULL;
    Token payload = link.payload;
    bool expanded = packed_expand(payload, &json, &cause);
    const bool has_spaces = !expanded && cluecore_error_kind(cause) == CLUECORE_ERROR_INPUT &&
                            *token_end(payload) == ' ';
    if (has_spaces) {
        cluecore_error_free(cause);
        cause = NULL;
        payload = token_between(payload.text, limit);
        expanded = packed_expand(payload, &json, &cause);
    }
    Puzzle *puzzle = expanded ? fpuzzles_parse(input, &json, true, &cause) : NULL;
    if (cause)
        pass_error(cause, payload, error);
    puzzle = has_spaces ? keep_repacked(puzzle, link, &json, error)
                        : link_keep(puzzle, link.word, error);
    text_free(&json);
    return puzzle;
}

bool document_is_link(const Puzzle *puzzle) {
    return document_link(puzzle).form == LINK_PACKED;
}

void document_json(const Puzzle *puzzle, Text *json) {
    const Link link = document_link(puzzle);
    if (link.form != LINK_PACKED) {
        if (puzzle->document && *puzzle->document == '{' && !puzzle->document_is_maker)
            text_add(json, puzzle->document);
        return;
    }
    Text whole = {0};
    json->failed = json->failed || !packed_expand(link.payload, &whole, NULL);
    const Token object = fpuzzles_object(token_of(text_view(&whole)));
    text_add_bytes(json, object.text, (size_t)object.length);
    text_free(&whole);
}

/* An empty link for a puzzle that did not come in a packed one, or came without a site. */
static Link new_link(Link source) {
    const Token site = token_of(source.form == LINK_SCF ? SUDOKUPAD : FPUZZLES);
    return (Link){LINK_PACKED, site, {token_end(site), 0}};
}

void packed_link_write(Text *text, const Puzzle *puzzle) {
    const Link link = document_link(puzzle);
    const bool has_site =
        link.form == LINK_PACKED && has_char(token_between(link.word.text, link.payload.text), '/');
    Text before = {0};
    Text after = {0};
    if (has_site)
        document_json(puzzle, &before);
    fpuzzles_write(&after, puzzle, true);
    if (has_site && strcmp(text_view(&before), text_view(&after)) == 0)
        text_add(text, puzzle->document);
    else
        add_repacked(text, has_site ? link : new_link(link), &after);
    text->failed = text->failed || before.failed || after.failed;
    text_free(&before);
    text_free(&after);
}
