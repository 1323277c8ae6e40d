#include "report/text_grid.h"

#include "puzzle/names.h"

/* Lines run between the cells: line k lies before row or column k. */
typedef struct {
    const Puzzle *puzzle;
    int symbol_width;
    bool has_wall[MAX_SIDE + 1]; /* the vertical lines that are drawn */
} Frame;

static int region_at(const Puzzle *puzzle, int row, int column) {
    const int cell = canvas_cell(&puzzle->canvas, row, column);
    return cell < 0 ? INT32_MIN : puzzle->regions[cell];
}

static bool wall_left_of(const Puzzle *puzzle, int row, int column) {
    return region_at(puzzle, row, column) != region_at(puzzle, row, column - 1);
}

static bool wall_above(const Puzzle *puzzle, int row, int column) {
    return region_at(puzzle, row, column) != region_at(puzzle, row - 1, column);
}

static void draw_column_numbers(const Frame *frame, Text *text) {
    text_add(text, "     ");
    for (int column = 0; column < frame->puzzle->canvas.columns; column++)
        text_printf(text, "%s%*d ", frame->has_wall[column] ? " " : "", frame->symbol_width + 1,
                    column + 1);
    text_add_char(text, ' ');
}

static void draw_walls(const Frame *frame, int row, Text *text) {
    const Puzzle *puzzle = frame->puzzle;
    text_add(text, "     ");
    for (int column = 0; column <= puzzle->canvas.columns; column++) {
        const bool across = wall_above(puzzle, row, column) || wall_above(puzzle, row, column - 1);
        const bool down =
            wall_left_of(puzzle, row, column) || wall_left_of(puzzle, row - 1, column);
        if (frame->has_wall[column])
            text_add_char(text, " |-+"[2 * across + down]);
        if (column < puzzle->canvas.columns)
            text_repeat(text, wall_above(puzzle, row, column) ? "-" : " ", frame->symbol_width + 2);
    }
}

static void draw_row(const Frame *frame, const TextGrid *grid, int row, Text *text) {
    const Puzzle *puzzle = frame->puzzle;
    text_printf(text, "%4d ", row + 1);
    for (int column = 0; column < puzzle->canvas.columns; column++) {
        const int cell = canvas_cell(&puzzle->canvas, row, column);
        const Name symbol = cell == NO_CELL      ? (Name){""}
                            : grid->values[cell] ? name_value(puzzle, grid->values[cell])
                                                 : (Name){"."};
        if (frame->has_wall[column])
            text_add_char(text, wall_left_of(puzzle, row, column) ? '|' : ' ');
        if (cell == NO_CELL || !grid->marked[cell])
            text_printf(text, " %*s ", frame->symbol_width, symbol.text);
        else
            text_printf(text, "%s[%*s]%s", grid->colour ? "\033[1;31m" : "", frame->symbol_width,
                        symbol.text, grid->colour ? "\033[0m" : "");
    }
    text_add_char(text, wall_left_of(puzzle, row, puzzle->canvas.columns) ? '|' : ' ');
}

static void end_line(Text *text) {
    while (text->length && text->data[text->length - 1] == ' ')
        text->length--;
    text_add_char(text, '\n');
}

void text_grids_draw(const TextGrid *grids, int count, Text *text) {
    const Puzzle *puzzle = grids->puzzle;
    const int rows = puzzle->canvas.rows;
    const int columns = puzzle->canvas.columns;
    Frame frame = {puzzle, puzzle_highest(puzzle) > 9 && !puzzle->symbols[0] ? 2 : 1, {false}};
    for (int row = 0; row < rows; row++)
        for (int column = 0; column <= columns; column++)
            frame.has_wall[column] |= wall_left_of(puzzle, row, column);

    for (int i = 0; i < count; i++)
        draw_column_numbers(&frame, text);
    end_line(text);
    for (int row = 0; row <= rows; row++) {
        bool has_walls = false;
        for (int column = 0; column < columns; column++)
            has_walls |= wall_above(puzzle, row, column);
        for (int i = 0; has_walls && i < count; i++)
            draw_walls(&frame, row, text);
        if (has_walls)
            end_line(text);
        for (int i = 0; row < rows && i < count; i++)
            draw_row(&frame, &grids[i], row, text);
        if (row < rows)
            end_line(text);
    }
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
            end_line(text);
    }
}
