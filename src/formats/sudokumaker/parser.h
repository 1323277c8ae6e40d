/* The parts of the reader, which the writer also uses to see what a document states. */
#ifndef FORMATS_SUDOKUMAKER_PARSER_H
#define FORMATS_SUDOKUMAKER_PARSER_H

#include "formats/fpuzzles/fpuzzles.h"
#include "formats/grids/player.h"
#include "formats/sudokumaker/places.h"
#include "formats/sudokumaker/types.h"

/* What states a clue, if no one item of a constraint's list does. */
enum {
    ITEM_WHOLE = -1,     /* the constraint */
    ITEM_NEGATIVES = -2, /* its list of what unmarked edges avoid */
    ITEM_IMPLIED = -3,   /* nothing that could be changed by itself */
};

typedef struct {
    size_t constraint;
    int item; /* the first, for lines that are joined */
} MakerOrigin;

typedef struct {
    const json_t *body;
    const json_t *constraints;
    size_t constraint_count; /* when they were read */
    bool zero_is_blank;      /* as in version 1.0 */
    bool ignore_unknown;
    cluecore_error **error;

    Puzzle *puzzle;
    MakerOrigin *origins; /* for each clue that is no given */
    size_t origin_capacity;
    RuleSet *rules;      /* those that each constraint states */
    int *regions;        /* for each cell: from 0 without gaps, or NO_REGION. NULL for none */
    size_t regions_from; /* the constraint that states them */

    /* What is being read. */
    MakerOrigin at;
    const json_t *constraint;
    const MakerType *type;
    ClueBuilder builder;
} MakerParser;

/* Frees all but the puzzle. */
void parser_free(MakerParser *parser);

/* Makes a constraint the current one. Returns false if the editor's solver leaves it out. */
bool parser_enter(MakerParser *parser, size_t index);

/* "constraint 3 (killer cages)", "item 2 of constraint 3 ('Small cages')" */
Name parser_place(const MakerParser *parser);

bool parser_fail(const MakerParser *parser, const json_t *found, const char *expected);

/* Fails, or warns under --ignore-unknown, of what cannot be taken into account. */
bool parser_refuse(const MakerParser *parser, const char *what);

/* A list of the current constraint. One that is absent is empty, and leaves `*list` NULL. */
bool parser_list(const MakerParser *parser, const char *key, const json_t **list);

/* Starts a clue in the builder. */
void parser_begin(MakerParser *parser, const ClueKind *kind);

bool parser_cell(const MakerParser *parser, const json_t *value, int *cell);
bool parser_take_cells(MakerParser *parser, const json_t *list);
bool parser_take_value(MakerParser *parser, const json_t *value); /* if there is one */

/* Adds the builder's clue, unless it has no cells. */
bool parser_add(MakerParser *parser);
bool parser_add_implied(MakerParser *parser);

bool parser_add_rules(MakerParser *parser, RuleSet rules);

/* The values that are no givens: an answer key if the editor would export them as one. */
typedef struct {
    Entries entries;
    Value key[MAX_CELLS];
    bool has_key;
    Name key_problem; /* or "" */
} MakerValues;

/* Makes the puzzle, with its givens. */
bool maker_read_grid(MakerParser *parser, const json_t *root, MakerValues *values);
bool maker_read_constraints(MakerParser *parser);

/* Each of these reads the current constraint. */
bool maker_read_clues(MakerParser *parser);
bool maker_read_joined_lines(MakerParser *parser);
bool maker_read_rule(MakerParser *parser);
bool maker_read_squares(MakerParser *parser);

/* Reads an item into the clue that has been begun. */
bool maker_read_outside(MakerParser *parser, const json_t *item);

/* These go through all the constraints: the first before any clue is read, the second after. */
bool maker_read_regions(MakerParser *parser);
bool maker_read_negatives(MakerParser *parser);

#endif
