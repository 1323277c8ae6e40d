/* Puzzles with what is known of their answers, from the corpus or made on the spot. */
#ifndef BENCH_SETS_H
#define BENCH_SETS_H

#include "bench/bench.h"

#include <stdio.h>

/* Each fact is NULL, "" or -1 where it is not known. An edit reads as in "change:r8c8:2". */
typedef struct {
    Puzzle *puzzle; /* without its solution */
    int number;     /* in its file, from 1 */
    const char *line;
    const char *verdict;
    const char *solution; /* the numbers run together */
    const char *title;
    long milliseconds; /* that another solver took */
    long count;
    long core_size;
    const char *repairs; /* every single edit that gives one solution, between spaces */
    Name true_edit;
    const Clue *slip; /* the one wrong clue */
} Item;

/* What a line holds after its puzzle. */
typedef enum {
    COLUMNS_UNIQUE,   /* nothing of use: each puzzle has one solution */
    COLUMNS_MULTIPLE, /* the same: each has several */
    COLUMNS_SOLVABLE, /* the same: each has at least one */
    COLUMNS_COUNT,    /* :count */
    COLUMNS_SOLUTION, /* a tab and the only solution */
    COLUMNS_SLIP,     /* after tabs: kind, verdict, smallest core, true edit, all repairs */
    COLUMNS_TIMED,    /* after tabs: name, verdict, the solution's numbers, another solver's time */
    COLUMNS_RECORD,   /* the line is JSON, with the puzzle's "text" and its "verdict" */
} Columns;

typedef enum { MAKER_NONE, MAKER_9X9, MAKER_16X16, MAKER_KILLER, MAKER_JIGSAW } Maker;

typedef struct {
    const char *file; /* within the corpus */
    Columns columns;
    Maker stand_in; /* where there is no corpus */
} Origin;

/* The sets that `check` is timed on. */
extern const Origin classic_origins[5];
extern const Origin variant_origins[4];

/* The puzzles of the Interactive Sudoku Solver. */
extern const Origin iss_origin;

typedef struct {
    Name name;
    Item *items;
    int count;
    char *text; /* holds the items' strings, with `arena` */
    Arena arena;
} Set;

/* For free(). NULL, with a note, if the corpus lacks the file. */
char *read_from_corpus(Bench *bench, const char *name);

/* Returns false, with a note if one is due, when there are no such puzzles. */
bool set_load(Bench *bench, Origin origin, Set *set);

/* A set of the lines of `text`, which it takes over. It leaves out records of unknown verdict. */
Set set_parse(Name name, char *text, Columns columns);

/* Keeps at most `most` puzzles, evenly spaced, among those of `size`, which may be 0 for any. */
void set_thin(Set *set, int size, int most);

/* Changes the number of one clue of this kind in each puzzle, all of which must be unique. */
void set_spoil(Set *set, const ClueKind *kind);

/* The puzzles as a temporary file, for fclose(). */
FILE *set_file(const Set *set);
void set_free(Set *set);

#endif
