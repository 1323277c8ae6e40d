#include "formats/mending/patcher.h"

#include <cluecore/formats.h>

#include "formats/mending/difference.h"
#include "formats/mending/sites.h"

#include <stdlib.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { LEAST_BUDGET = 32 << 20, READINGS = 256 };

static Token whole_text(const Text *text) {
    return (Token){text_view(text), (int)text->length};
}

bool patcher_can_go_on(const Patcher *patcher) {
    return !patcher->error && patcher->budget > 0;
}

static cluecore_reader *open_text(Patcher *patcher, Token text) {
    return cluecore_reader_from_text(text.text, (size_t)text.length, "", patcher->settings,
                                     &patcher->error);
}

bool patcher_note(Patcher *patcher, cluecore_error *cause) {
    if (cause && cluecore_error_kind(cause) == CLUECORE_ERROR_MEMORY)
        return error_pass(&patcher->error, cause);
    cluecore_error_free(cause);
    return true;
}

bool patcher_read_next(Patcher *patcher, cluecore_reader *reader, Puzzle **puzzle) {
    cluecore_error *error = NULL;
    *puzzle = NULL;
    if (patcher->error || cluecore_reader_next(reader, puzzle, &error) == CLUECORE_READ_END)
        return false;
    return patcher_note(patcher, error);
}

int patcher_distance(Patcher *patcher, const Puzzle *from, const Puzzle *to) {
    Difference difference;
    const int in_rules = rules_distance(from, to);
    if (in_rules < 0 || !difference_find(from, to, &difference, &patcher->error))
        return -1;
    free((void *)difference.clues);
    return in_rules + difference.count;
}

/* The lines of the second puzzle, and of the last one above that which is being mended. */
typedef struct {
    uint64_t second;
    uint64_t previous;
} Above;

static Above find_puzzle(Patcher *patcher, const Puzzle *puzzle, uint64_t line) {
    Above above = {0};
    cluecore_reader *reader = open_text(patcher, whole_text(&patcher->text));
    for (Puzzle *next; !patcher->last_line && patcher_read_next(patcher, reader, &next);) {
        if (next && !patcher->puzzle && next->line == line &&
            patcher_distance(patcher, next, puzzle) == 0) {
            patcher->puzzle = next;
            continue;
        }
        patcher->ordinal += !patcher->puzzle;
        if (next && next->line < line) {
            above.second = above.second || !above.previous ? above.second : next->line;
            above.previous = next->line;
        }
        if (next && patcher->puzzle && next->line > line)
            patcher->last_line = next->line;
        cluecore_puzzle_free(next);
    }
    cluecore_reader_free(reader);
    return above;
}

static const char *skip_lines(const char *text, uint64_t count) {
    for (; count > 0 && *text; count--)
        text = line_after(text);
    return text;
}

/* The first record stays, since it may come with a header. Nothing is set aside unless the puzzle
 * then reads as before. */
static void set_aside(Patcher *patcher, Above above) {
    const char *text = text_view(&patcher->text);
    const char *start = skip_lines(text, above.second - 1);
    const char *end = skip_lines(start, above.previous - above.second);
    Patcher shorter = {.settings = patcher->settings, .target = patcher->target};
    text_add_bytes(&shorter.text, text, (size_t)(start - text));
    text_add_bytes(&shorter.text, end, patcher->text.length - (size_t)(end - text));
    text_add_bytes(&shorter.aside.text, start, (size_t)(end - start));
    if (shorter.text.failed || shorter.aside.text.failed)
        error_no_memory(&shorter.error);
    find_puzzle(&shorter, patcher->puzzle, patcher->puzzle->line - (above.previous - above.second));
    if (!shorter.puzzle) {
        patcher->error = shorter.error;
        patcher_free(&shorter);
        return;
    }
    shorter.aside.offset = (size_t)(start - text);
    shorter.aside.records = patcher->ordinal - shorter.ordinal;
    patcher_free(patcher);
    *patcher = shorter;
}

bool patcher_begin(Patcher *patcher, const Puzzle *puzzle) {
    const Above above = find_puzzle(patcher, puzzle, puzzle->line);
    if (patcher->puzzle && !patcher->error && above.second && above.previous > above.second)
        set_aside(patcher, above);
    patcher->budget = LEAST_BUDGET + READINGS * (uint64_t)patcher->text.length;
    patcher->distance =
        patcher->puzzle ? patcher_distance(patcher, patcher->puzzle, patcher->target) : -1;
    return patcher->distance >= 0 && !patcher->error;
}

static void add_spliced(Text *spliced, Token text, Token place, Token replacement) {
    text_add_bytes(spliced, text.text, (size_t)(place.text - text.text));
    text_add_bytes(spliced, replacement.text, (size_t)replacement.length);
    text_add_bytes(spliced, token_end(place), (size_t)(token_end(text) - token_end(place)));
}

bool patcher_end(Patcher *patcher) {
    const Token text = whole_text(&patcher->text);
    Text whole = {0};
    add_spliced(&whole, text, (Token){text.text + patcher->aside.offset, 0},
                whole_text(&patcher->aside.text));
    text_free(&patcher->text);
    patcher->text = whole;
    patcher->ordinal += patcher->aside.records;
    return !whole.failed || error_no_memory(&patcher->error);
}

void patcher_free(Patcher *patcher) {
    text_free(&patcher->text);
    text_free(&patcher->aside.text);
    cluecore_puzzle_free(patcher->puzzle);
    cluecore_puzzle_free(patcher->restated);
}

Token patcher_lines(const Patcher *patcher) {
    const char *start = text_view(&patcher->text);
    start += strncmp(start, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    const char *end = start;
    for (uint64_t line = 1; *end && (!patcher->last_line || line <= patcher->last_line); line++) {
        start = line == patcher->puzzle->line ? end : start;
        end = line_after(end);
    }
    return token_between(start, end);
}

/* What a changed text holds. */
typedef struct {
    Puzzle *puzzle; /* in the place of the one being mended, if it has the same notes */
    int side;       /* as in an Effect */
} Rereading;

static bool same_record(Patcher *patcher, const Puzzle *a, const Puzzle *b) {
    return a && b ? same_notes(a, b) && patcher_distance(patcher, a, b) == 0 : a == b;
}

/* Reads both texts in step: to their ends if `wholly`, and otherwise just past the puzzle. */
static Rereading compare(Patcher *patcher, Token before, Token after, bool wholly) {
    cluecore_reader *readers[] = {open_text(patcher, before), open_text(patcher, after)};
    Rereading reading = {0};
    bool same = true;
    bool more = true;
    for (uint64_t ordinal = 0; same && more; ordinal++) {
        Puzzle *old = NULL;
        Puzzle *new = NULL;
        more = patcher_read_next(patcher, readers[0], &old);
        same = more == patcher_read_next(patcher, readers[1], &new);
        if (ordinal == patcher->ordinal) {
            same = old != NULL && new != NULL &&same_notes(old, new);
            reading.puzzle = new;
            new = NULL;
        } else if (!same_record(patcher, old, new)) {
            same = false;
            reading.side = !old || !new ? 0 : ordinal < patcher->ordinal ? -1 : 1;
        }
        more = more && (wholly || !old || old->line <= patcher->puzzle->line);
        cluecore_puzzle_free(old);
        cluecore_puzzle_free(new);
    }
    cluecore_reader_free(readers[0]);
    cluecore_reader_free(readers[1]);
    if (same && !patcher->error)
        return reading;
    cluecore_puzzle_free(reading.puzzle);
    return (Rereading){NULL, reading.side};
}

static Rereading read_changed(Patcher *patcher, Token place, const char *replacement,
                              Text *changed) {
    if (!patcher_can_go_on(patcher))
        return (Rereading){0};
    const Token text = whole_text(&patcher->text);
    patcher->budget -=
        patcher->budget < patcher->text.length ? patcher->budget : patcher->text.length;
    add_spliced(changed, text, place, token_of(replacement));
    if (!changed->failed)
        return compare(patcher, text, whole_text(changed), false);
    error_no_memory(&patcher->error);
    return (Rereading){0};
}

/* The cell must gain a clue, since damage to a name beside its value may lose one too. */
static int only_cell(const Difference *difference) {
    for (int i = 0; i < difference->count; i++)
        if (!clue_is_in_cell(difference->clues[i]) ||
            difference->clues[i]->cells[0] != difference->clues[0]->cells[0])
            return -1;
    return difference->count > difference->removed ? difference->clues[0]->cells[0] : -1;
}

Effect patcher_probe(Patcher *patcher, Token place, const char *replacement) {
    Text changed = {0};
    Difference difference = {0};
    const Rereading reading = read_changed(patcher, place, replacement, &changed);
    if (reading.puzzle && rules_distance(patcher->puzzle, reading.puzzle) == 0)
        difference_find(patcher->puzzle, reading.puzzle, &difference, &patcher->error);
    const Effect effect = {reading.side, only_cell(&difference)};
    free((void *)difference.clues);
    cluecore_puzzle_free(reading.puzzle);
    text_free(&changed);
    return effect;
}

static bool try_for_gain(Patcher *patcher, Token place, const char *replacement, int gain) {
    Text changed = {0};
    Puzzle *puzzle = read_changed(patcher, place, replacement, &changed).puzzle;
    const int left = puzzle ? patcher_distance(patcher, puzzle, patcher->target) : -1;
    if (left < 0 || left > patcher->distance - gain) {
        cluecore_puzzle_free(puzzle);
        text_free(&changed);
        return false;
    }
    text_free(&patcher->text);
    cluecore_puzzle_free(patcher->puzzle);
    patcher->text = changed;
    patcher->puzzle = puzzle;
    patcher->distance = left;
    /* The change may have added lines. */
    for (const char *next = replacement; patcher->last_line && strpbrk(next, "\r\n");
         next = line_after(next))
        patcher->last_line++;
    return true;
}

bool patcher_try(Patcher *patcher, Token place, const char *replacement) {
    return try_for_gain(patcher, place, replacement, 1);
}

bool patcher_try_text(Patcher *patcher, Token place, Text *replacement, int gain) {
    const bool done = replacement->failed
                          ? error_no_memory(&patcher->error)
                          : try_for_gain(patcher, place, text_view(replacement), gain);
    text_free(replacement);
    return done;
}

bool patcher_confirm(Patcher *patcher, Token source, Token mended) {
    Puzzle *puzzle = compare(patcher, source, mended, true).puzzle;
    const bool same = puzzle && patcher_distance(patcher, puzzle, patcher->target) == 0;
    cluecore_puzzle_free(puzzle);
    return same;
}
