/* The keys of f-puzzles: where it keeps each kind of clue and each rule, and how it draws them. */
#ifndef FORMATS_FPUZZLES_KEYS_H
#define FORMATS_FPUZZLES_KEYS_H

#include "formats/common/token.h"
#include "puzzle/names.h"

typedef enum { TWIN_NO_ENDS, TWIN_BULB, TWIN_CIRCLES, TWIN_DIAMONDS } TwinEnds;

/* SudokuPad ignores the later keys, and shows such a clue only through a twin among the drawings.
 * The kind's shape decides which of these fields count. */
typedef struct {
    const char *name; /* under `fromConstraint`; NULL for a kind that needs no twin */
    const char *colour;
    double width;      /* of a line */
    TwinEnds ends;     /* of each line; a bulb is at its start */
    const char *frame; /* a character around an outside number */
} TwinLook;

typedef enum {
    HOME_LIST,  /* an entry of the list under `key` */
    HOME_CELLS, /* one of the `cells` of such an entry; one cage is the twin of them all */
    HOME_VALUE, /* a cell's `value`, with `given` */
    HOME_MARKS, /* a cell's `givenPencilMarks` */
} ClueHome;

typedef struct {
    const ClueKind *kind;
    const char *key;
    TwinLook twin;
    TwinLook eased_twin;    /* optional: for a number that is one below the default */
    const char *old_colour; /* optional: tells the kind of a twin that has no name */
    ClueHome home;
    int fewest_cells;      /* a line with fewer was never finished */
    bool has_fixed_number; /* the format knows only the usual one */
    bool is_parity;        /* a cell's `parity` may name the key */
    bool zero_is_none;     /* the number 0 stands for no number */
    bool holds_notes;      /* its list may hold fog and metadata, as `cage` does */
} KindKey;

/* Where a rule is kept: `key` is true, or lists `item`. */
typedef struct {
    const RuleKind *rule;
    const char *key;
    const char *item;
    const char *twin;     /* as TwinLook.name */
    const char *sentence; /* what the twin adds to SudokuPad's rules */
} RuleKey;

typedef enum {
    KEY_UNKNOWN,
    KEY_PUZZLE,  /* the grid, the texts and the answer key */
    KEY_SETTING, /* of the editor */
    KEY_FOG,
    KEY_DRAWINGS,
    KEY_RULE,
    KEY_NEGATIVES,
    KEY_CLUES,
} KeyUse;

KeyUse key_use(const char *key);

/* "xsum" for "X Sum" */
Name key_spelt_by(Token name);

/* Each of these gives NULL if the table has no such row. */

const KindKey *kind_key_at(size_t index);
const KindKey *kind_key_of(const ClueKind *kind);
const KindKey *kind_key_listed(const char *key);
const KindKey *kind_key_named(Token name); /* by its key or its twin's name */
const KindKey *kind_key_coloured(Token colour);

const RuleKey *rule_key_at(size_t index);
const RuleKey *rule_key_find(const char *key);
const RuleKey *rule_key_listed(Token item);
const RuleKey *rule_key_named(Token twin);

#endif
