/* Mending an editor's JSON or link. Its own writer changes the document, drawn twins included, and
 * what differs then goes into the text. */
#include "formats/mending/patcher.h"

#include <cluecore/formats.h>

#include "formats/fpuzzles/links.h"
#include "formats/iss/iss.h"
#include "formats/mending/sites.h"

#include <stdlib.h>

static void copy_regions(Puzzle *view, const Puzzle *from) {
    view->regions = from->regions;
    view->region_count = from->region_count;
    view->region_size = from->region_size;
    view->box_height = from->box_height;
    view->box_width = from->box_width;
}

/* NULL for a text that is NULL, or no puzzle. Only a lack of memory is an error. */
static Puzzle *read_document(Patcher *patcher, const char *text) {
    Settings settings = *settings_or_default(NULL);
    settings.entries = patcher->settings->entries;
    settings.ignore_unknown = patcher->settings->ignore_unknown;
    cluecore_error *cause = NULL;
    Puzzle *puzzle = text ? cluecore_puzzle_parse(text, &settings, &cause) : NULL;
    patcher_note(patcher, cause);
    return puzzle;
}

/* The puzzle as its format says it. */
static Puzzle *restate(Patcher *patcher, const Puzzle *puzzle) {
    cluecore_error *cause = NULL;
    char *text = cluecore_puzzle_format(puzzle, puzzle->format, &cause);
    patcher_note(patcher, cause);
    Puzzle *restated = read_document(patcher, text);
    free(text);
    return restated;
}

static bool restate_alike(Patcher *patcher, const Puzzle *a, const Puzzle *b) {
    Puzzle *first = restate(patcher, a);
    Puzzle *second = restate(patcher, b);
    const bool alike = first && second && patcher_distance(patcher, first, second) == 0;
    cluecore_puzzle_free(first);
    cluecore_puzzle_free(second);
    return alike;
}

/* A format may have only other words for a clue or rule. The text is then to read as those. */
static void aim_at_wording(Patcher *patcher, const Puzzle *view, const char *written) {
    Puzzle *stated = read_document(patcher, written);
    if (!stated || patcher_distance(patcher, stated, view) <= 0 ||
        !restate_alike(patcher, stated, view)) {
        cluecore_puzzle_free(stated);
        return;
    }
    stated->rules = rules_union(stated->rules, rules_minus(patcher->target->rules, view->rules));
    patcher->target = patcher->restated = stated;
    patcher->distance = patcher_distance(patcher, patcher->puzzle, stated);
}

/* NULL if the document's format cannot hold the target. The document is read by itself, so that a
 * title from the line above or a rule from an option stays out of it. */
static char *write_document(Patcher *patcher) {
    Puzzle *own = read_document(patcher, patcher->puzzle->document);
    Puzzle view = own ? *own : *patcher->puzzle;
    view.clues = patcher->target->clues;
    view.clue_count = patcher->target->clue_count;
    view.rules = rules_union(
        rules_minus(view.rules, rules_minus(patcher->puzzle->rules, patcher->target->rules)),
        rules_minus(patcher->target->rules, patcher->puzzle->rules));
    if (!same_regions(patcher->puzzle, patcher->target))
        copy_regions(&view, patcher->target);
    cluecore_error *cause = NULL;
    char *written = iss_is_document(&view) ? iss_mend(&view, &cause)
                                           : cluecore_puzzle_format(&view, view.format, &cause);
    patcher_note(patcher, cause);
    aim_at_wording(patcher, &view, written);
    cluecore_puzzle_free(own);
    return written;
}

static bool is_ascii(char character) {
    return (unsigned char)character < 0x80;
}

/* Where a piece of the document ends if the text has it at `start`, or NULL. The text may have
 * other line ends, another encoding, and the space that a + in a link becomes. */
static const char *match(const char *start, Token piece) {
    for (const char *next = piece.text; next < token_end(piece); next++) {
        if (*next == '\n' && is_one_of(*start, "\r\n"))
            start = line_after(start);
        else if (!is_ascii(*next))
            while (!is_ascii(*start))
                start++;
        else if (*start == *next || (*start == ' ' && *next == '+'))
            start++;
        else
            return NULL;
    }
    return start;
}

/* The old document in three pieces, and what replaces the middle one. */
typedef struct {
    Token head;
    Token middle;
    Token tail;
    Token replacement;
} Change;

static Change find_change(Token old, Token new) {
    const int shorter = old.length < new.length ? old.length : new.length;
    int head = 0;
    int tail = 0;
    while (head < shorter && old.text[head] == new.text[head])
        head++;
    while (head + tail < shorter && token_end(old)[-tail - 1] == token_end(new)[-tail - 1])
        tail++;
    return (Change){{old.text, head},
                    {old.text + head, old.length - head - tail},
                    {token_end(old) - tail, tail},
                    {new.text + head, new.length - head - tail}};
}

/* The middle of the next copy of the document that starts before `end`. Its text is NULL if there
 * is none. */
static Token find_middle(const char *start, const char *end, const Change *change) {
    for (; start < end; start++) {
        const char *middle = match(start, change->head);
        const char *tail = middle ? match(middle, change->middle) : NULL;
        if (tail && match(tail, change->tail))
            return token_between(middle, tail);
    }
    return (Token){0};
}

static void add_replacement(Text *text, const Change *change, const char *line_end) {
    for (int i = 0; i < change->replacement.length; i++) {
        if (change->replacement.text[i] == '\n')
            text_add(text, line_end);
        else
            text_add_char(text, change->replacement.text[i]);
    }
}

/* Markdown and HTML often give a link twice, and then both must change. */
static bool try_change(Patcher *patcher, Token place, const Change *change) {
    const Token line = line_around(patcher_lines(patcher), token_end(place));
    const Token second = find_middle(token_end(place), token_end(line), change);
    Text text = {0};
    add_replacement(&text, change, line_end_of(line.text));
    bool done = !text.failed && patcher_try(patcher, place, text_view(&text));
    if (!done && second.text) {
        text_add_bytes(&text, token_end(place), (size_t)(second.text - token_end(place)));
        add_replacement(&text, change, "");
        done = !text.failed &&
               patcher_try(patcher, token_between(place.text, token_end(second)), text_view(&text));
    }
    if (text.failed)
        error_no_memory(&patcher->error);
    text_free(&text);
    return done;
}

/* From where the packed data of a link starts, since the writer gives a bare one a site. */
static Token without_site(const char *document) {
    const char *packed =
        *document == '{' ? NULL : link_of(token_trim(token_of(document), "\n")).payload.text;
    return token_trim(token_of(packed ? packed : document), "\n");
}

bool mend_document(Patcher *patcher) {
    char *written = write_document(patcher);
    if (!written)
        return false;
    const Change change =
        find_change(without_site(patcher->puzzle->document), without_site(written));
    const Token lines = patcher_lines(patcher);
    Token place = find_middle(lines.text, token_end(lines), &change);
    while (place.text && patcher_can_go_on(patcher) && !try_change(patcher, place, &change))
        place = find_middle(place.text + 1, token_end(lines), &change);
    free(written);
    return !patcher->distance;
}
