/* The DIMACS graph format. N more vertices form a clique, one for each colour, and a cell is joined
 * to the colours that it may not have. The colourings with N colours are then the solutions. */
#include "export/comments.h"
#include "export/peers.h"
#include "puzzle/geometry.h"

#include <inttypes.h>

/* Writes a vertex's edges to later ones, unless `stream` is NULL, and counts them. */
static uint64_t join(const Peers *peers, const Puzzle *puzzle, int vertex, FILE *stream) {
    const int cell_count = puzzle->cell_count;
    const bool is_cell = vertex < cell_count;
    bool joined[MAX_CELLS + MAX_VALUES] = {false};
    for (int value = 1; value <= puzzle->value_count; value++)
        joined[cell_count + value - 1] = !is_cell || !candidates_has(peers->allowed[vertex], value);
    for (int at = is_cell ? peers->starts[vertex] : 0; is_cell && at < peers->starts[vertex + 1];
         at++) {
        const Span group = peers->groups[peers->of_cell[at]];
        for (int i = 0; i < group.count; i++)
            joined[group.cells[i]] = true;
    }
    uint64_t count = 0;
    for (int other = vertex + 1; other < cell_count + puzzle->value_count; other++) {
        count += joined[other];
        if (joined[other] && stream)
            fprintf(stream, "e %d %d\n", vertex + 1, other + 1);
    }
    return count;
}

static void write_graph(const Export *export, const Peers *peers) {
    const Puzzle *puzzle = export->task->puzzle;
    const int vertices = puzzle->cell_count + puzzle->value_count;
    uint64_t edges = 0;
    for (int vertex = 0; vertex < vertices; vertex++)
        edges += join(peers, puzzle, vertex, NULL);
    fprintf(export->stream, "c cluecore graph 1\nc question: can it be coloured with %d colours?\n",
            puzzle->value_count);
    if (geometry_is_square(puzzle))
        fprintf(export->stream,
                "c map: the cell in row r and column c (from 0) is vertex r*%d + c + 1\n",
                puzzle->value_count);
    else
        fputs("c map: " COMMENT_CELL_K " is vertex k + 1\n", export->stream);
    fprintf(export->stream, "c map: vertex %d + v has the colour of value v\n", puzzle->cell_count);
    comments_write_numbers(export, "c");
    comments_write_groups(export, "c");
    fprintf(export->stream, "p edge %d %" PRIu64 "\n", vertices, edges);
    for (int vertex = 0; vertex < vertices && !export_stopped(export); vertex++)
        join(peers, puzzle, vertex, export->stream);
}

void export_col(const Export *export) {
    Peers peers;
    if (peers_init(&peers, export))
        write_graph(export, &peers);
    arena_free(&peers.arena);
}
