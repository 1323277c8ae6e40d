/* The grids of --solution: the first goes with the first puzzle, and so on. If there is only one,
 * it goes with every puzzle. Of a record that has an answer key, the key is taken. */
#ifndef CLI_INTENDED_H
#define CLI_INTENDED_H

#include "inputs.h"

typedef struct {
    bool given; /* there is a --solution */
    const Selection *selection;
    Inputs inputs;
    Record current;
    uint64_t grids_read;
    uint64_t puzzles_seen;
    bool ran_out;
    bool advised; /* on how a key states its geometry */
} Intended;

/* Reports a solution that cannot be read. Close it in any case. */
bool intended_open(Intended *intended, const Invocation *invocation);

/* Gives the record's puzzle its solution, or the record an error. */
void intended_attach(Intended *intended, Record *record);

/* Returns false, after reporting it, if some puzzles had no solution. Warns of a surplus. */
bool intended_close(Intended *intended);

#endif
