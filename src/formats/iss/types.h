/* The types of constraint of the Interactive Sudoku Solver (ISS), and what each is here. */
#ifndef FORMATS_ISS_TYPES_H
#define FORMATS_ISS_TYPES_H

#include "formats/common/token.h"
#include "puzzle/puzzle.h"

enum { ISS_MAX_TYPES = 128 };
enum { ISS_MAX_SIDE = 16, ISS_MAX_CELLS = ISS_MAX_SIDE * ISS_MAX_SIDE, ISS_MAX_VARIABLES = 1000 };

/* The variables of ChaosConstruction. */
#define ISS_REGION_GROUP "CC"

/* The relation that keeps the cells of a dot from being consecutive. */
#define ISS_NOT_CONSECUTIVE "|a - b| != 1"

/* The rows of the table that code refers to. The others follow them. */
typedef enum {
    ISS_ALL_DIFFERENT,
    ISS_AND,
    ISS_ANTI_CONSECUTIVE,
    ISS_ARROW,
    ISS_BINARY,
    ISS_BINARY_X,
    ISS_CAGE,
    ISS_CHAOS_ARROW,
    ISS_CHAOS_CONSTRUCTION,
    ISS_CONTAIN_AT_LEAST,
    ISS_DISJOINT_SETS,
    ISS_DOPPELGANGER,
    ISS_END,
    ISS_EQUAL_SUM,
    ISS_GIVEN,
    ISS_JIGSAW,
    ISS_LUNCHBOX,
    ISS_NFA,
    ISS_NO_BOXES,
    ISS_OR,
    ISS_PAIR,
    ISS_PAIR_X,
    ISS_PILL_ARROW,
    ISS_QUAD,
    ISS_REGEX,
    ISS_REGION_SAME_VALUES,
    ISS_REGION_SIZE,
    ISS_REGION_SUM_LINE,
    ISS_RENBAN,
    ISS_REPLICATE,
    ISS_SAME_VALUES,
    ISS_SANDWICH,
    ISS_SHAPE,
    ISS_SKYSCRAPER,
    ISS_SUM,
    ISS_SUM_LINE,
    ISS_VAR,
    ISS_WEIGHTED_SUM,
    ISS_WHISPER,
    ISS_WINDOKU,
} IssName;

/* How the arguments of a type are laid out. */
typedef enum {
    FORM_GEOMETRY,  /* each has its own */
    FORM_RULE,      /* none, or the row's `argument` */
    FORM_COMPOSITE, /* the constraints up to its End */
    FORM_GIVENS,    /* R1C1_5~R1C2_1_2 */
    FORM_CELLS,
    FORM_NUMBERED,  /* a number, then cells */
    FORM_EACH_CELL, /* the row's `argument`, then cells that are a clue each */
    FORM_DOTS,      /* cells, of which each two that share an edge are a clue */
    FORM_ARROW,     /* for a pill its length; the bulb; the line */
    FORM_LISTED,    /* 1_2_2, then cells */
    FORM_COUNTS,    /* digits that are a count and a value in turn, then cells */
    FORM_QUAD,      /* the top left cell, then values */
    FORM_SEGMENTS,  /* cells, with a - between one part and the next */
    FORM_SETS,      /* the number of parts, then cells */
    FORM_BOTH_ENDS, /* a row or column, then the number at either end, which may be empty */
    FORM_ONE_END,   /* a number, then a row or column */
    FORM_DIAGONAL,  /* a number, then the first cell */
    FORM_SUM,       /* 10, or with weights 10_=_2_-1; then cells */
    FORM_RELATION,  /* a packed table, then names and lists of cells */
    FORM_REGEX,     /* a packed pattern, then lists of cells */
    FORM_NFA,       /* a packed automaton, then names and lists of cells */
    FORM_CONNECTED, /* a group of variables or nothing, 1_2, and perhaps a size */
    FORM_CHAOS,     /* none */
    FORM_ARMS,      /* a cell, 0 or 1, then the regions of cells, with a - between arms */
    FORM_HINT,      /* it guides the search of ISS, and binds nothing */
} IssForm;

/* Where ISS takes a type. */
enum {
    NEEDS_TOP_LEVEL = 1 << 0,
    NEEDS_SUDOKU = 1 << 1,
    NEEDS_SQUARE = 1 << 2,
    NEEDS_NINE_VALUES = 1 << 3,
    NEEDS_NO_ZERO = 1 << 4,
};

/* Clues that ISS reads as a type, but then fails on. They are written lowered. */
enum {
    FAILS_ON_REPEAT = 1 << 0, /* a cell twice in a line */
    FAILS_ON_TWO_CELLS = 1 << 1,
    FAILS_ON_ODD_CELLS = 1 << 2,
    FAILS_ON_EXCESS = 1 << 3,     /* more to count than cells */
    FAILS_ON_MANY_CELLS = 1 << 4, /* more than values */
    FAILS_AS_MEMBER = 1 << 5,
};

typedef struct {
    const char *name;
    const char *word;       /* of our kind or rule, or NULL */
    const char *other_word; /* of a second rule that it stands for, or NULL */
    const char *argument;   /* the first one, where that tells rows of one name apart */
    IssForm form;
    int number; /* that of a dot, or the least at the end of a line */
    unsigned needs;
    unsigned fails;
} IssType;

/* NULL past the last. */
const IssType *iss_type(size_t index);

/* The first row of that name which allows the first argument; failing that, of that name; or
 * NULL. */
const IssType *iss_type_named(Token name, Token argument);

/* NULL or none, unless the type stands for such. */
const ClueKind *iss_kind(const IssType *type);
RuleSet iss_rules(const IssType *type);

/* What the type needs of a grid and this one lacks, or NULL. */
const char *iss_unmet_need(const IssType *type, const Puzzle *puzzle);

static inline bool iss_is(const IssType *type, IssName name) {
    return type == iss_type(name);
}

#endif
