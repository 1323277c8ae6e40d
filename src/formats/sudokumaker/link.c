/* Links to Sudoku Maker. A payload is lz-string in its URI alphabet, or a D and then DEFLATE. */
#include "formats/common/cells.h"
#include "formats/fpuzzles/lzstring.h"
#include "formats/sudokumaker/deflate.h"
#include "formats/sudokumaker/sudokumaker.h"

#define SITE "https://sudokumaker.app/?puzzle="

static bool is_deflated(Token payload) {
    return payload.length && payload.text[0] == 'D';
}

/* Undoes percent-encoding, and the space that a + becomes on the way. */
static bool expand(Token payload, Text *json, cluecore_error **error) {
    if (!is_deflated(payload))
        return packed_expand(payload, json, error);
    Text packed = {0};
    for (const char *next = payload.text + 1; next < token_end(payload);)
        text_add_char(&packed, link_next_char(&next, token_end(payload)));
    const bool expanded = packed.failed
                              ? error_no_memory(error)
                              : deflate_expand(text_view(&packed), MAX_RECORD_BYTES, json, error);
    text_free(&packed);
    return expanded;
}

/* The editor writes a + as %2B, and so does this unless the link had a plain one. */
static void add_lzstring(Text *text, Token old, const char *json) {
    const bool is_plain = memchr(old.text, '+', (size_t)old.length) || *token_end(old) == ' ';
    Text packed = {0};
    lzstring_compress(json, &packed);
    for (const char *next = text_view(&packed); *next && *next != '='; next++)
        if (*next == '+' && !is_plain)
            text_add(text, "%2B");
        else
            text_add_char(text, (char)(*next == '/' ? '-' : *next));
    text->failed = text->failed || packed.failed;
    text_free(&packed);
}

/* Adds `link` with other JSON in it. A payload that stood alone gains the site. */
static void add_repacked(Text *text, Link link, const Text *json) {
    if (link.payload.text == link.word.text)
        text_add(text, SITE);
    text_add_bytes(text, link.word.text, (size_t)(link.payload.text - link.word.text));
    if (is_deflated(link.payload)) {
        text_add_char(text, 'D');
        deflate_compress(text_view(json), text);
    } else {
        add_lzstring(text, link.payload, text_view(json));
    }
    const Token rest = token_between(token_end(link.payload), token_end(link.word));
    if (rest.length && is_one_of(rest.text[0], "&#"))
        text_add_bytes(text, rest.text, (size_t)rest.length);
    text->failed = text->failed || json->failed;
}

Puzzle *maker_link_read(Input *input, Link link, const char *limit, cluecore_error **error) {
    Text json = {0};
    cluecore_error *cause = NULL;
    const bool has_spaces = !expand(link.payload, &json, &cause) &&
                            cluecore_error_kind(cause) == CLUECORE_ERROR_INPUT &&
                            *token_end(link.payload) == ' ' && !is_deflated(link.payload);
    if (has_spaces) {
        cluecore_error_free(cause);
        cause = NULL;
        expand(token_between(link.payload.text, limit), &json, &cause);
    }
    Puzzle *puzzle = cause ? NULL : maker_parse(input, &json, true, &cause);
    if (cause)
        error_pass(error, cause);
    /* Spaces make no link, so one that had them is kept as it was meant. */
    Text kept = {0};
    if (has_spaces && puzzle)
        add_repacked(&kept, link, &json);
    puzzle = kept.failed ? puzzle_if(error_no_memory(error), puzzle)
                         : link_keep(puzzle, kept.length ? token_of(kept.data) : link.word, error);
    text_free(&kept);
    text_free(&json);
    return puzzle;
}

void maker_document(const Puzzle *puzzle, Text *json) {
    if (!puzzle->document_is_maker)
        return;
    const Link link = document_link(puzzle);
    Text whole = {0};
    if (link.form == LINK_MAKER)
        json->failed = json->failed || !expand(link.payload, &whole, NULL);
    const Token object =
        token_trim(token_of(link.form ? text_view(&whole) : puzzle->document), " \t\r\n,");
    text_add_bytes(json, object.text, (size_t)object.length);
    text_free(&whole);
}

void maker_link_write(Text *text, const Puzzle *puzzle, const Text *json) {
    Link link = document_link(puzzle);
    if (link.form != LINK_MAKER) {
        const Token none = token_of("");
        link = (Link){LINK_MAKER, none, none};
    }
    Text before = {0};
    maker_document(puzzle, &before);
    if (link.payload.text != link.word.text && strcmp(text_view(&before), text_view(json)) == 0)
        text_add(text, puzzle->document);
    else
        add_repacked(text, link, json);
    text->failed = text->failed || before.failed || json->failed;
    text_free(&before);
}
