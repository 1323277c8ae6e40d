#include "formats/tables/field.h"

#include "formats/common/cells.h"
#include "formats/common/grid_text.h"
#include "formats/grids/row.h"
#include "formats/tables/csv.h"
#include "formats/text/keywords.h"

enum { SHORTEST_FIELD = 15 };

static bool is_mostly_cells(const Input *input, Token field, int others, int letters) {
    const bool large = field.length >= 100 || input->record.size > 9;
    return field.length >= SHORTEST_FIELD && 8 * (others + (large ? 0 : letters)) <= field.length;
}

/* The next field that is long enough for a grid and made mostly of cells. Length 0 if none. */
static Token field_next(const Input *input, const char **cursor, const char *end) {
    const char *next = *cursor;
    while (next < end) {
        const char *start = next;
        int others = 0;
        int letters = 0;
        for (; next < end; next++) {
            const CharClass class = input_class(input, *next);
            if (class == CHAR_BLANK || class == CHAR_SYMBOL)
                continue;
            if (class == CHAR_GAP)
                break;
            others += class == CHAR_OTHER;
            letters += class == CHAR_LETTER;
        }
        *cursor = next;
        if (is_mostly_cells(input, token_between(start, next), others, letters))
            return token_between(start, next);
        next++;
    }
    return (Token){end, 0};
}

bool field_is_full(const Input *input, Token field) {
    for (int i = 0; i < field.length; i++)
        if (input_class(input, field.text[i]) == CHAR_BLANK &&
            (field.length < 100 || !(is_letter(field.text[i]) || field.text[i] == '0')))
            return false;
    return true;
}

/* A field that is much longer than an earlier one shows that one to be an id, unless it is full:
 * then it may be the solution of a damaged puzzle, which must not pass for the puzzle. */
static bool is_better(const Input *input, Token field, Token best) {
    if (field.length == best.length)
        return field_is_full(input, best) && !field_is_full(input, field);
    /* A key that has lost or gained a few cells may stand before its puzzle. */
    if (best.length > MAX_VALUES && field_is_full(input, best) && !field_is_full(input, field) &&
        size_from_count(field.length, 2) && 4 * field.length > 3 * best.length)
        return true;
    if (field.length < best.length)
        return best.length == 128 && field.length == 81;
    if (field_is_full(input, field))
        return !memchr(best.text, '.', (size_t)best.length) && best.length <= 20;
    return best.length <= MAX_VALUES;
}

Token field_find(const Input *input, const Line *line) {
    const char *cursor = line->plain;
    const char *end = token_end(row_content(line));
    Token best = field_next(input, &cursor, end);
    for (Token field = best; field.length;) {
        field = field_next(input, &cursor, end);
        if (field.length && is_better(input, field, best))
            best = field;
    }
    return best;
}

bool field_reject_rounded_key(const Input *input, Token number, Puzzle *puzzle,
                              cluecore_error **error) {
    return puzzle_reject_key(puzzle, error, "it is %s: " ROUNDED_ADVICE,
                             input_quote(input, number).text);
}

static int count_dots(Token field) {
    int dots = 0;
    for (int i = 0; i < field.length; i++)
        dots += field.text[i] == '.';
    return dots;
}

static bool take_solution(Input *input, const Line *line, Token field, Puzzle *puzzle,
                          cluecore_error **error) {
    const char *cursor = line->plain;
    const Token content = row_content(line);
    const int cells = puzzle->cell_count;
    if (content.length <= field.length + 1)
        return true;
    Token damaged = {0};
    for (Token other; (other = field_next(input, &cursor, token_end(content))).length;) {
        if (other.text == field.text)
            continue;
        if (other.length == cells && 4 * count_dots(other) > cells)
            return puzzle_warn(puzzle, error,
                               "ignored a second grid with blanks: each puzzle needs its own line");
        if (other.length == cells)
            return cells_to_solution(input, puzzle, cells_unpack(other, input->cells), error);
        if (3 * other.length >= cells && 2 * other.length < 3 * cells &&
            field_is_full(input, other))
            damaged = other;
    }
    const Token number = text_find_rounded(content);
    if (number.length)
        return field_reject_rounded_key(input, number, puzzle, error);
    return !damaged.length ||
           cells_to_solution(input, puzzle, cells_unpack(damaged, input->cells), error);
}

/* In "Sunday,PUZZLE" and "#2 PUZZLE" the first field names the puzzle. */
static void take_title(Input *input, const Line *line, Token field) {
    const Token before = token_between(line->plain, field.text);
    if (input->title.length || !before.length)
        return;
    Token name = {0};
    const char delimiter =
        csv_delimiter(before, memchr(before.text, '\t', (size_t)before.length) ? "\t" : ",;|");
    if (delimiter)
        input->lines.out_of_memory |= csv_cut(before, delimiter, &name, 1, NULL) < 0;
    else if (*line_original(line, line->plain) == '#')
        name = token_trim(before, " :");
    if (name.length && !text_holds_grid(name) && !text_find_rounded(name).length)
        field_copy(input, name, &input->title);
}

void field_copy(const Input *input, Token field, Text *text) {
    Text written = {0};
    input_copy(input, field, &written);
    csv_add_value(token_of(text_view(&written)), text);
    text->failed = text->failed || written.failed;
    text_free(&written);
}

bool field_take_others(Input *input, const Line *line, Token field, Puzzle *puzzle,
                       cluecore_error **error) {
    take_title(input, line, field);
    const char *cursor = token_end(field);
    const char *end = token_end(row_content(line));
    for (Token word; (word = token_next(&cursor, " \t,;:|\"")).length && word.text < end;)
        if (is_letter(word.text[0]) && rules_any(keyword_rules(word)) &&
            !puzzle_warn(puzzle, error, "ignored %s after the grid: a rule needs its own line",
                         input_quote(input, word).text))
            return false;
    return take_solution(input, line, field, puzzle, error);
}
