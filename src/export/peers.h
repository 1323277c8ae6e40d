/* A puzzle as the values that each cell may hold and the groups of cells that must differ, which is
 * all that an exact cover or a graph colouring says. */
#ifndef EXPORT_PEERS_H
#define EXPORT_PEERS_H

#include "export/export.h"

typedef struct {
    Candidates allowed[MAX_CELLS];
    Span *groups; /* the layout's units, then the others */
    int group_count;
    int *starts; /* the groups of cell i are those in `of_cell` from starts[i] to starts[i + 1] */
    int *of_cell;
    Arena arena;
} Peers;

/* Fails the task if the export says anything else. Free the arena in any case. */
bool peers_init(Peers *peers, const Export *export);

#endif
