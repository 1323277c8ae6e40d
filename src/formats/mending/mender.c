#include "formats/mending/mender.h"

#include <cluecore/formats.h>

#include "formats/mending/difference.h"
#include "formats/mending/sites.h"

#include <stdlib.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { LEAST_BUDGET = 32 << 20, READINGS = 256 };

static Token whole_text(const Text *text) {
    return (Token){text_view(text), (int)text->length};
}

bool mender_can_go_on(const Mender *mender) {
    return !mender->error && mender->budget > 0;
}

static cluecore_reader *open_text(Mender *mender, Token text) {
    return cluecore_reader_from_text(text.text, (size_t)text.length, "", mender->settings,
                                     &mender->error);
}

/* Returns false at the end. `*puzzle` is NULL for a bad record. */
static bool read_next(Mender *mender, cluecore_reader *reader, Puzzle **puzzle) {
    cluecore_error *error = NULL;
    *puzzle = NULL;
    if (mender->error || cluecore_reader_next(reader, puzzle, &error) == CLUECORE_READ_END)
        return false;
    if (error && cluecore_error_kind(error) == CLUECORE_ERROR_MEMORY)
        return error_pass(&mender->error, error);
    cluecore_error_free(error);
    return true;
}

/* -1 if the rules differ. */
static int distance(Mender *mender, const Puzzle *from, const Puzzle *to) {
    Difference difference;
    if (!same_rules(from, to) || !difference_find(from, to, &difference, &mender->error))
        return -1;
    free((void *)difference.clues);
    return difference.count;
}

/* The lines of the second puzzle, and of the last one above that which is being mended. */
typedef struct {
    uint64_t second;
    uint64_t previous;
} Above;

static Above find_puzzle(Mender *mender, const Puzzle *puzzle, uint64_t line) {
    Above above = {0};
    cluecore_reader *reader = open_text(mender, whole_text(&mender->text));
    for (Puzzle *next; !mender->last_line && read_next(mender, reader, &next);) {
        if (next && !mender->puzzle && next->line == line && distance(mender, next, puzzle) == 0) {
            mender->puzzle = next;
            continue;
        }
        mender->ordinal += !mender->puzzle;
        if (next && next->line < line) {
            above.second = above.second || !above.previous ? above.second : next->line;
            above.previous = next->line;
        }
        if (next && mender->puzzle && next->line > line)
            mender->last_line = next->line;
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
static void set_aside(Mender *mender, Above above) {
    const char *text = text_view(&mender->text);
    const char *start = skip_lines(text, above.second - 1);
    const char *end = skip_lines(start, above.previous - above.second);
    Mender shorter = {.settings = mender->settings, .target = mender->target};
    text_add_bytes(&shorter.text, text, (size_t)(start - text));
    text_add_bytes(&shorter.text, end, mender->text.length - (size_t)(end - text));
    text_add_bytes(&shorter.aside.text, start, (size_t)(end - start));
    if (shorter.text.failed || shorter.aside.text.failed)
        error_no_memory(&shorter.error);
    find_puzzle(&shorter, mender->puzzle, mender->puzzle->line - (above.previous - above.second));
    if (!shorter.puzzle) {
        mender->error = shorter.error;
        mender_free(&shorter);
        return;
    }
    shorter.aside.offset = (size_t)(start - text);
    shorter.aside.records = mender->ordinal - shorter.ordinal;
    mender_free(mender);
    *mender = shorter;
}

bool mender_begin(Mender *mender, const Puzzle *puzzle) {
    const Above above = find_puzzle(mender, puzzle, puzzle->line);
    if (mender->puzzle && !mender->error && above.second && above.previous > above.second)
        set_aside(mender, above);
    mender->budget = LEAST_BUDGET + READINGS * (uint64_t)mender->text.length;
    mender->distance = mender->puzzle ? distance(mender, mender->puzzle, mender->target) : -1;
    return mender->distance >= 0 && !mender->error;
}

static void add_spliced(Text *spliced, Token text, Token place, Token replacement) {
    text_add_bytes(spliced, text.text, (size_t)(place.text - text.text));
    text_add_bytes(spliced, replacement.text, (size_t)replacement.length);
    text_add_bytes(spliced, token_end(place), (size_t)(token_end(text) - token_end(place)));
}

bool mender_end(Mender *mender) {
    const Token text = whole_text(&mender->text);
    Text whole = {0};
    add_spliced(&whole, text, (Token){text.text + mender->aside.offset, 0},
                whole_text(&mender->aside.text));
    text_free(&mender->text);
    mender->text = whole;
    mender->ordinal += mender->aside.records;
    return !whole.failed || error_no_memory(&mender->error);
}

void mender_free(Mender *mender) {
    text_free(&mender->text);
    text_free(&mender->aside.text);
    cluecore_puzzle_free(mender->puzzle);
}

Token mender_lines(const Mender *mender) {
    const char *start = text_view(&mender->text);
    start += strncmp(start, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    const char *end = start;
    for (uint64_t line = 1; *end && (!mender->last_line || line <= mender->last_line); line++) {
        start = line == mender->puzzle->line ? end : start;
        end = line_after(end);
    }
    return token_between(start, end);
}

/* What a changed text holds. */
typedef struct {
    Puzzle *puzzle; /* in the place of the one being mended, if nothing but its clues changed */
    int side;       /* as in an Effect */
} Rereading;

static bool same_record(Mender *mender, const Puzzle *a, const Puzzle *b) {
    return a && b ? same_notes(a, b) && distance(mender, a, b) == 0 : a == b;
}

/* Reads both texts in step: to their ends if `wholly`, and otherwise just past the puzzle. */
static Rereading compare(Mender *mender, Token before, Token after, bool wholly) {
    cluecore_reader *readers[] = {open_text(mender, before), open_text(mender, after)};
    Rereading reading = {0};
    bool same = true;
    bool more = true;
    for (uint64_t ordinal = 0; same && more; ordinal++) {
        Puzzle *old = NULL;
        Puzzle *new = NULL;
        more = read_next(mender, readers[0], &old);
        same = more == read_next(mender, readers[1], &new);
        if (ordinal == mender->ordinal) {
            same = old && new &&same_rules(old, new) && same_notes(old, new);
            reading.puzzle = new;
            new = NULL;
        } else if (!same_record(mender, old, new)) {
            same = false;
            reading.side = !old || !new ? 0 : ordinal < mender->ordinal ? -1 : 1;
        }
        more = more && (wholly || !old || old->line <= mender->puzzle->line);
        cluecore_puzzle_free(old);
        cluecore_puzzle_free(new);
    }
    cluecore_reader_free(readers[0]);
    cluecore_reader_free(readers[1]);
    if (same && !mender->error)
        return reading;
    cluecore_puzzle_free(reading.puzzle);
    return (Rereading){NULL, reading.side};
}

static Rereading read_changed(Mender *mender, Token place, const char *replacement, Text *changed) {
    if (!mender_can_go_on(mender))
        return (Rereading){0};
    const Token text = whole_text(&mender->text);
    mender->budget -= mender->budget < mender->text.length ? mender->budget : mender->text.length;
    add_spliced(changed, text, place, token_of(replacement));
    if (!changed->failed)
        return compare(mender, text, whole_text(changed), false);
    error_no_memory(&mender->error);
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

Effect mender_probe(Mender *mender, Token place, const char *replacement) {
    Text changed = {0};
    Difference difference = {0};
    const Rereading reading = read_changed(mender, place, replacement, &changed);
    if (reading.puzzle)
        difference_find(mender->puzzle, reading.puzzle, &difference, &mender->error);
    const Effect effect = {reading.side, only_cell(&difference)};
    free((void *)difference.clues);
    cluecore_puzzle_free(reading.puzzle);
    text_free(&changed);
    return effect;
}

bool mender_try(Mender *mender, Token place, const char *replacement) {
    Text changed = {0};
    Puzzle *puzzle = read_changed(mender, place, replacement, &changed).puzzle;
    const int left = puzzle ? distance(mender, puzzle, mender->target) : -1;
    if (left < 0 || left >= mender->distance) {
        cluecore_puzzle_free(puzzle);
        text_free(&changed);
        return false;
    }
    text_free(&mender->text);
    cluecore_puzzle_free(mender->puzzle);
    mender->text = changed;
    mender->puzzle = puzzle;
    mender->distance = left;
    /* The change may have added a line. */
    mender->last_line += mender->last_line && strpbrk(replacement, "\r\n");
    return true;
}

bool mender_confirm(Mender *mender, Token source, Token mended) {
    Puzzle *puzzle = compare(mender, source, mended, true).puzzle;
    const bool same = puzzle && distance(mender, puzzle, mender->target) == 0;
    cluecore_puzzle_free(puzzle);
    return same;
}
