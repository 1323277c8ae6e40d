/* The rules that a puzzle may have beyond its rows, columns and regions. Each is a RuleKind in
 * rules/, which adds units, binds pairs of cells, or says something of the whole grid. */
#ifndef PUZZLE_RULES_H
#define PUZZLE_RULES_H

#include "base/rule_set.h"
#include "puzzle/candidates.h"

typedef struct cluecore_puzzle Puzzle;
typedef struct Network Network;

enum { NO_UNIT = -1 };

/* How much of the numbers in its cells a rule or clue depends on, the most first. */
typedef enum { READS_NUMBERS, READS_DIFFERENCES, READS_IDENTITY } Reading;

/* How pictures show a rule's units. A rule that they do not show is named below the grid. */
typedef enum { UNITS_UNDRAWN, UNITS_AS_LINES, UNITS_AS_SHADING } UnitLook;

/* As with clues, the validator goes by the definition, and the encoders by a second statement. */
typedef struct RuleKind {
    const char *word;       /* in options and the text form: "diagonal+" */
    const char *group_word; /* optional; it stands for all the rules that have it: "diagonal" */
    const char *phrase;     /* in sentences: "the rising diagonal" */
    const char *meaning;    /* in a picture's key */
    const char *cues; /* optional: "knight|horse", other words that prose may start its name with */
    bool is_common;   /* most setters know it, so it may be missing though nothing names it */
    Reading reading;
    /* Optional: fails if the puzzle's geometry or regions cannot have the rule. */
    bool (*fits)(const Puzzle *puzzle, cluecore_error **error);

    /* A rule that adds units to each grid. */
    const char *unit_noun; /* NULL if a grid has only one, which `phrase` then names */
    char unit_letter;      /* for formats with short names */
    UnitLook look;
    bool follows_regions; /* its units are made from the regions, and are listed next to them */
    /* The definition: the unit of a row and column within a grid, from 0, or NO_UNIT. */
    int (*unit_at)(const Puzzle *puzzle, int grid, int row, int column);
    /* Writes a unit's cells, rising, and returns their number, which is 0 past the last unit. */
    int (*unit_cells)(const Puzzle *puzzle, int grid, int index, Cell *cells);

    /* A rule that binds pairs of cells. */
    int reach;                      /* the most rows or columns between two such cells */
    bool is_negative;               /* a clue on a pair may exempt it; see ClueKind.negative_rule */
    bool follows_values;            /* what it forbids depends on the values of those clues */
    const struct RuleKind *part_of; /* optional: a wider negative rule, with the same exemptions */
    /* The definition, for the numbers in two cells that lie so many rows and columns apart. */
    bool (*forbids)(const Puzzle *puzzle, int rows, int columns, int a, int b);

    /* Any other rule. The definition, on a full grid: a cell at which it is broken, or NO_CELL. */
    int (*broken_at)(const Puzzle *puzzle, const Value *grid);
    bool allows_ties; /* it binds nothing, but loosens the clues that give ranks */

    /* States a rule that has `forbids` or `broken_at`. */
    void (*lower)(Network *network);
} RuleKind;

/* The table of rules. */
extern const int rule_count;
const RuleKind *rule_at(Rule rule);
Rule rule_of(const RuleKind *kind);

static inline const RuleKind *rule_whole(const RuleKind *rule) {
    return rule->part_of ? rule->part_of : rule;
}

/* The rules that a word stands for ("diagonal" is two), or none if it is unknown. */
RuleSet rules_parse(const char *word);

/* The word of one of `rules`, or NULL past the last. */
const char *rules_word(RuleSet rules, size_t index);

/* The negative rules among `rules`. */
RuleSet rules_negative(RuleSet rules);

/* A unit is a group of cells that all differ. If it has as many as there are values, it is full,
 * and holds each value. */
typedef enum { UNIT_ROW, UNIT_COLUMN, UNIT_REGION, UNIT_OF_RULE } UnitKind;

typedef struct {
    UnitKind kind;
    int index; /* within its kind and grid, from 0 */
    int grid;  /* 0 for a jigsaw region, which belongs to the whole canvas */
    Rule rule; /* for UNIT_OF_RULE, otherwise 0 */
} UnitName;

/* Whether they differ in their index at most. */
static inline bool units_are_alike(UnitName a, UnitName b) {
    return a.kind == b.kind && a.grid == b.grid && a.rule == b.rule;
}

#endif
