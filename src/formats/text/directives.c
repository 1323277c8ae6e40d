#include "formats/text/directives.h"

#include "formats/grids/row.h"
#include "formats/text/quoted.h"

bool directive_fail_argument(const Input *input, Directive directive, const char *expected,
                             cluecore_error **error) {
    const Token found = directive_argument(directive);
    return input_fail(input, found.text, error, "found %s after %s, expected %s",
                      found.length ? input_quote(input, found).text : "nothing",
                      input_quote(input, directive.word).text, expected);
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
    if (!directive_argument(directive).length)
        return directive_fail_argument(input, directive, "a rule such as antiknight", error);
    for (Token word; (word = token_next(&cursor, " \t,")).length && word.text[0] != '#';) {
        if (token_is(word, "latin"))
            input->record.latin = true;
        else if (!rules_any(keyword_rules(word)))
            return fail_rule(input, word, error);
        input->record.rules = rules_union(input->record.rules, keyword_rules(word));
    }
    return true;
}

static void add_prose(const Line *line, const char *rest, Text *text) {
    text_add_unescaped(text, token_trim(token_of(line_original(line, rest)), " \t"), false);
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
        return directive_set_size(input, puzzle, directive, error);
    case KEYWORD_VALUES:
        return directive_set_values(input, puzzle, directive, error);
    case KEYWORD_GRIDS:
        return directive_set_grids(input, puzzle, directive, error);
    case KEYWORD_SYMBOLS:
        return directive_set_symbols(input, puzzle, directive, error);
    case KEYWORD_BOX:
        return directive_set_box(input, puzzle, directive, error);
    case KEYWORD_RULES:
        return add_rules(input, directive, error);
    case KEYWORD_VARIABLES:
        return directive_add_variables(input, puzzle, directive, error);
    case KEYWORD_REGION:
        return directive_move_cells(input, puzzle, directive, error);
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
        directive_cut_grid(input, record_has_canvas(&input->record) ? 0 : input->record.size,
                           directive.rest, &lines);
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
