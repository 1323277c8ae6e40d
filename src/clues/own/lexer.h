/* Takes a definition apart. The first failure is kept, and nothing more is read after it. */
#ifndef CLUES_OWN_LEXER_H
#define CLUES_OWN_LEXER_H

#include "puzzle/puzzle.h"

typedef struct {
    const char *noun; /* "formula" */
    const char *text;
    const char *next;
    cluecore_error **error;
    bool failed;
} Lexer;

Lexer lexer_new(const char *noun, const char *text, cluecore_error **error);

/* The next character after any spaces, or 0 at the end. */
char lexer_peek(Lexer *lexer);

/* Takes one of some spellings, which have spaces between them, if it comes next. One that ends in a
 * letter must be a whole word. */
bool lexer_take(Lexer *lexer, const char *spellings);

/* Takes the spelling, or fails. */
bool lexer_expect(Lexer *lexer, const char *spelling);

/* Takes a number of up to nine digits, or fails and returns 0. */
int lexer_number(Lexer *lexer);

/* Takes a number that the puzzle's cells can hold and returns its value, or fails and returns 1. */
int lexer_value(Lexer *lexer, const Puzzle *puzzle);

typedef enum { IS_AT_MOST, IS_AT_LEAST, IS_UNEQUAL, IS_EQUAL, IS_LESS, IS_MORE } Comparator;

bool lexer_take_comparator(Lexer *lexer, Comparator *comparator);

/* Whether it holds of two numbers, the first of which is so much above the second. */
bool comparator_holds(Comparator comparator, int64_t excess);

/* These set the error, the first for what comes next, and return false. */
bool lexer_fail(Lexer *lexer, const char *expected);
bool lexer_refuse(Lexer *lexer, int limit, const char *things);

/* Counts work that is not bounded by the text's length, and refuses a puzzle that takes too much.
 */
void lexer_spend(Lexer *lexer, Definition *definition, int64_t steps);

/* Fails unless all is read. Returns whether all went well. */
bool lexer_end(Lexer *lexer, const char *expected);

static inline bool lexer_sees_digit(Lexer *lexer) {
    return lexer_peek(lexer) >= '0' && lexer_peek(lexer) <= '9';
}

#endif
