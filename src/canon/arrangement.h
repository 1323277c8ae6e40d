/* The search for a canonical form: rows and columns are put in place, in reading order, while
 * the result is no greater than the least so far. */
#ifndef CANON_ARRANGEMENT_H
#define CANON_ARRANGEMENT_H

#include "search/task.h"

enum { CANON_MAX_SIZE = 9 };

/* Greater than any label: the rest of a least form, of which only the start is known. */
enum { UNKNOWN_LABEL = UINT8_MAX };

typedef struct {
    int size;
    int height; /* of a box */
    int width;
    Value rows[CANON_MAX_SIZE][CANON_MAX_SIZE];
    uint16_t filled[CANON_MAX_SIZE]; /* for each row, a bit for each column that is not blank */
    Value least[CANON_MAX_SIZE * CANON_MAX_SIZE];
    Task *task;
    uint32_t steps;
    bool stopped;
} Arranger;

/* Takes `label` for a cell of the least form, all of whose earlier cells have been matched. Returns
 * false if it is too great. */
bool arranger_offer(Arranger *arranger, int cell, Value label);

/* Tries every order of the rows and columns. */
void arrange_all(Arranger *arranger);

/* Tries those with the given first two rows and the given column in each place. */
void arrange_rest(Arranger *arranger, int first, int second, const uint8_t *columns);

/* The same as arrange_all() when each row has every value, but far faster. */
void arrange_full_grid(Arranger *arranger);

#endif
