/* Pieces of a line, and tests on ASCII that do not depend on the locale. */
#ifndef FORMATS_COMMON_TOKEN_H
#define FORMATS_COMMON_TOKEN_H

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *text; /* not terminated */
    int length;
} Token;

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}

static inline bool is_lower(char character) {
    return character >= 'a' && character <= 'z';
}

static inline bool is_letter(char character) {
    return is_upper(character) || is_lower(character);
}

static inline bool is_one_of(char character, const char *set) {
    return character && strchr(set, character);
}

static inline char to_lower(char character) {
    return (char)(is_upper(character) ? character - 'A' + 'a' : character);
}

static inline char to_upper(char character) {
    return (char)(is_lower(character) ? character - 'a' + 'A' : character);
}

/* The bytes of the control character at the start of some UTF-8, or 0 if there is none. */
static inline int control_length(const char *text) {
    const unsigned char first = (unsigned char)text[0];
    if (first == 0xc2)
        return (unsigned char)text[1] < 0xa0 ? 2 : 0;
    return first < ' ' || first == 0x7f;
}

static inline Token token_between(const char *start, const char *end) {
    return (Token){start, (int)(end - start)};
}

static inline const char *token_end(Token token) {
    return token.text + token.length;
}

Token token_of(const char *string);

/* Skips `separators` and takes what lies before the next one. Its length is 0 at the end. */
Token token_next(const char **cursor, const char *separators);

/* Without any of `characters` at either end. */
Token token_trim(Token token, const char *characters);

/* These compare without regard to case. */
bool token_is(Token token, const char *word);
bool token_starts_with(Token token, const char *prefix);

/* The value of a token of up to nine decimal digits, otherwise -1. */
int token_number(Token token);

/* The value of two hexadecimal digits at the start of a string, otherwise -1. */
int hex_pair(const char *text);

/* The row and column of a token such as "r4c6", in either case and as written. */
bool token_cell(Token token, int *row, int *column);

#endif
