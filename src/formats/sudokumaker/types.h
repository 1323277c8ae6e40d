/* Sudoku Maker's types of constraint: how each lays out its clues, and what they are to us. */
#ifndef FORMATS_SUDOKUMAKER_TYPES_H
#define FORMATS_SUDOKUMAKER_TYPES_H

#include "puzzle/puzzle.h"

#include <jansson.h>

/* The types that need more than their row of the table says. */
enum {
    TYPE_GIVENS = 0,
    TYPE_REGIONS = 1,
    TYPE_FALLING_DIAGONAL = 10,
    TYPE_RISING_DIAGONAL = 11,
    TYPE_DISJOINT = 14,
    TYPE_NONCONSECUTIVE = 15,
    TYPE_GLOBAL_ENTROPY = 16,
    TYPE_MAXIMUM = 102,
    TYPE_MINIMUM = 103,
    TYPE_DIFFERENCE = 200,
    TYPE_RATIO = 201,
    TYPE_XV = 202,
    TYPE_THERMOMETER = 300,
    TYPE_LOOK_AND_SAY = 304,
    TYPE_DIFFERENT = 305,
    TYPE_RENBAN = 400,
    TYPE_WHISPERS = 401,
    TYPE_REGION_SUM = 404,
    TYPE_ENTROPY_LINE = 406,
    TYPE_LOCKOUT = 407,
    TYPE_DOUBLE_ARROW = 409,
    TYPE_LITTLE_KILLER = 500,
    TYPE_SANDWICH = 501,
    TYPE_SKYSCRAPER = 503,
    TYPE_ROWS_AND_COLUMNS = 2003,
};

typedef enum {
    FORM_GRID, /* read with the grid itself */
    FORM_REGIONS,
    FORM_RULE,
    FORM_SQUARES, /* groups of digits, in each 2x2 square */
    FORM_SET,     /* its list of cells is one clue */

    /* Each item of its list is a clue. */
    FORM_CELLS,
    FORM_EDGES,
    FORM_CORNERS,
    FORM_CAGES,
    FORM_CLONES,
    FORM_LINES,
    FORM_ARROWS,
    FORM_OUTSIDE,

    FORM_JOINED_LINES, /* lines that share a cell are one clue */
    FORM_SCRIPT,
    FORM_DRAWINGS,
    FORM_FOG,
} MakerForm;

typedef struct {
    int number;
    MakerForm form;
    const char *label;
    const char *list; /* the key of its items */
    const char *word; /* of its kind of clue */
    const char *rule; /* the word of its rule, or of its negative rule */
} MakerType;

/* The kinds that have no type to themselves. */
typedef enum {
    KIND_SLOW_THERMOMETER,
    KIND_ENTROPIC,
    KIND_MODULAR,
    KIND_DIVERSE,
    KIND_EQUAL_SUM,
    KIND_DIFFERENT,
    KIND_CAGE,
    KIND_CONTAINS,
    KIND_GREATER,
    KIND_THERMOMETER,
    KIND_PAIR,
    KIND_AUTOMATON,
    KIND_OR,
    KIND_AND,
} MakerKind;

const ClueKind *maker_kind(MakerKind kind);

/* The rule that asks each 2x2 square for what a line of this kind has. Empty if there is none. */
RuleSet maker_square_rule(const ClueKind *line);

/* These give NULL if the table has no such row. */
const MakerType *maker_type_at(size_t index);
const MakerType *maker_type_find(int number);
const MakerType *maker_type_of(const json_t *constraint);
const MakerType *maker_type_for(const Clue *clue);

/* Whether a constraint of the type can stand for the rule. */
bool maker_type_states(const MakerType *type, Rule rule);

/* Whether the editor's own solver uses a constraint. */
bool constraint_is_active(const json_t *constraint);

/* Whether it is active, and has this type. */
bool constraint_is(const json_t *constraint, int number);

/* The object with the cells and the constraints, or NULL. */
json_t *maker_body(const json_t *root);

#endif
