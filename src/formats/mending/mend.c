/* An input with one puzzle mended where it stands, or failing that the puzzle alone. */
#include <cluecore/formats.h>

#include "formats/common/cells.h"
#include "formats/common/source.h"
#include "formats/grids/headers.h"
#include "formats/mending/difference.h"
#include "formats/mending/patcher.h"
#include "formats/mending/sites.h"
#include "formats/writers.h"

#include <iconv.h>
#include <stdlib.h>

enum { MAX_SOURCE_BYTES = 256 << 20 };

/* The name of the source's encoding if it is UTF-16. Any other is patched as it is. */
static const char *wide_encoding(Token bytes, cluecore_error **error) {
    Source source = source_from_text(bytes.text, (size_t)bytes.length);
    Text line = {0};
    source_read_line(&source, &line);
    const ByteOrder order = source.order;
    if (line.failed)
        error_no_memory(error);
    text_free(&line);
    source_free(&source);
    if (order == BYTES_UTF16_LE)
        return "UTF-16LE";
    return order == BYTES_UTF16_BE ? "UTF-16BE" : NULL;
}

/* Adds the bytes in another encoding, or as they are if either is NULL. */
static bool recode(Patcher *patcher, const char *from, const char *to, Token bytes, Text *text) {
    char *next = (char *)(uintptr_t)bytes.text; // NOLINT(performance-no-int-to-ptr)
    size_t left = (size_t)bytes.length;
    if (from && to) {
        iconv_t converter = iconv_open(to, from);
        if ((intptr_t)converter == -1)
            return false;
        for (size_t made = 1; left && made;) {
            char chunk[BUFSIZ];
            char *out = chunk;
            size_t room = sizeof chunk;
            iconv(converter, &next, &left, &out, &room);
            made = sizeof chunk - room;
            text_add_bytes(text, chunk, made);
        }
        iconv_close(converter);
    } else {
        text_add_bytes(text, next, left);
        left = 0;
    }
    return text->failed ? error_no_memory(&patcher->error) : !left;
}

static bool mend_changed_number(Patcher *patcher, const Difference *difference, const Clue *added) {
    for (int i = 0; i < difference->removed; i++) {
        Clue changed = *difference->clues[i];
        changed.value = added->value;
        if (clue_equal(&changed, added))
            return mend_clue_number(patcher, difference->clues[i], added->value);
    }
    return false;
}

static bool is_in_format(const Puzzle *puzzle, const Writer *writer) {
    return strcmp(puzzle->format, writer->name) == 0;
}

/* A plain grid may gain directives, which would spoil a table, JSON or markup for other programs.
 */
static bool takes_directives(const Patcher *patcher) {
    const Token lines = patcher_lines(patcher);
    if (is_in_format(patcher->puzzle, &writer_text))
        return true;
    for (const char *next = lines.text; next < token_end(lines); next = line_after(next)) {
        const Token content = content_of(line_around(lines, next));
        for (int i = 0; i < content.length; i++)
            if (is_one_of(content.text[i], ",;:\t\"[{<&"))
                return false;
    }
    return true;
}

/* Frees the directive. */
static bool add_directive(Patcher *patcher, Text *directive) {
    const bool done = directive->failed ? error_no_memory(&patcher->error)
                                        : mend_by_adding(patcher, text_view(directive));
    text_free(directive);
    return done;
}

static bool add_missing(Patcher *patcher, const Difference *difference) {
    Text directive = {0};
    FOR_EACH_RULE (rule, rules_minus(patcher->target->rules, patcher->puzzle->rules)) {
        text_printf(&directive, "rules %s", rule_at(rule)->word);
        if (add_directive(patcher, &directive))
            return true;
    }
    for (int i = difference->removed; i < difference->count; i++) {
        write_clue(&directive, patcher->target, difference->clues[i]);
        if (add_directive(patcher, &directive))
            return true;
    }
    return false;
}

static bool change_in_place(Patcher *patcher, const Difference *difference, const Clue *added) {
    if (clue_is_given(added) ? mend_cell(patcher, added->cells[0], added->value)
                             : mend_changed_number(patcher, difference, added))
        return true;
    const Clue *old = difference_forerunner(difference, added);
    return old &&
           (mend_cell_list(patcher, old, added) || (is_in_format(patcher->puzzle, &writer_text) &&
                                                    mend_by_rewriting(patcher, old, added)));
}

/* Makes one change. One that keeps a clue in its place comes before dropping or adding a line. */
static bool mend_one(Patcher *patcher, const Difference *difference) {
    if (mend_region_map(patcher) || mend_rule_word(patcher))
        return true;
    for (int i = difference->removed; i < difference->count; i++)
        if (change_in_place(patcher, difference, difference->clues[i]))
            return true;
    if (mend_cage_map(patcher, difference))
        return true;
    for (int i = 0; i < difference->removed; i++) {
        const Clue *clue = difference->clues[i];
        if (mend_by_dropping(patcher, clue) ||
            (clue_is_in_cell(clue) && mend_cell(patcher, clue->cells[0], 0)))
            return true;
    }
    return takes_directives(patcher) && add_missing(patcher, difference);
}

static bool mend_all(Patcher *patcher) {
    /* A cell of such a document may have a twin, which a change to the cell alone would miss. */
    if (patcher->puzzle->document)
        return !patcher->distance || mend_document(patcher);
    for (bool changed = true; changed && patcher->distance;) {
        Difference difference;
        changed = difference_find(patcher->puzzle, patcher->target, &difference, &patcher->error) &&
                  mend_one(patcher, &difference);
        free((void *)difference.clues);
    }
    return !patcher->distance;
}

static bool mend_in_place(Patcher *patcher, const Puzzle *puzzle, Token source, Text *result) {
    const char *wide = wide_encoding(source, &patcher->error);
    return recode(patcher, wide, "UTF-8", source, &patcher->text) &&
           patcher_begin(patcher, puzzle) && mend_all(patcher) && patcher_end(patcher) &&
           recode(patcher, "UTF-8", wide, (Token){patcher->text.data, (int)patcher->text.length},
                  result) &&
           patcher_confirm(patcher, source, (Token){result->data, (int)result->length});
}

/* The nearest format, unless that would lose the title, by which a collection knows the puzzle. */
static const Writer *writer_alone(const Puzzle *puzzle) {
    const Writer *nearest = writer_for(puzzle, NULL, NULL);
    if (!puzzle->title || nearest == &writer_fpuzzles || nearest == &writer_link ||
        writer_is_maker(nearest))
        return nearest;
    const bool is_bare = nearest == &writer_line || nearest == &writer_grid;
    return is_bare && headers_can_hold(puzzle->title) ? &writer_grid : &writer_text;
}

static void write_alone(const Puzzle *puzzle, Text *result, Text *warning, cluecore_error **error) {
    const char *format = writer_alone(puzzle)->name;
    char *text = cluecore_puzzle_format(puzzle, format, error);
    char *losses = cluecore_puzzle_losses(puzzle, format, error);
    text_free(result);
    if (text && losses) {
        text_add(result, text);
        text_printf(warning,
                    "%s, so the puzzle is written alone in the %s format, without the input's "
                    "layout or any other puzzles%s%s",
                    puzzle->sheet ? "a workbook cannot be written"
                                  : "this input cannot be mended in place",
                    format, *losses ? "; " : "", losses);
        if (puzzle->key_problem)
            text_add(warning, "; the solution that could not be read is left out");
    }
    free(text);
    free(losses);
}

static void check_form(const Puzzle *before, const Puzzle *after, Text *warning) {
    if (before->format && !is_in_format(before, &writer_text) && is_in_format(after, &writer_text))
        text_add(warning, "a grid alone cannot hold this fix, so a line of the text format now "
                          "follows it, which other programs may not read");
}

/* A negative rule that is spelled out no longer follows the marks. */
static void check_rules(const Patcher *patcher, const Puzzle *mended, Text *warning) {
    FOR_EACH_RULE (rule, rules_minus(mended->rules, patcher->puzzle->rules))
        text_printf(warning, "%sthe %s format has no word for %s, so it is spelled out in clues",
                    warning->length ? "; " : "", patcher->puzzle->format, rule_at(rule)->phrase);
}

/* Nothing tells which drawing stands for a clue. */
static void check_drawings(const Puzzle *before, const Puzzle *after, Text *warning,
                           cluecore_error **error) {
    Difference difference;
    if (!before->document || !difference_find(before, after, &difference, error))
        return;
    bool may_be_drawn = false;
    for (int i = 0; i < difference.removed; i++)
        may_be_drawn = may_be_drawn || !clue_is_in_cell(difference.clues[i]);
    free((void *)difference.clues);
    if (may_be_drawn && document_extras(before).has[EXTRA_DRAWINGS])
        text_printf(warning, "%sthe drawings are kept, so look over any that showed the old clue",
                    warning->length ? "; " : "");
}

static void check_options(const Settings *settings, const Puzzle *mended, Text *warning) {
    FOR_EACH_RULE (rule, rules_minus(settings->rules, mended->rules))
        text_printf(warning, "%sthe mended puzzle must be read without the option for %s",
                    warning->length ? "; " : "", rule_at(rule)->phrase);
}

static void check_key(const Puzzle *puzzle, Text *warning, cluecore_error **error) {
    cluecore_error *fault = NULL;
    if (!puzzle->intended || cluecore_puzzle_validate(puzzle, puzzle->intended, &fault))
        return;
    if (cluecore_error_kind(fault) == CLUECORE_ERROR_MEMORY)
        error_no_memory(error);
    text_printf(warning, "%sthe solution that came with the puzzle does not fit the mended one",
                warning->length ? "; " : "");
    cluecore_error_free(fault);
}

/* The puzzle as the source has it, or NULL. The caller may have given its own another key. */
static Puzzle *read_again(Patcher *patcher, const Puzzle *puzzle, const char *source,
                          size_t length) {
    cluecore_reader *reader =
        cluecore_reader_from_text(source, length, "", patcher->settings, &patcher->error);
    Puzzle *found = NULL;
    for (Puzzle *next; !found && patcher_read_next(patcher, reader, &next);) {
        const bool same = next && next->line == puzzle->line && !next->sheet == !puzzle->sheet &&
                          (!next->sheet || strcmp(next->sheet, puzzle->sheet) == 0) &&
                          patcher_distance(patcher, next, puzzle) == 0;
        found = puzzle_if(same, next);
    }
    cluecore_reader_free(reader);
    return found;
}

char *cluecore_puzzle_patch(const Puzzle *puzzle, const Puzzle *mended, const char *source,
                            size_t *length, const cluecore_options *options, char **warning,
                            cluecore_error **error) {
    /* No change to the text can take away a rule that an option adds. */
    const Settings *settings = settings_or_default(options);
    Puzzle target = *mended;
    target.rules = rules_union(mended->rules, settings->rules);
    Patcher patcher = {.settings = settings, .target = &target};
    Text result = {0};
    Text remark = {0};
    const bool in_place = !puzzle->sheet && *length && *length <= MAX_SOURCE_BYTES &&
                          mend_in_place(&patcher, puzzle, (Token){source, (int)*length}, &result);
    if (!patcher.puzzle && *length)
        patcher.puzzle = read_again(&patcher, puzzle, source, *length);
    const Puzzle *own = patcher.puzzle ? patcher.puzzle : puzzle;
    Puzzle keyed = *mended;
    keyed.intended = own->intended;
    keyed.key_problem = own->key_problem;
    if (in_place) {
        check_form(puzzle, patcher.puzzle, &remark);
        check_rules(&patcher, mended, &remark);
        check_drawings(puzzle, mended, &remark, &patcher.error);
    } else {
        write_alone(&keyed, &result, &remark, &patcher.error);
    }
    check_options(settings, mended, &remark);
    check_key(&keyed, &remark, &patcher.error);
    patcher_free(&patcher);
    if (result.failed || remark.failed)
        error_no_memory(&patcher.error);
    if (patcher.error) {
        text_free(&result);
        text_free(&remark);
        error_pass(error, patcher.error);
    } else {
        *length = result.length;
    }
    *warning = remark.data;
    return result.data;
}
