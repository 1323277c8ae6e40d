/* A puzzle while it is being written as an ISS string. */
#ifndef FORMATS_ISS_OUTPUT_H
#define FORMATS_ISS_OUTPUT_H

#include "formats/iss/types.h"
#include "network/machine.h"
#include "puzzle/names.h"

/* Free the layout at the end. */
typedef struct {
    const Puzzle *puzzle;
    Text *text;
    int chaos_size;   /* that of the regions to be found, or 0 */
    bool has_regions; /* they can be boxes or a Jigsaw of ISS, rather than mere sets of cells */
    bool has_doppelganger; /* as ISS has it, with any variables */
    Name obstacle;         /* the first thing that ISS cannot hold, or "" */
    int depth;             /* within Or and And */
    Layout layout;         /* once a clue or rule has been lowered */
    size_t transitions;    /* of all that has been lowered */
    /* For a cell and whether a clue runs down from it, a bit for each type that has had one. */
    uint64_t taken[ISS_MAX_VARIABLES][2];
    /* The last clue, if another with its definition or another given may join its item. */
    const Clue *joinable;
    size_t joinable_end;
} IssOutput;

/* Starts on a zeroed one. */
void output_begin(IssOutput *output, const Puzzle *puzzle, Text *text);

/* Whether a type of ISS brings these variables, so that they need no Var. */
bool output_implies(const IssOutput *output, const VariableGroup *group);

/* Adds the name of the group. */
void output_group(IssOutput *output, const VariableGroup *group);

void output_refuse(IssOutput *output, Name obstacle);

/* Starts an item. */
void output_type(IssOutput *output, const IssType *type);

/* Each of these adds arguments. */
void output_number(IssOutput *output, int number);
void output_cell(IssOutput *output, int cell);
void output_cells(IssOutput *output, Span cells);
void output_values(IssOutput *output, const Value *values, int count);
void output_given(IssOutput *output, int cell, Candidates allowed);
void output_table(IssOutput *output, Relation relation);

/* These write whole items. The weights of a sum may be NULL. */
void output_distinct(IssOutput *output, Span cells);
void output_sum(IssOutput *output, Span cells, const int *weights, int64_t target);

/* Takes back what was written since the text had this length. */
void output_undo(IssOutput *output, size_t length);

/* Makes one constraint of what was written since then, unless it is one item. */
void output_wrap(IssOutput *output, size_t length);

/* Whether two cells share an edge. */
bool output_are_neighbours(const Puzzle *puzzle, int a, int b);

#endif
