/* A clue is anything that a setter could have got wrong. Each kind is a ClueKind in clues/, which
 * says all that other code may know of it. */
#ifndef PUZZLE_CLUE_H
#define PUZZLE_CLUE_H

#include "base/arena.h"
#include "base/error.h"
#include "puzzle/look.h"
#include "puzzle/rules.h"

enum { NO_VALUE = -1, MAX_CLUE_VALUE = 1000000, MAX_CLUE_CELLS = MAX_CELLS, MAX_NESTING = 16 };

typedef struct cluecore_clue Clue;
typedef struct ClueKind ClueKind;

/* How a kind lays out its cells. Readers, writers and pictures go by this. */
typedef enum {
    SHAPE_CELL,     /* one cell */
    SHAPE_PAIR,     /* two different cells */
    SHAPE_SET,      /* one or more different cells */
    SHAPE_LINES,    /* each part is a line, which may visit a cell twice */
    SHAPE_ARROW,    /* part 0 is the bulb; each other is a line whose first cell is not summed */
    SHAPE_CLONE,    /* two parts of equal length */
    SHAPE_OUTSIDE,  /* a whole row or column of one grid, starting next to the clue */
    SHAPE_DIAGONAL, /* cells along a diagonal, starting next to the clue */
    SHAPE_MEMBERS,  /* other clues; its cells are all of theirs, rising */
} ClueShape;

/* Which other orders of a clue's cells mean the same. */
typedef enum {
    ORDER_FIXED,
    ORDER_REVERSIBLE, /* each part may run the other way */
    ORDER_ANY,
} CellOrder;

typedef enum {
    VALUE_NEVER,
    VALUE_OPTIONAL, /* without one, the kind's usual number applies or the number does not bind */
    VALUE_REQUIRED,
} ValueUse;

/* Which of the grid's values a clue lists after its cells. */
typedef enum {
    LIST_NONE,
    LIST_CANDIDATES, /* in `allowed`: those that its one cell may hold */
    LIST_VALUES,     /* in `listed` */
    LIST_TUPLES,     /* in `listed`: one for each cell, over and over */
} ValueList;

/* The numbers from `lowest` to `highest`. */
typedef struct {
    int lowest;
    int highest;
} Range;

/* A number that is written as a letter. */
typedef struct {
    int number;
    const char *letter;  /* "X" */
    const char *article; /* "an" */
} NumberName;

/* Takes a clue that a setter could have meant, and copies what it keeps. The wording is static, and
 * tells the fix with the old clue's name in place of {old}: "reverse {old}". */
typedef struct {
    void (*take)(void *context, const Clue *neighbour, const char *wording);
    void *context;
} NeighbourSink;

/* What a setter writes in quotes to state a rule of their own: a formula, a pattern, a machine. A
 * puzzle compiles each text once, and all its clues that have that text share the result. */
typedef struct Definition {
    const char *text;
    const void *compiled; /* by ClueKind.compile; a reader leaves this and the rest to the puzzle */
    const ClueKind *kind;
    const struct Definition *next;
    int64_t steps;     /* spent on reading texts over again, for this one and all that follow it */
    size_t loose_size; /* of `compiled`, if this is a neighbour's and no puzzle holds it; else 0 */
} Definition;

struct ClueKind {
    /* Its words. */
    const char *key;        /* in JSON: "killercage" */
    const char *word;       /* in the text form: "cage" */
    const char *noun;       /* in sentences, after its number: "cage" */
    const char *usual_noun; /* optional: in place of both, with the usual number: "white dot" */
    bool is_named_without_number;
    const NumberName *number_names; /* optional; ends at a zeroed one */
    const char *meaning;            /* in a picture's key; NULL to stay out of it */
    Look look;

    /* Its form. */
    ClueShape shape;
    CellOrder order;
    ValueUse value_use;
    ValueList list;
    bool has_digit_pairs; /* its number is read two digits at a time, so 5 is written 05 */
    bool is_given;        /* its value is that of its cell, and no number */
    bool covers_grid;     /* a clue that states no cells has all of the grid's */
    bool finds_regions;   /* it divides the grid, by the region_variables() that it brings */
    bool reads_regions;   /* it needs those variables; its own cells are the grid's */

    /* What follows from it. */
    Reading reading;
    bool states_sum;    /* its number, if it has one, is the sum of its cells */
    bool is_distinct;   /* it says nothing but that, and that its cells differ */
    bool tiles;         /* setters often cover the whole grid with this kind */
    bool shapes_others; /* erasing one can change what the rules or other clues mean */
    /* The rule that forbids its relation where it is not marked, and one more from which it
     * exempts its pair. Both are optional. */
    const RuleKind *negative_rule;
    const RuleKind *also_exempts_from;

    /* Its neighbours: the clues that a setter could have meant. Most follow from its form: other
     * cells from its shape and order, other numbers from `numbers_to_try`, and look-alikes, which
     * are the kinds of the same shape that the puzzle uses or names, or that are common. */
    bool is_common; /* most setters know it, so it is tried even where a puzzle has none */
    /* Optional: lists any that do not follow so. Each is checked before it is tried. */
    void (*neighbours)(const Puzzle *puzzle, const Clue *clue, NeighbourSink sink);

    /* Optional: the number of a clue that states none. */
    int (*usual_number)(const Puzzle *puzzle);
    /* For a kind that has a definition: makes what `holds` and `lower` work from, out of the text
     * and the puzzle's values alone, and adds to `steps`. Returns NULL after setting the error. */
    const void *(*compile)(const Puzzle *puzzle, Definition *definition, Arena *arena,
                           cluecore_error **error);
    const char *example; /* a definition that suits any values, for messages and tests */
    /* Optional: tidies the clue, and returns what is wrong with it or NULL. */
    const char *(*complete)(const Puzzle *puzzle, Clue *clue);
    /* Optional: the numbers that a repair may try in place of the clue's own. */
    Range (*numbers_to_try)(const Puzzle *puzzle, const Clue *clue);
    /* The definition, on a full grid. The validator relies on this and the encoders never do. */
    bool (*holds)(const Puzzle *puzzle, const Clue *clue, const Value *grid);
    /* States the clue as constraints. */
    void (*lower)(Network *network, const Clue *clue);
};

struct cluecore_clue {
    const ClueKind *kind;
    int value; /* a given's value or the clue's number, or NO_VALUE */
    int cell_count;
    const Cell *cells;
    int part_count; /* lines, arrows and clones; otherwise 0 */
    int listed_count;
    const int *part_lengths; /* these add up to cell_count */
    const Value *listed;
    Candidates allowed;
    int8_t row_step; /* the direction in which an outside or diagonal clue looks */
    int8_t column_step;
    int member_count;
    const Clue *members;
    const Definition *definition; /* NULL unless the kind has `compile` */
    const char *name;             /* the setter's own, in UTF-8, or NULL */
};

/* The table of kinds: NULL past the last, or for a key or word that is not in it. */
const ClueKind *clue_kind_at(size_t index);
const ClueKind *clue_kind_find(const char *key_or_word);

/* The two clues that any grid can show. They borrow nothing. */
Clue given_clue(int cell, int value);
Clue candidates_clue(int cell, Candidates allowed);

static inline bool clue_is_given(const Clue *clue) {
    return clue->kind->is_given;
}

static inline bool clue_is_candidates(const Clue *clue) {
    return clue->kind->list == LIST_CANDIDATES;
}

static inline bool clue_exempts_from(const Clue *clue, const RuleKind *rule) {
    const RuleKind *whole = rule_whole(rule);
    return clue->kind->negative_rule == whole || clue->kind->also_exempts_from == whole;
}

/* A list that starts with that cell and counts up, and lasts for ever. */
const Cell *cell_alone(int cell);

Span clue_cells(const Clue *clue);
Span clue_part(const Clue *clue, int part);

/* Whether it lists some cell twice. */
bool span_has_repeat(Span span);

/* How a kind writes a number, or NULL if in digits. */
const NumberName *clue_number_name(const ClueKind *kind, int number);

bool clue_has_usual_number(const Puzzle *puzzle, const Clue *clue);

/* A clue that borrows nothing but a puzzle's definition. Check the arena for failure. */
Clue clue_copy(const Clue *clue, Arena *arena);

/* Whether two clues are the same in every field but their names; or but for an order that means
 * nothing. */
bool clue_equal(const Clue *a, const Clue *b);
bool clue_equivalent(const Clue *a, const Clue *b);

#endif
