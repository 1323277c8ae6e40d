/* Mending an ISS string or link. */
#include "formats/iss/iss.h"

#include "formats/iss/read.h"
#include "formats/iss/write.h"
#include "formats/iss/write_clues.h"
#include "formats/mending/difference.h"
#include "formats/writers.h"

#include <stdlib.h>

typedef struct {
    IssOutput output;
    IssString string;
    const Puzzle *before;
    ClueRange *ranges;
    const Clue **successors; /* for each clue of `before`: itself, another, or NULL if it goes */
    Difference difference;   /* less the added clues that have found a place */
    RuleSet kept_rules;
    bool has_new_regions;
    Text items; /* that are being written */
    Text result;
    const char *copied; /* how much of the document is in the result */
} Mending;

bool iss_is_document(const Puzzle *puzzle) {
    return puzzle->document && puzzle->format &&
           (strcmp(puzzle->format, writer_iss.name) == 0 ||
            strcmp(puzzle->format, writer_iss_link.name) == 0);
}

/* A changed clue stays where it was. */
static void find_successors(Mending *mending) {
    const Clue *clues = mending->before->clues;
    Difference *difference = &mending->difference;
    for (int i = 0; i < mending->before->clue_count; i++)
        mending->successors[i] = &clues[i];
    for (int i = 0; i < difference->removed; i++)
        mending->successors[difference->clues[i] - clues] = NULL;
    for (int i = difference->removed; i < difference->count; i++) {
        const Clue *old = difference_forerunner(difference, difference->clues[i]);
        if (old && !mending->successors[old - clues]) {
            mending->successors[old - clues] = difference->clues[i];
            difference->clues[i] = NULL;
        }
    }
}

/* Puts the items that have been written in the place of some of the document. Where that has a
 * constraint on each line, so do they. */
static void replace(Mending *mending, Token place) {
    const IssString *string = &mending->string;
    const char *items = text_view(&mending->items);
    const bool is_folded = memchr(string->source.text, '\n', (size_t)string->source.length);
    const char *start = place.text;
    const char *end = token_end(place);
    if (!*items && start > mending->copied && start[-1] == '\n')
        start--;
    else if (!*items && *end == '\n')
        end++;
    if (start > mending->copied)
        text_add_bytes(&mending->result, mending->copied, (size_t)(start - mending->copied));
    mending->copied = end;
    if (string->is_link)
        iss_add_to_link(&mending->result, items);
    for (const char *next = items; *next && !string->is_link; next++) {
        if (*next == '.' && is_folded && (next > items || !place.length))
            text_add_char(&mending->result, '\n');
        text_add_char(&mending->result, *next);
    }
    output_undo(&mending->output, 0);
}

/* Writes the added clues that have no place yet: all of them, or the givens. */
static bool write_added(Mending *mending, bool only_givens) {
    Difference *difference = &mending->difference;
    bool has_any = false;
    for (int i = difference->removed; i < difference->count; i++) {
        const Clue *clue = difference->clues[i];
        if (clue && (!only_givens || clue_is_in_cell(clue))) {
            iss_write_clue(&mending->output, clue);
            difference->clues[i] = NULL;
            has_any = true;
        }
    }
    return has_any;
}

/* Writes what is to stand for an item, and returns whether that differs from it. */
static bool rewrite(Mending *mending, const IssItem *item, ClueRange range) {
    const IssType *type = item->type;
    if (type->form == FORM_GEOMETRY)
        return mending->has_new_regions && !iss_is(type, ISS_SHAPE) && !iss_is(type, ISS_VAR);
    bool is_changed = rules_meet(
        iss_rules(type), rules_minus(mending->before->rules, mending->output.puzzle->rules));
    for (int i = range.first; i < range.end; i++)
        is_changed = is_changed || mending->successors[i] != &mending->before->clues[i];
    for (int i = range.first; i < range.end && (is_changed || type->form == FORM_GIVENS); i++)
        if (mending->successors[i])
            iss_write_clue(&mending->output, mending->successors[i]);
    if (!is_changed)
        mending->kept_rules = rules_union(mending->kept_rules, iss_rules(type));
    return (type->form == FORM_GIVENS && write_added(mending, true)) || is_changed;
}

static void write_document(Mending *mending) {
    const IssString *string = &mending->string;
    const Puzzle *puzzle = mending->output.puzzle;
    for (int i = 0; i < string->count; i = string->items[i].next) {
        if (rewrite(mending, &string->items[i], mending->ranges[i]))
            replace(mending, iss_as_written(string, string->items[i].text));
        output_undo(&mending->output, 0);
    }
    if (mending->has_new_regions)
        iss_write_regions(&mending->output);
    iss_write_rules(&mending->output, rules_minus(puzzle->rules, mending->kept_rules));
    write_added(mending, false);
    const char *end = token_end(iss_as_written(string, token_of(string->text.data)));
    if (mending->items.length)
        replace(mending, (Token){end, 0});
    text_add(&mending->result, mending->copied);
}

static bool mend(Mending *mending, const Puzzle *puzzle, Arena *arena, cluecore_error **error) {
    mending->string.error = error;
    if (!iss_string_parse(&mending->string, token_of(puzzle->document)))
        return false;
    mending->ranges = arena_new(arena, (size_t)mending->string.count, sizeof *mending->ranges);
    if (!mending->ranges)
        return error_no_memory(error);
    Puzzle *before = iss_read(&mending->string, mending->ranges);
    if (!before)
        return false;
    mending->before = before;
    mending->successors =
        (const Clue **)arena_new(arena, (size_t)before->clue_count, sizeof(const Clue *));
    mending->has_new_regions = !same_regions(before, puzzle);
    mending->copied = puzzle->document;
    output_begin(&mending->output, puzzle, &mending->items);
    const bool sound = (mending->successors || error_no_memory(error)) &&
                       difference_find(before, puzzle, &mending->difference, error);
    if (sound) {
        find_successors(mending);
        write_document(mending);
    }
    cluecore_puzzle_free(before);
    return sound && (!mending->items.failed || error_no_memory(error));
}

char *iss_mend(const Puzzle *puzzle, cluecore_error **error) {
    Arena arena = {0};
    Mending *mending = arena_new(&arena, 1, sizeof *mending);
    if (!mending) {
        error_no_memory(error);
        return NULL;
    }
    char *document =
        mend(mending, puzzle, &arena, error) ? text_finish(&mending->result, error) : NULL;
    layout_free(&mending->output.layout);
    iss_string_free(&mending->string);
    free((void *)mending->difference.clues);
    text_free(&mending->items);
    text_free(&mending->result);
    arena_free(&arena);
    return document;
}
