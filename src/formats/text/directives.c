#include "formats/text/directives.h"

#include "formats/common/alphabet.h"
#include "formats/grids/row.h"

static Token argument(Directive directive) {
    return token_trim((Token){directive.rest, (int)strcspn(directive.rest, "#")}, " \t");
}

static bool fail_argument(const Input *input, Directive directive, const char *expected,
                          cluecore_error **error) {
    const Token found = argument(directive);
    return input_fail(input, found.text, error, "found %s after %s, expected %s",
                      found.length ? input_quote(input, found).text : "nothing",
                      input_quote(input, directive.word).text, expected);
}

/* "2x3", or one number for both. */
static void read_sides(Token token, int *height, int *width) {
    int split = 0;
    while (split < token.length && to_lower(token.text[split]) != 'x')
        split++;
    *height = *width = token_number(token_trim((Token){token.text, split}, " "));
    if (split < token.length)
        *width =
            token_number(token_trim(token_between(token.text + split + 1, token_end(token)), " "));
}

static bool state_size(Input *input, const Puzzle *puzzle, Directive directive, int size,
                       cluecore_error **error) {
    const int known = puzzle ? puzzle->value_count : input->record.size;
    if (known && known != size)
        return input_fail(input, argument(directive).text, error,
                          "this line is for a grid of size %d, expected %d", size, known);
    input->record.size = size;
    return true;
}

static bool set_size(Input *input, const Puzzle *puzzle, Directive directive,
                     cluecore_error **error) {
    int height = 0;
    int width = 0;
    read_sides(argument(directive), &height, &width);
    if (height != width || height < CLUECORE_MIN_SIZE || height > MAX_VALUES)
        return fail_argument(input, directive, "a number from 4 to 64", error);
    return state_size(input, puzzle, directive, height, error);
}

static bool set_box(Input *input, const Puzzle *puzzle, Directive directive,
                    cluecore_error **error) {
    int height = 0;
    int width = 0;
    read_sides(argument(directive), &height, &width);
    if (height < 2 || width < 2 || height > MAX_VALUES / width)
        return fail_argument(input, directive, "a height and width such as 2x3", error);
    input->record.box_height = height;
    input->record.box_width = width;
    return state_size(input, puzzle, directive, height * width, error);
}

static bool set_symbols(Input *input, const Puzzle *puzzle, Directive directive,
                        cluecore_error **error) {
    const Token given = argument(directive);
    if (puzzle)
        return input_fail(input, directive.word.text, error,
                          "the symbols are below the grid, expected them above it");
    if (given.length < CLUECORE_MIN_SIZE || given.length > MAX_VALUES)
        return fail_argument(input, directive, "4 to 64 characters", error);
    char symbols[MAX_VALUES + 1] = "";
    memcpy(symbols, given.text, (size_t)given.length);
    const char *problem = alphabet_problem(symbols);
    if (problem)
        return input_fail(input, given.text, error, "the symbols %s", problem);
    if (!input->settings.symbols[0])
        input_set_symbols(input, symbols);
    return state_size(input, puzzle, directive, given.length, error);
}

static bool fail_rule(const Input *input, Token word, cluecore_error **error) {
    Text known = {0};
    for (Rule rule = 0; rule < rule_count; rule++)
        text_printf(&known, "%s, ", rule_at(rule)->word);
    if (known.failed)
        error_no_memory(error);
    input_fail(input, word.text, error,
               "unknown rule %s, expected %sdiagonal or latin; prose goes after 'ruleset'",
               input_quote(input, word).text, text_view(&known));
    text_free(&known);
    return false;
}

static bool add_rules(Input *input, Directive directive, cluecore_error **error) {
    const char *cursor = directive.rest;
    if (!argument(directive).length)
        return fail_argument(input, directive, "a rule such as antiknight", error);
    for (Token word; (word = token_next(&cursor, " \t,")).length && word.text[0] != '#';) {
        if (token_is(word, "latin"))
            input->record.latin = true;
        else if (!rules_any(keyword_rules(word)))
            return fail_rule(input, word, error);
        input->record.rules = rules_union(input->record.rules, keyword_rules(word));
    }
    return true;
}

/* Adds the rest of the line as written, where \\ is a backslash and \xNN an ASCII or control
 * character. */
static void add_prose(const Line *line, const char *rest, Text *text) {
    const Token prose = token_trim(token_of(line_original(line, rest)), " \t");
    for (const char *next = prose.text; next < token_end(prose); next++) {
        const int code = next[0] == '\\' && next[1] == 'x' ? hex_pair(next + 2) : -1;
        const bool escape = code > 0 && code < 0xa0;
        if (escape && code >= 0x80)
            text_add(text, "\xc2");
        text_add_char(text, (char)(escape ? code : *next));
        next += escape ? 3 : next[0] == '\\' && next[1] == '\\';
    }
}

static bool set_prose(Input *input, Directive directive) {
    Text *text = directive.keyword == KEYWORD_TITLE    ? &input->title
                 : directive.keyword == KEYWORD_AUTHOR ? &input->author
                                                       : &input->ruleset;
    if (directive.keyword != KEYWORD_RULESET)
        text->length = 0;
    else if (input->record.keywords & 1U << KEYWORD_RULESET)
        text_add_char(text, '\n');
    add_prose(input_line(input, 0), directive.rest, text);
    return true;
}

static bool apply_line(Input *input, Puzzle *puzzle, Directive directive, cluecore_error **error) {
    switch (directive.keyword) {
    case KEYWORD_SIZE:
        return set_size(input, puzzle, directive, error);
    case KEYWORD_SYMBOLS:
        return set_symbols(input, puzzle, directive, error);
    case KEYWORD_BOX:
        return set_box(input, puzzle, directive, error);
    case KEYWORD_RULES:
        return add_rules(input, directive, error);
    case KEYWORD_CLUE:
        return directive_add_clues(input, puzzle, directive, error);
    default:
        return set_prose(input, directive);
    }
}

bool directive_apply(Input *input, Puzzle *puzzle, cluecore_error **error) {
    const Directive directive = directive_of(input_line(input, 0));
    bool applied = false;
    if (directive.keyword == KEYWORD_REGIONS) {
        applied = directive_set_regions(input, puzzle, directive.rest, error);
    } else if (directive.keyword == KEYWORD_SOLUTION) {
        applied = directive_set_solution(input, puzzle, directive.rest, error);
    } else {
        applied = apply_line(input, puzzle, directive, error);
        lines_drop(&input->lines, 1);
    }
    input->record.keywords |= 1U << directive.keyword;
    return applied;
}

void directive_skip(Input *input) {
    const Directive directive = directive_of(input_line(input, 0));
    int lines = 1;
    if (directive.keyword == KEYWORD_REGIONS || directive.keyword == KEYWORD_SOLUTION)
        directive_cut_grid(input, input->record.size, directive.rest, &lines);
    input->record.keywords |= 1U << directive.keyword;
    lines_drop(&input->lines, lines);
}

bool directive_fail_unknown(const Input *input, const Line *line, cluecore_error **error) {
    const char *cursor = line->plain;
    const Token word = token_next(&cursor, " \t");
    const char *near = keyword_near(token_trim(word, ":"));
    if (near)
        return input_fail(input, word.text, error, "unknown directive %s: did you mean '%s'?",
                          input_quote(input, word).text, near);
    return input_fail(input, word.text, error,
                      "unknown directive %s, expected a rule, a clue, or # before a comment",
                      input_quote(input, word).text);
}
