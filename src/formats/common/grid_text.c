#include "formats/common/grid_text.h"

enum {
    SHORTEST_GRID = 15, /* a 4x4 that has lost a cell */
    LONG_GRID = 30,     /* longer than a date or a serial number */
    SPREAD_GRID = 36,   /* the cells of a grid that has gaps in it */
    LETTERED_GRID = 100,
    LOST_EXPONENT = 15 /* a spreadsheet keeps 15 digits */
};

static const char delimiters[] = ",;\t|";

typedef struct {
    int length;
    int letters;
    int values; /* digits from 1 */
    int high;   /* digits that a 4x4 grid lacks */
    int blanks; /* dots and zeros */
    bool link;
} Word;

static Word take_word(const char **cursor, const char *end) {
    Word word = {0};
    const char *next = *cursor;
    for (; next < end && !word.link; next++, word.length++) {
        if (is_digit(*next) || *next == '.') {
            word.values += *next > '0';
            word.high += *next > '4';
            word.blanks += *next <= '0';
        } else if (is_letter(*next)) {
            word.letters += to_lower(*next) != 'x';
            word.link = *next == 'N' && end - next > 4 && memcmp(next, "N4Ig", 4) == 0;
        } else if (!is_one_of(*next, "_-*?")) {
            break;
        }
    }
    *cursor = next < end ? next + 1 : end;
    return word;
}

static bool is_grid(Word word) {
    if (word.link || (word.length >= LETTERED_GRID && word.letters + word.values))
        return true;
    if (word.length < SHORTEST_GRID || 8 * word.letters > word.length)
        return false;
    if (!word.values)
        return word.blanks == word.length && (word.length == 16 || word.length == 81);
    return word.length >= LONG_GRID || !word.high || 2 * word.blanks >= word.length;
}

bool text_holds_grid(Token text) {
    int cells = 0;
    for (const char *next = text.text; next < token_end(text);) {
        const Word word = take_word(&next, token_end(text));
        cells = word.letters ? 0 : cells + (word.values + word.blanks ? word.length : 0);
        if (is_grid(word) || cells >= SPREAD_GRID)
            return true;
    }
    return false;
}

static bool bounds_field(char character) {
    return character == '"' || is_one_of(character, delimiters);
}

/* The number around a plus sign, if that is the sign of a large exponent. */
static Token number_around(Token text, const char *plus) {
    const Token none = {text.text, 0};
    const char *end = plus + 1;
    while (end < token_end(text) && is_digit(*end))
        end++;
    if (plus - text.text < 2 || to_upper(plus[-1]) != 'E' || !is_digit(plus[-2]) ||
        token_number(token_between(plus + 1, end)) < LOST_EXPONENT)
        return none;
    const char *start = plus - 2;
    while (start > text.text && is_digit(start[-1]))
        start--;
    if (start - text.text >= 2 && is_one_of(start[-1], ".,") && is_digit(start[-2]) &&
        (start - text.text == 2 || bounds_field(start[-3])))
        start -= 2;
    const bool whole = (start == text.text || bounds_field(start[-1])) &&
                       (end == token_end(text) || bounds_field(*end));
    return whole ? token_between(start, end) : none;
}

Token text_find_rounded(Token text) {
    Token number = {text.text, 0};
    for (const char *next = text.text;
         !number.length && (next = memchr(next, '+', (size_t)(token_end(text) - next))); next++)
        number = number_around(text, next);
    return number;
}

static bool holds_puzzle(Token text) {
    return text_holds_grid(text) || text_find_rounded(text).length;
}

bool sign_is_label(const char *line, const char *sign) {
    const Token before = token_trim(token_between(line, sign), " \"");
    const bool opens_field = before.length && is_one_of(token_end(before)[-1], delimiters);
    const char *number = sign + 1 + (sign[1] == ' ');
    const char *number_end = number + strspn(number, "0123456789");
    const char *field_end = sign + strcspn(sign, delimiters);
    const char *label_end = field_end;
    if (is_digit(sign[1])) {
        label_end = sign + strcspn(sign, ",;\t|: ");
    } else if (number_end == number || number_end != field_end) {
        /* "# " starts a comment, and "#C " a header of an .sdk file. */
        if (!sign[1] || sign[1] == ' ' || sign[1] == '#' || (is_upper(sign[1]) && sign[2] == ' '))
            return false;
    }
    /* A puzzle may be commented out, and a remark may follow one. */
    if (holds_puzzle(token_between(sign + 1, label_end)) || (!opens_field && holds_puzzle(before)))
        return false;
    return holds_puzzle(token_of(label_end));
}
