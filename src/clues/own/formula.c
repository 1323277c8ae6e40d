/* Evaluates as it parses, since a formula is short and is asked about each pair of values once.
 * Division is exact, so that "a / b = 2" is false of 5 and 2. Dividing by 0 gives no number, and
 * every comparison with that is false. */
#include "clues/own/formula.h"

#include <math.h>

typedef struct {
    Lexer *lexer;
    int a;
    int b;
} Parser;

typedef struct {
    double number; /* for a test, 1 or 0 */
    bool is_test;
} Term;

static Term read_disjunction(Parser *parser);
static Term read_sum(Parser *parser);

static Term number_of(double number) {
    return (Term){.number = isfinite(number) ? number : NAN};
}

static Term test_of(bool is_true) {
    return (Term){.number = is_true, .is_test = true};
}

static bool truth_of(Parser *parser, Term term) {
    return term.is_test ? term.number > 0 : lexer_fail(parser->lexer, "a comparison such as >= 4");
}

static Term read_until(Parser *parser, Term (*read)(Parser *), const char *end) {
    const Term term = read(parser);
    lexer_expect(parser->lexer, end);
    return term;
}

static Term read_extreme(Parser *parser, bool is_least) {
    lexer_expect(parser->lexer, "(");
    const double first = read_until(parser, read_sum, ",").number;
    const double second = read_until(parser, read_sum, ")").number;
    return number_of(isnan(first) || (first < second) == is_least ? first + 0 * second : second);
}

static Term read_factor(Parser *parser) {
    Lexer *lexer = parser->lexer;
    if (lexer_take(lexer, "- − –"))
        return number_of(-read_factor(parser).number);
    if (lexer_take(lexer, "a"))
        return number_of(parser->a);
    if (lexer_take(lexer, "b"))
        return number_of(parser->b);
    if (lexer_take(lexer, "("))
        return read_until(parser, read_disjunction, ")");
    if (lexer_take(lexer, "|"))
        return number_of(fabs(read_until(parser, read_sum, "|").number));
    if (lexer_take(lexer, "abs") && lexer_expect(lexer, "("))
        return number_of(fabs(read_until(parser, read_sum, ")").number));
    const bool is_least = lexer_take(lexer, "min");
    if (is_least || lexer_take(lexer, "max"))
        return read_extreme(parser, is_least);
    if (!lexer_sees_digit(lexer))
        lexer_fail(lexer, "a, b, a number or a bracket");
    /* "2a" is one factor, as in algebra. */
    const double number = lexer_number(lexer);
    return number_of(number * (lexer_take(lexer, "a")   ? parser->a
                               : lexer_take(lexer, "b") ? parser->b
                                                        : 1));
}

static double remainder_of(double dividend, double divisor) {
    return dividend - divisor * floor(dividend / divisor);
}

static Term read_product(Parser *parser) {
    Lexer *lexer = parser->lexer;
    for (Term term = read_factor(parser);;) {
        if (lexer_take(lexer, "* × ·"))
            term = number_of(term.number * read_factor(parser).number);
        else if (lexer_take(lexer, "/ ÷"))
            term = number_of(term.number / read_factor(parser).number);
        else if (lexer_take(lexer, "div"))
            term = number_of(floor(term.number / read_factor(parser).number));
        else if (lexer_take(lexer, "mod %"))
            term = number_of(remainder_of(term.number, read_factor(parser).number));
        else
            return term;
    }
}

static Term read_sum(Parser *parser) {
    for (Term term = read_product(parser);;) {
        if (lexer_take(parser->lexer, "+"))
            term = number_of(term.number + read_product(parser).number);
        else if (lexer_take(parser->lexer, "- − –"))
            term = number_of(term.number - read_product(parser).number);
        else
            return term;
    }
}

/* Thirds are rounded, so numbers that are very near count as equal. */
static bool compares(Comparator comparator, double left, double right) {
    const double tolerance = 1e-9;
    const double excess = left - right;
    return !isnan(excess) &&
           comparator_holds(comparator, (excess > tolerance) - (excess < -tolerance));
}

/* "1 < a < b" says both. */
static Term read_comparison(Parser *parser) {
    if (lexer_take(parser->lexer, "not"))
        return test_of(!truth_of(parser, read_comparison(parser)));
    Term left = read_sum(parser);
    Term result = left;
    bool all_hold = true;
    for (Comparator comparator; lexer_take_comparator(parser->lexer, &comparator);) {
        const Term right = read_sum(parser);
        all_hold = all_hold && compares(comparator, left.number, right.number);
        result = test_of(all_hold);
        left = right;
    }
    return result;
}

static Term read_conjunction(Parser *parser) {
    Term term = read_comparison(parser);
    while (term.is_test && lexer_take(parser->lexer, "and &&"))
        term = test_of(truth_of(parser, read_comparison(parser)) && term.number > 0);
    return term;
}

static Term read_disjunction(Parser *parser) {
    Term term = read_conjunction(parser);
    while (term.is_test && lexer_take(parser->lexer, "or ||"))
        term = test_of(truth_of(parser, read_conjunction(parser)) || term.number > 0);
    return term;
}

bool formula_holds(Lexer *lexer, int a, int b) {
    Parser parser = {.lexer = lexer, .a = a, .b = b};
    lexer->next = lexer->text;
    const bool is_true = truth_of(&parser, read_disjunction(&parser));
    return lexer_end(lexer, "'and', 'or' or the end") && is_true;
}
