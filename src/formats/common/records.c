#include "formats/common/records.h"

#include "formats/common/cells.h"
#include "formats/common/finish.h"
#include "formats/common/trailer.h"
#include "formats/grids/block.h"
#include "formats/grids/headers.h"
#include "formats/grids/player.h"
#include "formats/grids/row.h"
#include "formats/grids/tags.h"
#include "formats/text/directives.h"
#include "puzzle/names.h"
#include "puzzle/stated.h"

/* A title such as "Anti-knight Sudoku" states no rule, though its writer may think so. */
static bool warn_of_title(const Input *input, Puzzle *puzzle, cluecore_error **error) {
    const char *cursor =
        input->record.keywords & 1U << KEYWORD_TITLE ? "" : text_view(&input->title);
    Token last = {"", 0};
    for (Token word; (word = token_next(&cursor, " \t,:()")).length; last = word) {
        const Name pair = name_printf("%.*s%.*s", last.length, last.text, word.length, word.text);
        const RuleSet rules = rules_union(keyword_rules(word), keyword_rules(token_of(pair.text)));
        if (rules_any(rules) && !rules_meet(rules, puzzle->rules))
            return puzzle_warn(
                puzzle, error,
                "the title suggests a rule that is not in force; --rules or a line such as "
                "'rules antiknight' adds one");
    }
    return true;
}

/* Directives could be meant for any of several puzzles side by side. */
static bool check_abreast(Input *input, cluecore_error **error) {
    const unsigned harmless =
        1U << KEYWORD_SIZE | 1U << KEYWORD_SYMBOLS | 1U << KEYWORD_TITLE | 1U << KEYWORD_AUTHOR;
    if (!input->pending.state || (!*error && !(input->record.keywords & ~harmless)))
        return true;
    input_drop_pending(input);
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "puzzles side by side take no directives: put one below the other");
}

/* Reads what follows a grid, which is NULL if it failed, and completes the puzzle. */
static Puzzle *complete(Input *input, Puzzle *puzzle, RecordLayout layout, cluecore_error **error) {
    if (puzzle && !input->record.size && !record_has_canvas(&input->record))
        input->record.size = puzzle->canvas.grid_rows;
    bool sound = puzzle && !*error;
    if (layout != LAYOUT_WHOLE)
        sound = trailer_read(input, sound ? puzzle : NULL, layout, error);
    if (layout == LAYOUT_ROWS)
        sound = check_abreast(input, error) && sound;
    if (puzzle && input->record.keywords)
        puzzle->format = "text";
    sound = sound && puzzle && record_finish(input, puzzle, error);
    if (sound && layout != LAYOUT_WHOLE)
        sound = warn_of_title(input, puzzle, error);
    if (!sound && input->title.length)
        error_label(error, NULL, text_view(&input->title));
    return puzzle_if(sound, puzzle);
}

static Puzzle *read_record(Records *records, Input *input, const Reader *reader,
                           cluecore_error **error) {
    input->record.heading = input->record.keywords;
    records->in_list = reader->layout != LAYOUT_ROWS && !input->title.length;
    Puzzle *puzzle = reader->read(input, error);
    if (puzzle && reader->writer)
        puzzle->format = reader->writer;
    puzzle = complete(input, puzzle, reader->layout, error);
    records->in_list = records->in_list && !input->record.keywords;
    return puzzle;
}

/* A stated size stands for an empty grid, which saves typing one for a killer. */
static Puzzle *read_without_grid(Records *records, Input *input, cluecore_error **error) {
    Puzzle *puzzle = NULL;
    records->in_list = false;
    trailer_peek_values(input, 0);
    if (input->record.size || stated_is_special(&input->record.geometry))
        puzzle = record_puzzle(input, input->record.size, error);
    else
        error_set(error, CLUECORE_ERROR_INPUT,
                  "these lines belong to no grid: expected one above the clues, or a line such "
                  "as 'size 9'");
    error_locate(error, input->name, input->record.line, 1);
    puzzle = complete(input, puzzle, LAYOUT_ROWS, error);
    int index = 0;
    while (input_line(input, index) && line_is_empty(input_line(input, index)))
        index++;
    const Line *line = input_line(input, index);
    const RowKind kind = row_scan(input, line).kind;
    if (kind == ROW_PROSE)
        return puzzle;
    records->grid_is_stray = true;
    return puzzle_if(input_fail(input, line_start(line), error,
                                "the grid is below its clues, expected it above them"),
                     puzzle);
}

static bool stands_on_rows(Input *input) {
    if (lines_would_wait(&input->lines, 1))
        return false;
    const Block block = block_find(input, 1);
    return block_is_grid(&block) && block.size < 16;
}

/* A spreadsheet's title row may have several cells, which one space parts in the title. */
static void take_title(Input *input, Token words) {
    const char *start = words.text;
    for (const char *next = start; next < token_end(words); next++) {
        const size_t run = strspn(next, "\t,;\"");
        int delimiters = 0;
        for (size_t i = 0; i < run; i++)
            delimiters += next[i] != '"';
        if (delimiters > 1 || memchr(next, '\t', run)) {
            input_copy(input, token_between(start, next), &input->title);
            text_add_char(&input->title, ' ');
            start = next + run;
        }
        next += run;
    }
    if (start < token_end(words))
        input_copy(input, token_between(start, token_end(words)), &input->title);
}

/* Takes a line that is no part of a grid. Returns false if it is a bad record by itself. */
static bool take_prose(const Records *records, Input *input, const Line *line,
                       cluecore_error **error) {
    const Token words = token_trim(tags_strip(token_of(line->plain)), " \t,;\"");
    const RowKind kind = row_scan(input, line).kind;
    if (kind == ROW_EMPTY || kind == ROW_BORDER || kind == ROW_FILLER ||
        section_name(line).length || token_starts_with(words, "sep="))
        return true;
    if (input->record.keywords || line_is_misspelt(line)) {
        directive_fail_unknown(input, line, error);
        return true;
    }
    if (kind == ROW_CELLS && input->settings.from && !input_is_from(input, "grid") &&
        !input_is_from(input, "text"))
        return input_fail(input, words.text, error, "found %s, expected a puzzle in the %s format",
                          input_quote(input, words).text, input->settings.from);
    if (records->in_list && !stands_on_rows(input))
        return input_fail(input, words.text, error, "found %s, expected a puzzle",
                          input_quote(input, words).text);
    if (!input->title.length)
        take_title(input, words);
    return true;
}

static bool ends_heading(const Input *input, Directive directive) {
    return directive.keyword != KEYWORD_NONE &&
           (!directive_is_heading(directive) ||
            (directive_is_geometry(directive) && input->record.keywords & 1U << directive.keyword));
}

static void fail_without_puzzle(Input *input, uint64_t prose_line, cluecore_error **error) {
    const char *from = input->settings.from;
    input->record.line = prose_line;
    if (!input->lines.lines_read)
        error_set(error, CLUECORE_ERROR_INPUT, "the input is empty, expected a puzzle");
    else if (from)
        error_set(error, CLUECORE_ERROR_INPUT, "found no puzzle in the %s format", from);
    else
        error_set(error, CLUECORE_ERROR_INPUT,
                  "found no puzzle, expected a grid in rows or on one line, f-puzzles JSON, a "
                  "link or a Solo game ID");
}

/* After an error in its heading a record is still read to its end, and then dropped. */
static Puzzle *find_grid(Records *records, Input *input, Text *headers, cluecore_error **error) {
    uint64_t prose_line = 0;
    for (const Line *line; (line = input_line(input, 0));) {
        if (line->fault) {
            records->ended = line->fault == LINE_BINARY && !records->any;
            input_fail_line(input, line, error);
            lines_drop(&input->lines, 1);
            return NULL;
        }
        if (!input->record.keywords)
            input->record.line = line->number;
        const Reader *reader = reader_detect(input);
        if (reader)
            return read_record(records, input, reader, error);
        const Directive directive = directive_of(line);
        if (ends_heading(input, directive))
            return read_without_grid(records, input, error);
        if (directive_is_heading(directive)) {
            directive_apply(input, NULL, error);
            continue;
        }
        if (!prose_line && row_scan(input, line).kind == ROW_PROSE)
            prose_line = line->number;
        headers_take(input, line, headers);
        const bool taken = take_prose(records, input, line, error);
        lines_drop(&input->lines, 1);
        if (!taken)
            return NULL;
    }
    records->ended = true;
    if (input->record.keywords)
        return read_without_grid(records, input, error);
    if (!records->any || prose_line)
        fail_without_puzzle(input, prose_line, error);
    return NULL;
}

static Puzzle *find_record(Records *records, Input *input, cluecore_error **error) {
    Text headers = {0};
    Puzzle *puzzle = find_grid(records, input, &headers, error);
    const bool failed = headers.failed || input->title.failed;
    if (puzzle && headers.length)
        puzzle->headers = text_keep(&headers, &puzzle->arena);
    text_free(&headers);
    if (!failed && !(puzzle && puzzle->arena.failed))
        return puzzle;
    cluecore_error_free(*error);
    *error = NULL;
    return puzzle_if(error_no_memory(error), puzzle);
}

/* The grid below misplaced clues is not a puzzle by itself. */
static void skip_stray_grid(Records *records, Input *input) {
    cluecore_error *ignored = NULL;
    records->grid_is_stray = false;
    record_begin(input);
    cluecore_puzzle_free(find_record(records, input, &ignored));
    cluecore_error_free(ignored);
}

/* The next puzzle of a record that holds several, or else of the next record. */
static Puzzle *next_puzzle(Records *records, Input *input, cluecore_error **error) {
    if (input->pending.state) {
        Puzzle *puzzle = input->pending.next(input, input->pending.state, error);
        if (puzzle || *error)
            return complete(input, puzzle, LAYOUT_WHOLE, error);
        input_drop_pending(input);
        record_begin(input);
    }
    return find_record(records, input, error);
}

Puzzle *records_next(Records *records, Input *input, cluecore_error **error) {
    if (records->ended)
        return NULL;
    record_begin(input);
    Puzzle *puzzle = next_puzzle(records, input, error);
    records->any = true;
    error_locate(error, input->name, input->record.line, input->record.line ? 1 : 0);
    if (records->grid_is_stray)
        skip_stray_grid(records, input);
    if (lines_check(&input->lines, NULL))
        return puzzle;
    /* Whatever was made of an input that broke off is in doubt. */
    cluecore_error_free(*error);
    *error = NULL;
    records->ended = true;
    lines_check(&input->lines, error);
    return puzzle_if(error_locate(error, input->name, 0, 0), puzzle);
}
