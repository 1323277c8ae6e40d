/* What the analysis finds and the reports show: plain data, all owned by the result's arena. */
#ifndef RESULT_RESULT_H
#define RESULT_RESULT_H

#include "puzzle/edit.h"
#include "puzzle/validate.h"
#include "result/told.h"

#include <cluecore/diagnose.h>

typedef struct {
    const ClueList *items;
    int count;
} ClueLists;

typedef struct {
    const char **items;
    int count;
} Sentences;

/* Why a finding was cut short. */
typedef enum {
    STOP_NONE,
    STOP_EFFORT,
    STOP_TIME_LIMIT,
    STOP_INTERRUPTION,
    STOP_SOLVER, /* it gave up at a limit of its own */
} Stop;

/* Some of what holds for the whole grid, apart from its rows and columns. */
typedef struct {
    RuleSet set;
    bool regions;
} Rules;

typedef struct {
    Rules rules;
    cluecore_verdict verdict; /* of the puzzle without them */
} SuspectRule;

/* All but `grid` are about that grid, and are empty without it. */
typedef struct {
    const Value *grid; /* the key with any typos and blanks mended, or NULL if it cannot be told */
    ClueList broken_clues;
    Rules broken_rules;
    Fault fault; /* where it breaks the first of those rules */
} KeyReview;

/* Each flag is true only when proved. */
typedef struct {
    ClueList clues;
    bool minimal;
    Stop stop; /* if it is not minimal */
    bool minimum;
    int lower_bound; /* no core has fewer clues */
    /* Rules that the clues need for their conflict. With no clues: the rules and units that are
     * impossible by themselves. */
    RuleSet rules;
    const UnitName *units;
    int unit_count;
    bool rules_minimal;
} Core;

/* An amendment that leaves exactly one solution. */
typedef struct cluecore_fix {
    const Puzzle *puzzle;
    Amendment amendment;
    const char *text;
    Sentences removed; /* these two are directives of the text form */
    Sentences added;
    const Value *solution;
    bool intended;     /* it leads to the key just as that came */
    bool fits_key;     /* or to the key once that is corrected */
    bool symmetric;    /* afterwards the givens form a symmetric pattern */
    int step_count;    /* 1 if it undoes one slip */
    const Edit *edits; /* its steps, if it is a repair */
    int edit_count;
} Fix;

typedef struct cluecore_repair {
    const Fix *fix;
} Repair;

/* The parts of a diagnosis, in the order in which they are settled and reported. */
typedef enum {
    MILESTONE_VERDICT,
    MILESTONE_KEY,
    MILESTONE_COUNT,
    MILESTONE_SUSPECTS, /* the clues in every core, or the cells that are not forced */
    MILESTONE_SINGLE_EDITS,
    MILESTONE_RULES,
    MILESTONE_CORE,
    MILESTONE_WHY,
    MILESTONE_ALL,
} Milestone;

/* A list that is not `complete` was cut short by a limit. What it does hold is true. */
typedef struct {
    /* No solution. */
    Core core;
    Sentences why;
    const Told *why_steps; /* one for each sentence */
    bool why_is_chain;     /* else it names the cases that must be told apart */
    ClueList in_every_core;
    bool in_every_core_complete;
    ClueLists disjoint_cores; /* two or more cores that share no clue, or none */
    ClueLists all_cores;      /* only if asked for; smallest first */
    bool all_cores_complete;
    Stop all_cores_stop; /* STOP_NONE too if there are more than were asked for */
    SuspectRule suspect_rules[MAX_RULES + 1]; /* without any one there is a solution */
    int suspect_rule_count;
    bool suspect_rules_complete;

    /* Several solutions: for each cell, the values that it has in some solution. */
    const Candidates *true_candidates;
    bool true_candidates_complete;

    /* Either of those. */
    const Fix *fixes; /* the likeliest first */
    int fix_count;
    int late_fix_count; /* the last so many were sought only after the conflict was explained */
    bool fixes_complete;
    Stop fixes_stop;
    const Repair *repairs;
    int repair_count;
    bool repairs_complete;

    /* One solution. */
    ClueList redundant;
    bool redundant_complete;

    /* Whatever the verdict. */
    KeyReview key;
    bool key_awaits_fixes; /* only their solutions could tell what it should be */
    Stop stop;             /* what ended the whole diagnosis early, which effort never does */
} Diagnosis;

/* The clues in another solver's answer. */
typedef struct {
    ClueList core;
    ClueList to_drop;
    bool is_fewest;
    const Value *grid; /* breaks no others than those to drop; NULL if there are none */
} Decoded;

typedef enum { QUESTION_VERDICT, QUESTION_COUNT, QUESTION_DIAGNOSIS } Question;

typedef struct cluecore_result {
    const Puzzle *puzzle;
    Puzzle *owned_puzzle; /* freed with the result, or NULL */
    Question question;
    cluecore_verdict verdict;
    const Value *solutions[2];
    uint64_t count;
    bool exact;
    bool interrupted;
    Fault clash;          /* between givens, where that is why there is no solution */
    Diagnosis *diagnosis; /* for QUESTION_DIAGNOSIS */
    Decoded decoded;
    Arena arena;
} Result;

Result *result_new(const Puzzle *puzzle, Question question, cluecore_error **error);

/* Keeps a copy of `grid` if fewer than two are kept. A failure shows in the arena. */
void result_keep_solution(Result *result, const Value *grid);

/* Its diagnosis, or an empty one. */
const Diagnosis *diagnosis_of(const Result *result);

bool clue_list_has(ClueList list, int clue);

bool grids_equal(const Puzzle *puzzle, const Value *a, const Value *b);

/* For an answer key, which says nothing of the variables off the grid. */
bool grids_agree_on_canvas(const Puzzle *puzzle, const Value *a, const Value *b);

/* Whether a puzzle's one solution differs from its key, be it by a typo or a blank. */
bool result_misses_intended(const Result *result);

/* Where the key as it came breaks a rule, or else lacks a value. */
Fault result_key_fault(const Result *result);

/* Whether a diagnosed puzzle has no solution, and its key breaks rules but no clue. */
bool result_key_blames_rules(const Result *result);

#endif
