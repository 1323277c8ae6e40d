/* A puzzle as an exact-cover matrix of linked nodes.
 *
 * A row is a placement. A primary column must be covered once: there is one for each cell, and one
 * for each value in each full unit, so an empty 9x9 has 729 rows and 324 columns. A secondary
 * column may be covered at most once, which is how clues and rules keep placements apart. */
#ifndef ENGINES_COVER_H
#define ENGINES_COVER_H

#include "engines/engine.h"

/* Node 0 heads the ring of the primary columns' own heads. */
enum { COVER_ROOT = 0 };

typedef struct {
    int left;
    int right;
    int up;
    int down;
    int column; /* its head */
    union {
        int length;    /* of a head: the rows in its column */
        int placement; /* of any other node: cell * value_count + value - 1 */
    };
} Node;

typedef struct {
    Node *nodes;
    int node_count;
    int row_count;
    int column_count;
} Cover;

/* Takes a network that engine_dlx accepts. Returns false if the run is interrupted, and on a
 * failure. Free the nodes in any case. */
bool cover_init(Cover *cover, const EngineRun *run, const Network *network, cluecore_error **error);

#endif
