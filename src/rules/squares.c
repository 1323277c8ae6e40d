#include "rules/squares.h"

#include "network/lower_counts.h"

enum { CORNERS = 4 };

int squares_broken_at(const Puzzle *puzzle, const Value *grid,
                      int (*class_of)(const Puzzle *puzzle, int value)) {
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        const Position at = canvas_position(&puzzle->canvas, cell);
        bool has[CLASSES] = {false};
        bool is_whole = true;
        for (int i = 0; is_whole && i < CORNERS; i++) {
            const int corner = canvas_cell(&puzzle->canvas, at.row + i / 2, at.column + i % 2);
            is_whole = corner != NO_CELL;
            if (is_whole)
                has[class_of(puzzle, grid[corner])] = true;
        }
        if (is_whole && !(has[0] && has[1] && has[2]))
            return cell;
    }
    return NO_CELL;
}

void squares_lower(Network *network, const Candidates classes[CLASSES]) {
    const Canvas *canvas = &network->puzzle->canvas;
    Quota quotas[CLASSES];
    for (int i = 0; i < CLASSES; i++)
        quotas[i] = (Quota){.values = classes[i], .count = 1};
    const Diagram diagram = lower_unroll_quotas(network, CORNERS, quotas, CLASSES);
    for (int cell = 0; cell < canvas->cell_count; cell++) {
        const int right = cell_offset(canvas, cell, 0, 1);
        const int below = cell_offset(canvas, cell, 1, 0);
        const int across = cell_offset(canvas, cell, 1, 1);
        const Cell cells[] = {(Cell)cell, (Cell)right, (Cell)below, (Cell)across};
        if (right != NO_CELL && below != NO_CELL && across != NO_CELL)
            lower_diagram(network, diagram, (Span){cells, CORNERS});
    }
}
