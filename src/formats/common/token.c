#include "formats/common/token.h"

Token token_of(const char *string) {
    return (Token){string, (int)strlen(string)};
}

Token token_next(const char **cursor, const char *separators) {
    const char *start = *cursor + strspn(*cursor, separators);
    *cursor = start + strcspn(start, separators);
    return token_between(start, *cursor);
}

Token token_trim(Token token, const char *characters) {
    while (token.length && is_one_of(token.text[token.length - 1], characters))
        token.length--;
    while (token.length && is_one_of(token.text[0], characters))
        token = (Token){token.text + 1, token.length - 1};
    return token;
}

bool token_starts_with(Token token, const char *prefix) {
    for (int i = 0; prefix[i]; i++)
        if (i == token.length || to_lower(token.text[i]) != to_lower(prefix[i]))
            return false;
    return true;
}

bool token_is(Token token, const char *word) {
    return strlen(word) == (size_t)token.length && token_starts_with(token, word);
}

int token_number(Token token) {
    if (token.length < 1 || token.length > 9)
        return -1;
    int number = 0;
    for (int i = 0; i < token.length; i++) {
        if (!is_digit(token.text[i]))
            return -1;
        number = number * 10 + token.text[i] - '0';
    }
    return number;
}

bool token_cell(Token token, int *row, int *column) {
    if (token.length < 4 || to_lower(token.text[0]) != 'r')
        return false;
    int split = 1;
    while (split < token.length - 1 && to_lower(token.text[split]) != 'c')
        split++;
    *row = token_number((Token){token.text + 1, split - 1});
    *column = token_number((Token){token.text + split + 1, token.length - split - 1});
    return *row >= 0 && *column >= 0 && to_lower(token.text[split]) == 'c';
}

static int hex_digit(char character) {
    if (is_digit(character))
        return character - '0';
    return is_one_of(character, "abcdefABCDEF") ? to_lower(character) - 'a' + 10 : -1;
}

int hex_pair(const char *text) {
    const int high = hex_digit(text[0]);
    const int low = high < 0 ? -1 : hex_digit(text[1]);
    return low < 0 ? -1 : 16 * high + low;
}
