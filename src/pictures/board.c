#include "pictures/board.h"

#include <assert.h>
#include <math.h>

/* Panels are set in shelves from left to right, with a row above each for its heading. */
typedef struct {
    const Puzzle *puzzle;
    int gap;   /* beside and below the grid */
    int width; /* of a shelf */
    bool keeps_shapes;
    const VariableGroup *without_panel;
} Shelving;

static Panel shape_of(const Shelving *shelving, const VariableGroup *group) {
    if (group == shelving->without_panel)
        return (Panel){.corner = {-1, -1}};
    const int usual = shelving->keeps_shapes ? shelving->puzzle->canvas.columns : MAX_SIDE;
    int columns = shelving->keeps_shapes && group->columns ? group->columns : usual;
    columns = columns < group->count ? columns : group->count;
    return (Panel){.rows = (group->count + columns - 1) / columns, .columns = columns};
}

/* A whole number of grids, which leaves the board about as wide as it is high. */
static int shelf_width(const Shelving *shelving) {
    const Puzzle *puzzle = shelving->puzzle;
    const int pitch = puzzle->canvas.columns + 1;
    int area = (puzzle->canvas.rows + 1) * pitch;
    for (int i = 0; i < puzzle->group_count; i++) {
        const Panel panel = shape_of(shelving, &puzzle->groups[i]);
        area += (panel.rows + 1) * (panel.columns + 1);
    }
    const int abreast = (int)(sqrt(area) / pitch + 0.65);
    return abreast > 1 ? abreast * pitch + shelving->gap - 2 : pitch - 1;
}

static Canvas shelve(const Shelving *shelving, Panel *panels) {
    const Puzzle *puzzle = shelving->puzzle;
    Canvas canvas = puzzle->canvas;
    Position next = {0, canvas.columns + shelving->gap};
    int below = canvas.rows + shelving->gap;
    for (int i = 0; i < puzzle->group_count; i++) {
        Panel *panel = &panels[i];
        *panel = shape_of(shelving, &puzzle->groups[i]);
        if (!panel_is_drawn(panel))
            continue;
        if (next.column + panel->columns > shelving->width)
            next = (Position){below, 0};
        panel->corner = next;
        const Position end = {next.row + panel->rows, next.column + panel->columns};
        /* Even a single variable needs room for its heading. */
        next.column = end.column + 1 + (panel->columns == 1);
        below = end.row >= below ? end.row + 1 : below;
        canvas.rows = end.row > canvas.rows ? end.row : canvas.rows;
        canvas.columns = end.column > canvas.columns ? end.column : canvas.columns;
    }
    return canvas;
}

static bool has_outside_clues(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].row_step || puzzle->clues[i].column_step)
            return true;
    return false;
}

static const VariableGroup *group_without_panel(const Puzzle *puzzle) {
    for (const Clue *clue = puzzle->clues; clue < puzzle->clues + puzzle->clue_count; clue++)
        for (int i = 0; i < clue->cell_count; i++)
            if (cell_of_region_variable(puzzle, clue->cells[i]) != NO_CELL)
                return NULL;
    return region_variables(puzzle);
}

static Position position_of(const Puzzle *puzzle, const Panel *panels, int cell) {
    if (cell < puzzle->canvas.cell_count)
        return canvas_position(&puzzle->canvas, cell);
    const VariableGroup *group = variables_group_of(puzzle, cell);
    const Panel *panel = &panels[group - puzzle->groups];
    const int index = cell - group->first;
    if (!panel_is_drawn(panel))
        return canvas_position(&puzzle->canvas, index);
    assert(panel->columns > 0);
    return (Position){panel->corner.row + index / panel->columns,
                      panel->corner.column + index % panel->columns};
}

Board board_new(const Puzzle *puzzle, Arena *arena) {
    Board board = {.canvas = puzzle->canvas};
    Panel *panels =
        puzzle->group_count ? arena_new(arena, (size_t)puzzle->group_count, sizeof *panels) : NULL;
    if (!panels)
        return board;
    Shelving shelving = {puzzle, 1 + has_outside_clues(puzzle), 0, true,
                         group_without_panel(puzzle)};
    shelving.width = shelf_width(&shelving);
    Canvas canvas = shelve(&shelving, panels);
    /* Very long and very tall groups together would leave more places than a canvas can number. */
    if (canvas.rows * canvas.columns > UINT16_MAX)
        canvas = shelve(&(Shelving){puzzle, shelving.gap, MAX_SIDE, false, shelving.without_panel},
                        panels);
    const int place_count = canvas.rows * canvas.columns;
    assert(place_count <= UINT16_MAX);
    int16_t *cells = arena_new(arena, (size_t)place_count, sizeof *cells);
    uint16_t *places = arena_new(arena, (size_t)puzzle->cell_count, sizeof *places);
    if (!cells || !places)
        return board;
    for (int place = 0; place < place_count; place++)
        cells[place] = NO_CELL;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const Position position = position_of(puzzle, panels, cell);
        places[cell] = (uint16_t)(position.row * canvas.columns + position.column);
        if (cells[places[cell]] == NO_CELL)
            cells[places[cell]] = (int16_t)cell;
    }
    canvas.cell_count = puzzle->cell_count;
    canvas.cell_of_place = cells;
    canvas.place_of_cell = places;
    return (Board){canvas, panels};
}
