/* Knuth's Algorithm X with dancing links. It takes the column with the fewest rows and tries each.
 * A node that is unlinked keeps its own links, so undoing the steps in reverse restores the matrix
 * with no copy. */
#include "engines/cover.h"

#include "base/memory.h"

#include <stdlib.h>

enum { LINK_WORK = 3 };

typedef struct {
    EngineRun *run;
    Node *nodes;
    int value_count;
    int *chosen; /* a node of each row taken, in the column that it was taken for */
    int level;
    int depth; /* the levels at which there was a choice */
    Value *grid;
} Dance;

static void cover_column(Dance *dance, int head) {
    Node *nodes = dance->nodes;
    nodes[nodes[head].left].right = nodes[head].right;
    nodes[nodes[head].right].left = nodes[head].left;
    for (int row = nodes[head].down; row != head; row = nodes[row].down) {
        for (int node = nodes[row].right; node != row; node = nodes[node].right) {
            nodes[nodes[node].up].down = nodes[node].down;
            nodes[nodes[node].down].up = nodes[node].up;
            nodes[nodes[node].column].length--;
            dance->run->work += 2 * LINK_WORK;
        }
    }
}

static void uncover_column(Dance *dance, int head) {
    Node *nodes = dance->nodes;
    for (int row = nodes[head].up; row != head; row = nodes[row].up) {
        for (int node = nodes[row].left; node != row; node = nodes[node].left) {
            nodes[nodes[node].column].length++;
            nodes[nodes[node].up].down = node;
            nodes[nodes[node].down].up = node;
        }
    }
    nodes[nodes[head].left].right = head;
    nodes[nodes[head].right].left = head;
}

/* COVER_ROOT if every primary column is covered. */
static int shortest_column(const Dance *dance) {
    const Node *nodes = dance->nodes;
    int best = nodes[COVER_ROOT].right;
    for (int head = best; head != COVER_ROOT && nodes[best].length > 1; head = nodes[head].right) {
        best = nodes[head].length < nodes[best].length ? head : best;
        dance->run->work += LINK_WORK;
    }
    return best;
}

/* A covered column keeps its length, so this holds from taking a row until it is given back. */
static bool is_guess(const Dance *dance, int row) {
    return dance->nodes[dance->nodes[row].column].length > 1;
}

/* Takes a row of a covered column. Returns false if the run must stop. */
static bool take_row(Dance *dance, int row) {
    const Node *nodes = dance->nodes;
    dance->chosen[dance->level++] = row;
    dance->grid[nodes[row].placement / dance->value_count] =
        (Value)(nodes[row].placement % dance->value_count + 1);
    for (int node = nodes[row].right; node != row; node = nodes[node].right)
        cover_column(dance, nodes[node].column);
    return !is_guess(dance, row) || engine_enter_node(dance->run, ++dance->depth);
}

/* Gives rows back until one has a successor in its column. Returns that, or COVER_ROOT. */
static int next_row(Dance *dance) {
    const Node *nodes = dance->nodes;
    while (dance->level > 0) {
        const int row = dance->chosen[--dance->level];
        for (int node = nodes[row].left; node != row; node = nodes[node].left)
            uncover_column(dance, nodes[node].column);
        dance->depth -= is_guess(dance, row);
        if (nodes[row].down != nodes[row].column)
            return nodes[row].down;
        uncover_column(dance, nodes[row].column);
    }
    return COVER_ROOT;
}

static bool explore(Dance *dance) {
    EngineRun *run = dance->run;
    for (bool go_on = engine_enter_node(run, 0); go_on;) {
        const int head = shortest_column(dance);
        if (head != COVER_ROOT && dance->nodes[head].length > 0) {
            cover_column(dance, head);
            go_on = take_row(dance, dance->nodes[head].down);
            continue;
        }
        if (head != COVER_ROOT)
            run->counts.contradictions++;
        else if (!run->found(run->context, dance->grid))
            return false;
        const int row = next_row(dance);
        if (row == COVER_ROOT)
            return true;
        go_on = take_row(dance, row);
    }
    return false;
}

static bool dlx(EngineRun *run, const Network *network, cluecore_error **error) {
    const size_t cell_count = (size_t)network->layout->cell_count;
    Dance dance = {.run = run,
                   .value_count = network->layout->value_count,
                   .chosen = memory_new(cell_count, sizeof *dance.chosen),
                   .grid = memory_new(cell_count, sizeof *dance.grid)};
    Cover cover = {0};
    bool exhausted = false;
    if (!dance.chosen || !dance.grid) {
        error_no_memory(error);
    } else if (cover_init(&cover, run, network, error)) {
        dance.nodes = cover.nodes;
        exhausted = explore(&dance);
    }
    free(cover.nodes);
    free(dance.chosen);
    free(dance.grid);
    return exhausted;
}

const Engine engine_dlx = {.name = "dlx", .search = dlx};
