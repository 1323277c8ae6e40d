#include "report/text_grid.h"

#include "base/printable.h"
#include "puzzle/names.h"
#include "puzzle/variables.h"
#include "report/text_frame.h"

#include <assert.h>

enum { MOST_ABREAST = 2 };

static void draw_row(const Frame *frame, const TextGrid *grid, int row, Text *text) {
    const Puzzle *puzzle = grid->puzzle;
    text_printf(text, "%4d ", row + 1);
    for (int column = 0; column < frame->canvas->columns; column++) {
        const int cell = canvas_cell(frame->canvas, row, column);
        const int width = frame->widths[column] - 2;
        const Name symbol = cell == NO_CELL      ? (Name){""}
                            : grid->values[cell] ? name_value(puzzle, grid->values[cell])
                                                 : (Name){"."};
        frame_add_wall_before(frame, row, column, text);
        if (cell == NO_CELL || !grid->marked[cell])
            text_printf(text, " %*s ", width, symbol.text);
        else
            text_printf(text, "%s[%*s]%s", grid->colour ? "\033[1;31m" : "", width, symbol.text,
                        grid->colour ? "\033[0m" : "");
    }
    frame_add_wall_before(frame, row, frame->canvas->columns, text);
}

/* Each grid has its own `regions`. */
static void draw_canvas(const TextGrid *grids, int count, const Canvas *canvas,
                        const Region *const *regions, Text *text) {
    const Puzzle *puzzle = grids->puzzle;
    const int rows = canvas->rows;
    const int symbol_width = puzzle_highest(puzzle) > 9 && !puzzle->symbols[0] ? 2 : 1;
    Frame frames[MOST_ABREAST];
    for (int i = 0; i < count; i++) {
        frames[i] = frame_new(canvas, regions[i], symbol_width + 2);
        frame_add_column_numbers(&frames[i], text);
    }
    frame_end_line(text);
    for (int row = 0; row <= rows; row++) {
        bool has_walls = false;
        for (int i = 0; i < count; i++)
            has_walls |= frame_has_walls_above(&frames[i], row);
        for (int i = 0; has_walls && i < count; i++)
            frame_add_walls_above(&frames[i], row, text);
        if (has_walls)
            frame_end_line(text);
        for (int i = 0; row < rows && i < count; i++)
            draw_row(&frames[i], &grids[i], row, text);
        if (row < rows)
            frame_end_line(text);
    }
}

static bool has_anything(const TextGrid *grid, const VariableGroup *group) {
    for (int cell = group->first; cell < group->first + group->count; cell++)
        if (grid->values[cell] || grid->marked[cell])
            return true;
    return false;
}

static void list_group(const TextGrid *grid, const VariableGroup *group, Text *text) {
    enum { IN_A_LINE = 7 };
    for (int i = 0; i < group->count; i++) {
        const int cell = group->first + i;
        const Name value =
            grid->values[cell] ? name_value(grid->puzzle, grid->values[cell]) : (Name){"."};
        text_printf(text, "%*s%s=%s%s%s", i % IN_A_LINE ? 2 : FRAME_INDENT, "",
                    name_cell(grid->puzzle, cell).text, grid->marked[cell] ? "[" : "", value.text,
                    grid->marked[cell] ? "]" : "");
        if ((i + 1) % IN_A_LINE == 0 || i + 1 == group->count)
            frame_end_line(text);
    }
}

static void draw_group(const TextGrid *grids, int count, const VariableGroup *group, Text *text) {
    static const Region one_region[MAX_CELLS] = {0};
    const int rows = group->columns ? group->count / group->columns : 0;
    const bool is_listed =
        !rows || rows > MAX_SIDE || group->columns > grids->puzzle->canvas.columns;
    if (group->label || !is_listed) {
        text_printf(text, "%*s$%s%s", FRAME_INDENT, "", group->name, group->label ? ": " : "");
        text_add_printable(text, group->label ? group->label : "", false);
        text_add_char(text, '\n');
    }
    if (is_listed) {
        for (int i = 0; i < count; i++)
            list_group(&grids[i], group, text);
        return;
    }
    const Canvas canvas = canvas_of_grid(rows, group->columns);
    TextGrid parts[MOST_ABREAST] = {*grids};
    for (int i = 0; i < count; i++) {
        parts[i] = grids[i];
        parts[i].values += group->first;
        parts[i].marked += group->first;
    }
    draw_canvas(parts, count, &canvas, (const Region *[MOST_ABREAST]){one_region, one_region},
                text);
}

/* Returns whether the puzzle's regions are to be found, and the grid has found them all. */
static bool find_regions(const TextGrid *grid, Region *regions) {
    const VariableGroup *group = region_variables(grid->puzzle);
    for (int cell = 0; group && cell < group->count; cell++) {
        regions[cell] = grid->values[group->first + cell];
        if (!regions[cell])
            return false;
    }
    return group != NULL;
}

void text_grids_draw(const TextGrid *grids, int count, Text *text) {
    const Puzzle *puzzle = grids->puzzle;
    assert(count >= 1 && count <= MOST_ABREAST);
    Region found[MOST_ABREAST][MAX_CELLS];
    const Region *regions[MOST_ABREAST];
    bool has_found = true;
    for (int i = 0; i < count; i++)
        has_found = has_found && find_regions(&grids[i], found[i]);
    for (int i = 0; i < MOST_ABREAST; i++)
        regions[i] = has_found ? found[i] : puzzle->regions;
    draw_canvas(grids, count, &puzzle->canvas, regions, text);
    const VariableGroup *walled = has_found ? region_variables(puzzle) : NULL;
    for (int i = 0; i < puzzle->group_count; i++)
        if (&puzzle->groups[i] != walled && has_anything(grids, &puzzle->groups[i]))
            draw_group(grids, count, &puzzle->groups[i], text);
}

void text_grids_name(const Puzzle *puzzle, Text *text) {
    enum { IN_A_LINE = 3 };
    const Canvas *canvas = &puzzle->canvas;
    for (int grid = 0; canvas->grid_count > 1 && grid < canvas->grid_count; grid++) {
        const Cell last =
            canvas_grid_cell(canvas, grid, canvas->grid_rows - 1, canvas->grid_columns - 1);
        const Name place = name_printf("grid %d: %s-%s", grid + 1,
                                       name_cell(puzzle, canvas_grid_cell(canvas, grid, 0, 0)).text,
                                       name_cell(puzzle, last).text);
        text_printf(text, "%s%-24s", grid % IN_A_LINE ? "" : "     ", place.text);
        if ((grid + 1) % IN_A_LINE == 0 || grid + 1 == canvas->grid_count)
            frame_end_line(text);
    }
}
