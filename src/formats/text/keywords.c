#include "formats/text/keywords.h"

enum { LONGEST_WORD = 24 };

static const char *const keywords[KEYWORD_CLUE] = {
    [KEYWORD_SIZE] = "size",           [KEYWORD_SYMBOLS] = "symbols", [KEYWORD_BOX] = "box",
    [KEYWORD_TITLE] = "title",         [KEYWORD_AUTHOR] = "author",   [KEYWORD_RULESET] = "ruleset",
    [KEYWORD_RULES] = "rules",         [KEYWORD_REGIONS] = "regions", [KEYWORD_REGION] = "region",
    [KEYWORD_SOLUTION] = "solution",   [KEYWORD_VALUES] = "values",   [KEYWORD_GRIDS] = "grids",
    [KEYWORD_VARIABLES] = "variables",
};

typedef struct {
    char text[LONGEST_WORD + 1];
} Word;

/* In lower case and without inner hyphens, or "" if it is too long to be a keyword. */
static Word plain_word(Token token) {
    Word word = {""};
    for (int i = 0, length = 0; i < token.length && token.length <= LONGEST_WORD; i++)
        if (!is_one_of(token.text[i], "-_") || i == 0 || i + 1 == token.length)
            word.text[length++] = to_lower(token.text[i]);
    return word;
}

const ClueKind *keyword_kind(Token word) {
    return clue_kind_find(plain_word(word).text);
}

RuleSet keyword_rules(Token word) {
    const Word plain = plain_word(word);
    for (Rule rule = 0; rule < rule_count; rule++)
        if (strcmp(plain.text, plain_word(token_of(rule_at(rule)->word)).text) == 0)
            return rules_of(rule);
    return rules_parse(plain.text);
}

static bool is_rule(Token word) {
    return rules_any(keyword_rules(word)) || token_is(word, "latin");
}

static bool names_a_cell(const Line *line) {
    const char *cursor = line->plain;
    int row = 0;
    int column = 0;
    for (Token word; (word = token_next(&cursor, " \t,;/=-(){}")).length && word.text[0] != '#';)
        if (token_cell(word, &row, &column))
            return true;
    return false;
}

/* Such as the rest of the title "modular madness". */
static bool is_only_words(const char *rest) {
    return strpbrk(rest, "abcdefghijklmnopqrstuvwxyz") && !strpbrk(rest, "0123456789$\"{");
}

static bool lists_only_rules(const char *cursor) {
    for (Token word; (word = token_next(&cursor, " \t,")).length && word.text[0] != '#';)
        if (!is_rule(word))
            return false;
    return true;
}

/* "0-8", or what was meant as such a range. */
static bool is_range(Token words) {
    return words.length && is_digit(*words.text) &&
           (int)strspn(words.text, "0123456789-. to") >= words.length && token_number(words) < 0;
}

Token directive_argument(Directive directive) {
    return token_trim((Token){directive.rest, (int)strcspn(directive.rest, "#")}, " \t");
}

/* A title may well start with "Arrow" or "Box", so a capital needs more to make a directive. */
static bool is_meant(const Line *line, Directive directive) {
    const char *cursor = directive.rest;
    const Token next = token_next(&cursor, " \t,");
    /* These two are common in titles, in either case. */
    if (directive.keyword == KEYWORD_GRIDS)
        return names_a_cell(line);
    if (directive.keyword == KEYWORD_REGION)
        return is_digit(*next.text) && is_lower(*directive.word.text) && names_a_cell(line);
    if (directive.keyword == KEYWORD_VALUES)
        return is_range(directive_argument(directive)) ||
               (is_lower(directive.word.text[0]) && !token_next(&cursor, " \t,").length);
    if (directive.keyword == KEYWORD_CLUE && directive.kind->shape == SHAPE_MEMBERS)
        return *next.text == '{' || names_a_cell(line);
    if (is_lower(directive.word.text[0]))
        return directive.keyword != KEYWORD_CLUE || !is_only_words(directive.rest);
    switch (directive.keyword) {
    case KEYWORD_VARIABLES:
        return next.length && !is_lower(next.text[next.length - 1]);
    case KEYWORD_CLUE:
        return names_a_cell(line) || strchr(directive.rest, '$');
    case KEYWORD_RULES:
        return directive.rest != directive.word.text || lists_only_rules(directive.rest);
    case KEYWORD_REGIONS:
    case KEYWORD_SOLUTION:
        return !next.length || next.length >= 16;
    case KEYWORD_SIZE:
    case KEYWORD_BOX:
        return is_digit(next.text[0]) && !token_next(&cursor, " \t,").length;
    default:
        return *token_end(directive.word) == ':';
    }
}

Directive directive_of(const Line *line) {
    Directive directive = {.keyword = KEYWORD_NONE};
    if (!line || !is_letter(*line_start(line)))
        return directive;
    directive.rest = line->plain;
    directive.word = token_next(&directive.rest, " \t:{");
    directive.rest += *directive.rest == ':';
    for (Keyword keyword = 0; keyword < KEYWORD_CLUE; keyword++)
        if (token_is(directive.word, keywords[keyword]))
            directive.keyword = keyword;
    directive.kind = keyword_kind(directive.word);
    if (directive.kind)
        directive.keyword = KEYWORD_CLUE;
    if (is_rule((Token){directive.word.text, (int)strcspn(directive.word.text, " \t,")})) {
        directive.keyword = KEYWORD_RULES;
        directive.rest = directive.word.text;
    }
    if (directive.keyword != KEYWORD_NONE && !is_meant(line, directive))
        directive.keyword = KEYWORD_NONE;
    return directive;
}

/* Whether `edits` insertions, deletions, changes or swaps can turn one string into the other. */
static bool within_edits(const char *a, const char *b, int edits) {
    for (; *a && *a == *b; a++)
        b++;
    if (!edits || (!*a && !*b))
        return *a == *b;
    return (*a && within_edits(a + 1, b, edits - 1)) || (*b && within_edits(a, b + 1, edits - 1)) ||
           (*a && *b && within_edits(a + 1, b + 1, edits - 1)) ||
           (*a && *b && a[0] == b[1] && a[1] == b[0] && within_edits(a + 2, b + 2, edits - 1));
}

static bool is_near(const Word *word, const char *keyword) {
    return within_edits(word->text, keyword, strlen(keyword) >= 7 ? 2 : 1);
}

static const char *rule_near(const Word *word) {
    if (is_near(word, "diagonal"))
        return "diagonal";
    for (Rule rule = 0; rule < rule_count; rule++)
        if (is_near(word, rule_at(rule)->word))
            return rule_at(rule)->word;
    return is_near(word, "latin") ? "latin" : NULL;
}

const char *keyword_near(Token word) {
    const Word plain = plain_word(word);
    for (Keyword keyword = 0; keyword < KEYWORD_CLUE; keyword++)
        if (keyword != KEYWORD_REGION && is_near(&plain, keywords[keyword]))
            return keywords[keyword];
    for (size_t i = 0; clue_kind_at(i); i++)
        if (is_near(&plain, clue_kind_at(i)->word) && strlen(plain.text) > 2 &&
            clue_kind_at(i)->shape != SHAPE_MEMBERS)
            return clue_kind_at(i)->word;
    return rule_near(&plain);
}

bool line_is_misspelt(const Line *line) {
    const char *cursor = line->plain;
    const Token first = token_next(&cursor, " \t:");
    const Token second = token_next(&cursor, " \t:,");
    if (names_a_cell(line))
        return true;
    const char *near = keyword_near(first);
    if (near == keywords[KEYWORD_VALUES] || near == keywords[KEYWORD_GRIDS])
        return near == keywords[KEYWORD_VALUES] && is_range(second);
    if (near && clue_kind_find(near) && is_only_words(token_end(first)))
        return false;
    if (is_lower(first.text[0]))
        return near || keyword_near(token_between(first.text, token_end(second)));
    const Word plain = plain_word(first);
    return (!second.length && rule_near(&plain)) || (near && is_rule(second));
}
