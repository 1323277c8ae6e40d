#include "formats/tables/field.h"

#include "formats/common/cells.h"
#include "formats/grids/row.h"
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
        for (CharClass class; next < end && (class = input_class(input, *next)) != CHAR_GAP;
             next++) {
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

static bool is_full(const Input *input, Token field) {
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
        return is_full(input, best) && !is_full(input, field);
    if (field.length < best.length)
        return best.length == 128 && field.length == 81;
    if (is_full(input, field))
        return !memchr(best.text, '.', (size_t)best.length) && best.length <= 20;
    return best.length <= MAX_SIZE;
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

static bool take_solution(Input *input, const Line *line, Token field, Puzzle *puzzle,
                          cluecore_error **error) {
    const char *cursor = line->plain;
    const char *end = token_end(row_content(line));
    if (end - cursor < field.length + puzzle->cell_count)
        return true;
    for (Token other; (other = field_next(input, &cursor, end)).length;) {
        if (other.text == field.text || other.length != puzzle->cell_count)
            continue;
        if (!memchr(other.text, '.', (size_t)other.length))
            return cells_to_solution(input, puzzle, cells_unpack(other, input->cells), error);
        return puzzle_warn(puzzle, error,
                           "ignored a second grid with blanks: each puzzle needs its own line");
    }
    return true;
}

bool field_take_others(Input *input, const Line *line, Token field, Puzzle *puzzle,
                       cluecore_error **error) {
    const char *cursor = token_end(field);
    const Token next = token_next(&cursor, " \t,;:");
    if (next.length && is_letter(next.text[0]) && keyword_rules(next) &&
        !puzzle_warn(puzzle, error, "ignored %s after the grid: a rule needs its own line",
                     input_quote(input, next).text))
        return false;
    return take_solution(input, line, field, puzzle, error);
}
