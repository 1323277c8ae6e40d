#include "fuzz/properties.h"

#include <cluecore/formats.h>

#include "base/settings.h"
#include "formats/mending/difference.h"
#include "fuzz/workbooks.h"
#include "puzzle/geometry.h"

#include <jansson.h>
#include <string.h>

static bool same_string(const char *a, const char *b) {
    return strcmp(a ? a : "", b ? b : "") == 0;
}

static int occurrences(const Puzzle *puzzle, const Clue *clue) {
    int count = 0;
    for (int i = 0; i < puzzle->clue_count; i++)
        count += clue_equal(&puzzle->clues[i], clue);
    return count;
}

static bool same_clues(const Puzzle *a, const Puzzle *b) {
    bool same = a->clue_count == b->clue_count;
    for (int i = 0; same && i < a->clue_count; i++)
        same = clue_equal(&a->clues[i], &b->clues[i]) ||
               occurrences(a, &a->clues[i]) == occurrences(b, &a->clues[i]);
    return same;
}

static Candidates allowed_in(const Puzzle *puzzle, int cell) {
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue->cells[0] == cell)
            return clue_is_given(clue) ? candidates_of(clue->value) : clue->allowed;
    }
    return candidates_up_to(puzzle->value_count);
}

static bool same_candidates(const Puzzle *a, const Puzzle *b) {
    for (int cell = 0; cell < a->cell_count; cell++)
        if (allowed_in(a, cell) != allowed_in(b, cell))
            return false;
    return true;
}

static bool same_texts_and_key(const Puzzle *a, const Puzzle *b) {
    return same_string(a->title, b->title) && same_string(a->author, b->author) &&
           same_string(a->ruleset, b->ruleset) && !a->intended == !b->intended &&
           (!a->intended || memcmp(a->intended, b->intended, (size_t)a->cell_count) == 0);
}

static const char *compare(const Puzzle *a, const Puzzle *b, const char *format) {
    const bool is_text = strcmp(format, "text") == 0;
    const bool is_maker = strncmp(format, "sudokumaker", strlen("sudokumaker")) == 0;
    /* That editor's clues are cut up otherwise. Its own tests compare their solutions. */
    if (is_maker && !a->document_is_maker)
        return geometry_equal(a, b) && same_regions(a, b) && same_texts_and_key(a, b)
                   ? NULL
                   : "the grid or its notes changed";
    /* So are some of ISS's. */
    if (strncmp(format, "iss", 3) == 0)
        return geometry_has_same_cells(a, b) && a->cell_count == b->cell_count ? NULL
                                                                               : "the grid changed";
    if (a->value_count != b->value_count || !rules_equal(a->rules, b->rules) ||
        memcmp(a->regions, b->regions, (size_t)a->cell_count * sizeof(Region)) != 0)
        return "the size, rules or regions changed";
    if (!(strcmp(format, "sukaku") == 0 ? same_candidates(a, b) : same_clues(a, b)))
        return "the clues changed";
    if (is_text && strcmp(a->symbols, b->symbols) != 0)
        return "the symbols changed";
    if ((is_text || is_maker || strcmp(format, "fpuzzles") == 0 || strcmp(format, "link") == 0) &&
        !same_texts_and_key(a, b))
        return "the title, author, ruleset or solution changed";
    return NULL;
}

const char *check_round_trip(const Puzzle *puzzle, const char *format, bool *held) {
    cluecore_error *error = NULL;
    char *written = cluecore_puzzle_format(puzzle, format, &error);
    const bool refused = error && cluecore_error_kind(error) == CLUECORE_ERROR_USAGE;
    cluecore_error_free(error);
    *held = written != NULL;
    if (!written)
        return refused && strcmp(format, "text") != 0 ? NULL : "writing failed";
    /* A bare grid does not say what its symbols are, nor an empty sukaku that it is one. */
    Settings settings = *settings_or_default(NULL);
    if (strcmp(format, "text") != 0)
        memcpy(settings.symbols, puzzle->symbols, sizeof settings.symbols);
    if (strcmp(format, "sukaku") == 0)
        settings.from = format;
    /* A document keeps the unknown keys that it was read with. */
    settings.ignore_unknown = puzzle->document;
    Puzzle *copy = cluecore_puzzle_parse(written, &settings, NULL);
    const char *problem = copy ? compare(puzzle, copy, format) : "what was written cannot be read";
    cluecore_puzzle_free(copy);
    cluecore_string_free(written);
    return problem;
}

static bool is_one_line_of_utf8(const char *text) {
    json_t *string = json_string(text);
    json_decref(string);
    return string && !strchr(text, '\n');
}

static const char *check_puzzle(const Puzzle *puzzle) {
    const char *problem = NULL;
    bool held = false;
    for (size_t i = 0; !problem && cluecore_format_name(i); i++)
        problem = check_round_trip(puzzle, cluecore_format_name(i), &held);
    for (int i = 0; i < puzzle->warning_count; i++)
        if (!is_one_line_of_utf8(puzzle->warnings[i]))
            return "a warning is not one line of UTF-8";
    return problem;
}

static const char *check_error(const cluecore_error *error) {
    if (!error || !cluecore_error_source(error))
        return "an error has no source";
    return is_one_line_of_utf8(cluecore_error_message(error)) ? NULL
                                                              : "an error is not one line of UTF-8";
}

static const char *check_reading(const char *bytes, size_t length, const char *from) {
    /* A workbook may repeat a row a million times. */
    enum { ENOUGH_ROWS = 100 };
    const bool zipped = length > 4 && memcmp(bytes, "PK\3\4", 4) == 0;
    Settings settings = *settings_or_default(NULL);
    settings.from = from;
    /* The length picks the options, so that any file is a valid case as it stands. */
    settings.entries = settings.ignore_unknown = length % 2;
    settings.latin = length % 5 == 0;
    settings.geometry.rows = settings.geometry.columns = length % 7 == 0 ? 4 : 0;
    cluecore_reader *reader = cluecore_reader_from_text(bytes, length, "input", &settings, NULL);
    const char *problem = NULL;
    for (size_t records = 0; !problem && !(zipped && records == ENOUGH_ROWS); records++) {
        Puzzle *puzzle = NULL;
        cluecore_error *error = NULL;
        if (cluecore_reader_next(reader, &puzzle, &error) == CLUECORE_READ_END) {
            problem = records ? NULL : "an input gave neither a puzzle nor an error";
            break;
        }
        problem = records > length ? "the reader makes no progress"
                  : puzzle         ? check_puzzle(puzzle)
                                   : check_error(error);
        cluecore_puzzle_free(puzzle);
        cluecore_error_free(error);
    }
    cluecore_reader_free(reader);
    return problem;
}

const char *check_input(const uint8_t *bytes, size_t length, const char *from) {
    const char *problem = check_reading((const char *)bytes, length, from);
    if (problem || !is_workbook_format(from))
        return problem;
    Text workbook = workbook_from_xml(from, length ? (const char *)bytes : "", length);
    problem = check_reading(workbook.data, workbook.length, from);
    text_free(&workbook);
    return problem;
}
