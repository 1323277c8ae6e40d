/* A network's constraints, grouped into what a person would take in at once: a whole clue, a rule
 * on one pair of cells, or the total of some units. */
#ifndef TECHNIQUES_CONDITIONS_H
#define TECHNIQUES_CONDITIONS_H

#include "base/tuning.h"
#include "propagate/revise.h"
#include "result/told.h"

typedef enum {
    CONDITION_PREMISE, /* a given or other marks on one cell, which need no step of their own */
    CONDITION_CLUE,
    CONDITION_RULE,
    CONDITION_TOTAL,
} ConditionKind;

/* What a condition makes of the candidates that it last saw. */
typedef struct {
    Candidates *seen; /* for each of its cells */
    Candidates *kept;
    bool known;
    bool met;
    Candidates required; /* these values must occur in its cells */
    int fit_count;       /* the sets of values that can fill it, if it goes by sets */
    Candidates fits[MAX_FITS];
} Revision;

typedef struct {
    ConditionKind kind;
    bool active;
    const Constraint *constraints;
    int constraint_count;
    Span cells;
    const int *clues; /* what it rests on */
    int clue_count;
    Rule rule;
    int unit; /* of a joint that has one clue */
    Revision revision;
    Candidates *combined; /* for each cell, what its fillings use; then what they were sought in */
} Condition;

/* The cells that must differ from one cell by a rule, such as one of chess moves. */
typedef struct {
    Cell cells[MAX_RIVALS];
    int count;
} Rivals;

typedef struct {
    const Layout *layout;
    Condition *items; /* the premises come first */
    int count;
    int premise_count;
    Condition *joints; /* a clue with a unit that it crosses, or with another clue */
    int joint_count;
    Rivals *rivals; /* for each cell */
    Candidates *scratch;
    Marks outsiders; /* scratch too */
    Reviser reviser;
    uint64_t work;
} Conditions;

/* All start active. Check the arena for failure. */
Conditions conditions_new(const Network *lowered, Arena *arena);

/* The result lasts until the condition is next revised. */
const Revision *condition_revise(Conditions *conditions, Condition *condition,
                                 const Candidates *cells);

#endif
