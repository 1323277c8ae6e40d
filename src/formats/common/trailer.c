/* A line below a grid may be a directive, the heading or title of the next puzzle, or a footer.
 * Whatever could have been meant as a rule or clue is an error, since a verdict without it would
 * be wrong. */
#include "formats/common/trailer.h"

#include "formats/common/cells.h"
#include "formats/grids/player.h"
#include "formats/grids/row.h"
#include "formats/text/directives.h"

enum { MAX_PROSE_LINES = 64 };

typedef enum { NEXT_RECORD, DIRECTIVE, PLAYER_STATE, FOOTER, UNKNOWN } Role;

static bool starts_grid(const Input *input, const Line *line) {
    const RowKind kind = row_scan(input, line).kind;
    return (kind != ROW_EMPTY && kind != ROW_PROSE) ||
           (line && is_one_of(*token_trim(row_content(line), " \t").text, "[{") &&
            kind != ROW_EMPTY);
}

/* Whether the heading at `index` stands on a grid, or states a size for one. Only a `loose` one
 * may have blank lines below it. */
static bool heads_a_grid(Input *input, int index, bool loose) {
    bool sized = false;
    for (;; index++) {
        const Line *line = input_line(input, index);
        const Directive directive = directive_of(line);
        sized = sized || directive.keyword == KEYWORD_SIZE;
        if (directive.keyword == KEYWORD_SYMBOLS && sized)
            return true;
        if (!directive_is_heading(directive) &&
            !(line && row_is_empty(line) && (sized || loose || *line_start(line))))
            return starts_grid(input, line);
    }
}

static bool opens_record(Input *input, int index, Directive directive, bool after_gap) {
    const bool repeated = input->record.keywords & 1U << directive.keyword;
    if (directive_is_geometry(directive))
        return repeated || heads_a_grid(input, index, false);
    if (directive.keyword == KEYWORD_TITLE && repeated)
        return true;
    /* Who has put a directive above one grid means the same one for the grid below it. */
    const bool habit = input->record.heading & 1U << directive.keyword;
    return (after_gap || habit) && directive_is_heading(directive) &&
           heads_a_grid(input, index, after_gap && (habit || directive.keyword == KEYWORD_TITLE));
}

void trailer_peek_values(Input *input, int index) {
    for (;; index++) {
        const Directive directive = directive_of(input_line(input, index));
        if (directive.keyword == KEYWORD_NONE || directive.keyword == KEYWORD_SIZE ||
            directive.keyword == KEYWORD_TITLE || opens_record(input, index, directive, false))
            return;
        if (directive.keyword == KEYWORD_VALUES) {
            directive_set_values(input, NULL, directive, NULL);
            return;
        }
    }
}

static bool is_plain_prose(const Input *input, const Line *line) {
    return line && !line->fault && !starts_grid(input, line) &&
           directive_of(line).keyword == KEYWORD_NONE && !reader_recognises(line);
}

static Role role_of_prose(Input *input, int index, RecordLayout layout, bool after_gap) {
    const Line *line = input_line(input, index);
    const bool lower_case = is_lower(*line_start(line));
    if (line_is_misspelt(line) || (input->record.keywords && !after_gap))
        return UNKNOWN;
    if (layout == LAYOUT_LINE && !input->record.keywords &&
        lines_would_wait(&input->lines, index + 1))
        return NEXT_RECORD;
    const Line *below = input_line(input, index + 1);
    int next = index + 1;
    while (next < index + MAX_PROSE_LINES && is_plain_prose(input, input_line(input, next)))
        next++;
    const Directive directive = directive_of(input_line(input, next));
    if (directive.keyword != KEYWORD_NONE && !opens_record(input, next, directive, true))
        return UNKNOWN;
    if (layout == LAYOUT_LINE && !input->record.keywords)
        return NEXT_RECORD;
    if (!input_line(input, next) || (!after_gap && row_is_empty(below)))
        return lower_case || input->record.keywords ? UNKNOWN : FOOTER;
    return NEXT_RECORD;
}

/* A line that is neither a directive nor prose usually starts the next record. Among clues, it is
 * a damaged one, and the clues below it must not be lost. */
static Role role_of_other(Input *input, int index, bool after_gap) {
    const Line *line = input_line(input, index);
    const int width = row_scan(input, line).widths[CUT_CHARACTERS];
    if (reader_recognises(line) || width > MAX_VALUES)
        return NEXT_RECORD;
    if (line_is_misspelt(line) || (line->fault && input->record.keywords && !after_gap))
        return UNKNOWN;
    const bool may_be_grid = size_from_count(width, 2) || strchr(line->plain, ',');
    return !may_be_grid && directive_of(input_line(input, index + 1)).keyword == KEYWORD_CLUE
               ? UNKNOWN
               : NEXT_RECORD;
}

static Role role_of(Input *input, int index, RecordLayout layout, bool after_gap) {
    const Line *line = input_line(input, index);
    if (layout == LAYOUT_LINE && !input->record.keywords && !is_letter(*line_start(line)))
        return NEXT_RECORD;
    const Directive directive = directive_of(line);
    if (directive.keyword != KEYWORD_NONE)
        return opens_record(input, index, directive, after_gap) ? NEXT_RECORD : DIRECTIVE;
    if (layout == LAYOUT_ROWS && player_state_starts(line))
        return PLAYER_STATE;
    return is_plain_prose(input, line) ? role_of_prose(input, index, layout, after_gap)
                                       : role_of_other(input, index, after_gap);
}

/* The next line that is not empty, or -1. A program that sends one line at a time through a pipe
 * must get each answer without sending another. */
static int next_content(Input *input, RecordLayout layout, bool *after_gap) {
    *after_gap = false;
    for (int index = 0;; index++) {
        if (layout == LAYOUT_LINE && !input->record.keywords &&
            lines_would_wait(&input->lines, index))
            return -1;
        const Line *line = input_line(input, index);
        if (!line)
            return -1;
        if (!row_is_empty(line))
            return index;
        *after_gap = *after_gap || !*line_start(line) || !line_is_empty(line);
        /* The last comments may be the next grid's headers. The first must not fill the window. */
        if (index == MAX_LOOKAHEAD / 4) {
            lines_drop(&input->lines, 1);
            index--;
        }
    }
}

static bool take_stray_line(Input *input, Puzzle *puzzle, Role role, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    if (role == UNKNOWN)
        return line->fault ? input_fail_line(input, line, error)
                           : directive_fail_unknown(input, line, error);
    const Token words = token_trim(row_content(line), " \t,;");
    return puzzle_warn(puzzle, error, "ignored %s below the grid", input_quote(input, words).text);
}

static bool take(Input *input, Puzzle *puzzle, Role role, cluecore_error **error) {
    if (role == PLAYER_STATE)
        return player_state_read(input, puzzle, error);
    if (role == DIRECTIVE && puzzle)
        return directive_apply(input, puzzle, error);
    if (role == DIRECTIVE) {
        directive_skip(input);
        return false;
    }
    const bool sound = puzzle && take_stray_line(input, puzzle, role, error);
    lines_drop(&input->lines, 1);
    return sound;
}

/* A rule with blank lines on both sides could as well be the heading of the grid below it. */
static bool warn_if_between(Input *input, Puzzle *puzzle, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    const uint64_t number = line->number;
    if (directive_of(line).keyword != KEYWORD_RULES ||
        input->record.keywords & 1U << KEYWORD_SIZE || !heads_a_grid(input, 0, true))
        return true;
    return puzzle_warn(
        puzzle, error,
        "took the rule in line %llu for this grid; for the next, put it directly above that one",
        (unsigned long long)number);
}

/* Some records open with words, such as a header or a name for an array. */
static bool opens_with_words(Input *input) {
    const Line *line = input_line(input, 0);
    return is_plain_prose(input, line) && !line_is_misspelt(line) && reader_detect(input);
}

bool trailer_read(Input *input, Puzzle *puzzle, RecordLayout layout, cluecore_error **error) {
    bool after_gap = false;
    for (int index; (index = next_content(input, layout, &after_gap)) >= 0;) {
        const Role role = role_of(input, index, layout, after_gap);
        if (role == NEXT_RECORD)
            break;
        lines_drop(&input->lines, index);
        if ((role == FOOTER || role == UNKNOWN) && opens_with_words(input))
            break;
        if (puzzle && role == DIRECTIVE && after_gap && !warn_if_between(input, puzzle, error))
            puzzle = NULL;
        if (!take(input, puzzle, role, error))
            puzzle = NULL;
    }
    return puzzle != NULL;
}
