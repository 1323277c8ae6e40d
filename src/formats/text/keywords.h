/* The words that open a directive of the text form, and lines that were meant to be one. */
#ifndef FORMATS_TEXT_KEYWORDS_H
#define FORMATS_TEXT_KEYWORDS_H

#include "formats/common/lines.h"
#include "formats/common/token.h"
#include "puzzle/puzzle.h"

typedef enum {
    /* These may stand above the grid. */
    KEYWORD_SIZE,
    KEYWORD_VALUES,
    KEYWORD_GRIDS,
    KEYWORD_SYMBOLS,
    KEYWORD_BOX,
    KEYWORD_TITLE,
    KEYWORD_AUTHOR,
    KEYWORD_RULESET,
    KEYWORD_RULES,
    /* These need the grid. */
    KEYWORD_REGIONS,
    KEYWORD_REGION,
    KEYWORD_SOLUTION,
    KEYWORD_VARIABLES,
    KEYWORD_CLUE,
    KEYWORD_NONE,
} Keyword;

typedef struct {
    Keyword keyword;
    const ClueKind *kind; /* for KEYWORD_CLUE */
    Token word;
    const char *rest; /* what follows the word, or all of a line that lists rules without one */
} Directive;

/* NULL is allowed. */
Directive directive_of(const Line *line);

static inline bool directive_is_heading(Directive directive) {
    return directive.keyword < KEYWORD_REGIONS;
}

/* Whether a puzzle has at most one of these, so that another belongs to the next. */
static inline bool directive_is_geometry(Directive directive) {
    return directive.keyword <= KEYWORD_GRIDS;
}

/* What follows the word, without a comment. */
Token directive_argument(Directive directive);

/* The kind of clue that a word stands for, whatever its case and hyphens, or NULL. */
const ClueKind *keyword_kind(Token word);

/* The rules that a word stands for, whatever its case and hyphens, or 0. */
RuleSet keyword_rules(Token word);

/* The keyword, rule or kind of clue that is a slip or two away from `word`, or NULL. */
const char *keyword_near(Token word);

/* Whether a line that is no directive was surely meant as one. */
bool line_is_misspelt(const Line *line);

#endif
