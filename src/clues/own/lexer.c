#include "clues/own/lexer.h"

#include "base/printable.h"
#include "puzzle/names.h"

#include <string.h>

Lexer lexer_new(const char *noun, const char *text, cluecore_error **error) {
    return (Lexer){.noun = noun, .text = text, .next = text, .error = error};
}

char lexer_peek(Lexer *lexer) {
    static const char no_break_space[] = "\xc2\xa0";
    if (lexer->failed)
        return '\0';
    while (strncmp(lexer->next += strspn(lexer->next, " \t"), no_break_space, 2) == 0)
        lexer->next += 2;
    return *lexer->next;
}

static char lower_case(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static bool is_alphabetic(char character) {
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

bool lexer_take(Lexer *lexer, const char *spellings) {
    while (lexer_peek(lexer) && *spellings) {
        const size_t length = strcspn(spellings, " ");
        size_t i = 0;
        while (i < length && lower_case(lexer->next[i]) == spellings[i])
            i++;
        if (i && i == length &&
            !(is_alphabetic(spellings[i - 1]) && is_alphabetic(lexer->next[i]))) {
            lexer->next += length;
            return true;
        }
        spellings += length + (spellings[length] == ' ');
    }
    return false;
}

bool lexer_expect(Lexer *lexer, const char *spelling) {
    return lexer_take(lexer, spelling) || lexer_fail(lexer, name_printf("'%s'", spelling).text);
}

int lexer_number(Lexer *lexer) {
    enum { MOST_DIGITS = 9 };
    const size_t digits = lexer_peek(lexer) ? strspn(lexer->next, "0123456789") : 0;
    if (!digits || digits > MOST_DIGITS)
        return lexer_fail(lexer, digits ? "a number of up to nine digits" : "a number");
    int number = 0;
    for (size_t i = 0; i < digits; i++)
        number = 10 * number + *lexer->next++ - '0';
    return number;
}

int lexer_value(Lexer *lexer, const Puzzle *puzzle) {
    const char *start = lexer->next;
    const int value = puzzle_value(puzzle, lexer_number(lexer));
    if (value >= 1 && value <= puzzle->value_count)
        return value;
    lexer->next = start;
    lexer_fail(lexer,
               name_printf("a number from %d to %d", puzzle->lowest, puzzle_highest(puzzle)).text);
    return 1;
}

bool lexer_take_comparator(Lexer *lexer, Comparator *comparator) {
    static const char *const spellings[] = {
        [IS_AT_MOST] = "<= ≤", [IS_AT_LEAST] = ">= ≥", [IS_UNEQUAL] = "!= <> ≠",
        [IS_EQUAL] = "== =",   [IS_LESS] = "<",        [IS_MORE] = ">"};
    for (Comparator tried = 0; tried <= IS_MORE; tried++) {
        if (lexer_take(lexer, spellings[tried])) {
            *comparator = tried;
            return true;
        }
    }
    return false;
}

bool comparator_holds(Comparator comparator, int64_t excess) {
    if (excess == 0)
        return comparator == IS_EQUAL || comparator == IS_AT_MOST || comparator == IS_AT_LEAST;
    return comparator == IS_UNEQUAL ||
           (excess < 0 ? comparator == IS_LESS || comparator == IS_AT_MOST
                       : comparator == IS_MORE || comparator == IS_AT_LEAST);
}

bool lexer_fail(Lexer *lexer, const char *expected) {
    enum { SHOWN = 12 };
    if (lexer->failed)
        return false;
    const bool has_more = lexer_peek(lexer);
    lexer->failed = true;
    if (!has_more)
        return error_set(lexer->error, CLUECORE_ERROR_INPUT, "the %s ends early, expected %s",
                         lexer->noun, expected);
    int place = 1;
    for (const char *byte = lexer->text; byte < lexer->next; byte++)
        place += (*byte & 0xc0) != 0x80;
    int length = 0;
    while (lexer->next[length] && (length < SHOWN || (lexer->next[length] & 0xc0) == 0x80))
        length++;
    Text found = {0};
    text_add_printable(&found, name_printf("%.*s", length, lexer->next).text, false);
    if (found.failed)
        error_no_memory(lexer->error);
    error_set(lexer->error, CLUECORE_ERROR_INPUT, "the %s has '%s%s' at character %d, expected %s",
              lexer->noun, text_view(&found), lexer->next[length] ? "..." : "", place, expected);
    text_free(&found);
    return false;
}

bool lexer_refuse(Lexer *lexer, int limit, const char *things) {
    if (!lexer->failed)
        error_set(lexer->error, CLUECORE_ERROR_TOO_LARGE, "the %s has more than %d %s", lexer->noun,
                  limit, things);
    lexer->failed = true;
    return false;
}

void lexer_spend(Lexer *lexer, Definition *definition, int64_t steps) {
    enum { MAX_STEPS = 3000000 };
    definition->steps += steps;
    if (definition->steps <= MAX_STEPS || lexer->failed)
        return;
    lexer->failed = true;
    error_set(lexer->error, CLUECORE_ERROR_TOO_LARGE,
              "the puzzle's formulas and patterns take more than %d steps to read", MAX_STEPS);
}

bool lexer_end(Lexer *lexer, const char *expected) {
    return lexer_peek(lexer) ? lexer_fail(lexer, expected) : !lexer->failed;
}
