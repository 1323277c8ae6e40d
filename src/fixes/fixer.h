/* Tries amendments on the amended puzzle itself, and collects those that leave one solution. */
#ifndef FIXES_FIXER_H
#define FIXES_FIXER_H

#include "fixes/neighbour.h"
#include "fixes/repertoire.h"
#include "search/search.h"

/* A fix, and what it is ranked by. Its lists are the result's. */
typedef struct {
    Fix fix;
    Slip slip; /* that it undoes, or SLIP_COUNT for a fix that was put together in steps */
    double cost;
    double repair_cost;
    int place; /* in the order found, and then among the repairs */
} Found;

typedef struct {
    Task *task;
    Result *result;
    Repertoire repertoire;
    int *given_at; /* for each cell, the index of a given there, or NO_CLUE */
    Clue *clues;   /* these two are room for a view, with an addition for each cell */
    Region *regions;
    Found *found;
    int found_count;
    size_t found_capacity;
    Arena arena;
} Fixer;

/* Free the fixer in any case. */
bool fixer_init(Fixer *fixer, Task *task, Result *result);
void fixer_free(Fixer *fixer);

/* The amended puzzle. It lasts until the fixer is next used. */
Puzzle fixer_view(const Fixer *fixer, const Amendment *amendment);

/* Adds solutions of the amended puzzle to `found`, within the task's effort. One that is too large
 * to be lowered is left undecided. */
Tally fixer_search(Fixer *fixer, const Amendment *amendment, uint64_t limit, Grids *found);

/* Each keeps a copy of a fix, unless it has one that does the same. The steps of one are edits or
 * additions, and touch no clue twice. */
void fixer_keep(Fixer *fixer, const Neighbour *neighbour, const Value *solution);
void fixer_keep_steps(Fixer *fixer, const Neighbour *steps, int count, const Value *solution);

/* Adds the fixes of another fixer for the same result. */
void fixer_take_from(Fixer *fixer, const Fixer *other);

/* Those of them that are repairs. */
int fixer_repair_count(const Fixer *fixer);

#endif
