/* A puzzle while it is being read from an ISS string. Each function that fails has set the error
 * and its place. */
#ifndef FORMATS_ISS_IMPORT_H
#define FORMATS_ISS_IMPORT_H

#include "formats/common/clue_builder.h"
#include "formats/iss/items.h"
#include "network/machine.h"

enum { MAX_PIECES = 256 };

/* The members of an Or or an And so far. */
typedef struct Members {
    Clue *clues;
    int count;
    size_t capacity;
    struct Members *outer;
} Members;

/* One copy that a Replicate makes. */
typedef struct Shift {
    int origin;
    int target;
    const struct Shift *outer;
} Shift;

/* What an item has packed, which a Replicate may ask for many times. Each is NULL until then. */
typedef struct {
    const Definition *definition;
    const Machine *machine;
} Unpacked;

typedef struct {
    IssString *string;
    Puzzle *puzzle;
    const IssItem *item;
    Token rest;       /* the item's arguments that are still to be read */
    Members *members; /* NULL at the top level */
    const Shift *shift;
    bool is_in_or;
    bool keeps_order; /* givens are not sorted before the other clues */
    int64_t effort;

    int region_size;            /* as RegionSize states it, or 0 */
    int regions[ISS_MAX_CELLS]; /* as ISS has them, which the puzzle cannot always */
    bool has_other_regions;     /* than the puzzle */
    Span pieces[MAX_PIECES];    /* of a Jigsaw, that are clues and no regions */
    int piece_count;
    int stated_groups;  /* by Var; they come before those that other types bring */
    RuleSet strict;     /* the rules from which ISS lets a dot exempt its cells */
    Unpacked *unpacked; /* for each item */
    ClueBuilder builder;
    Arena arena;
} IssImport;

/* Counts work, and fails once there has been too much. */
bool import_spend(IssImport *import, int64_t steps);

int import_region_size(const IssImport *import);

/* Fails with "found PIECE in TYPE, expected ...". */
bool import_fail(IssImport *import, Token piece, const char *expected);

/* Gives the item's place to an error that has none, unless all went well. Returns `succeeded`. */
bool import_check(IssImport *import, bool succeeded);

bool import_integer(IssImport *import, Token word, int *number);

/* The value that counts as this number. */
bool import_value(IssImport *import, Token word, int *value);

/* The variables that ISS calls so, such as VA or CC; or NULL. */
const VariableGroup *import_group(const IssImport *import, Token name);

/* A cell as it is named; and as any Replicate around the item moves it. */
bool import_fixed_cell(IssImport *import, Token word, int *cell);
bool import_cell(IssImport *import, Token word, int *cell);

/* Whether a Replicate may move between them. */
bool import_share_group(const IssImport *import, int a, int b);

/* Starts a clue in the builder, of the kind that a type stands for. */
void import_begin(IssImport *import, const IssType *type);

/* Adds the rest of the arguments to the builder. There must be one at least. */
bool import_cells(IssImport *import);

void import_add_span(IssImport *import, Span cells);

/* Adds one or more values, with any separator between them, to the builder's list. */
bool import_values(IssImport *import, Token values);

/* Writes the cells of the grid that have a label. */
Span import_cells_labelled(const IssImport *import, const int *labels, int label, Cell *cells);

/* Makes the builder's clue, with the cells that it has, one of the kind of another type. */
void import_recast(IssImport *import, IssName name);

bool import_has_repeat(const IssImport *import);

/* Frees the text. NULL means that memory ran out, which import_emit() notices. */
const Definition *import_define(IssImport *import, Text *text);

/* These add a clue to the open members, or else to the puzzle: the builder's, or another. */
bool import_emit(IssImport *import);
bool import_emit_allowed(IssImport *import, int cell, Candidates allowed);
bool import_emit_distinct(IssImport *import, Span cells);

/* Each label, from 0 on, marks cells of the grid that differ. */
bool import_emit_units(IssImport *import, const int *labels);

/* What is emitted between these two becomes one clue of the kind of Or or And, unless it is one
 * or none already. Without `keep` it is dropped, and the result is false. */
void import_open(IssImport *import, Members *members);
bool import_close(IssImport *import, IssName name, bool keep);

#endif
