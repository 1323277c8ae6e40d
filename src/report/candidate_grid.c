#include "report/candidate_grid.h"

#include "puzzle/names.h"
#include "report/text_frame.h"

#include <string.h>

enum { MOST_LINES_IN_A_ROW = 4 };

typedef struct {
    const CandidateGrid *grid;
    Frame frame;
    int in_a_line;      /* the most candidates */
    bool brackets_open; /* brackets go round the open cells or the decided, whichever are fewer */
    Value givens[MAX_CELLS];
} Table;

static bool is_decided(const Table *table, int cell) {
    return table->givens[cell] ||
           (table->grid->is_complete && candidates_single(table->grid->candidates[cell]));
}

static int lines_of(const Table *table, int cell) {
    return cell == NO_CELL
               ? 1
               : (candidates_count(table->grid->candidates[cell]) + table->in_a_line - 1) /
                     table->in_a_line;
}

static int lines_of_row(const Table *table, int row) {
    int most = 1;
    for (int column = 0; column < table->frame.canvas->columns; column++) {
        const int lines = lines_of(table, canvas_cell(table->frame.canvas, row, column));
        most = lines > most ? lines : most;
    }
    return most;
}

/* One line of a cell. Its candidates are shared evenly among its lines. */
static Name line_of(const Table *table, int cell, int line) {
    const Puzzle *puzzle = table->grid->puzzle;
    const int lines = lines_of(table, cell);
    if (cell == NO_CELL || line >= lines)
        return (Name){""};
    const Candidates all = table->grid->candidates[cell];
    const int each = (candidates_count(all) + lines - 1) / lines;
    const bool are_wide = puzzle_highest(puzzle) > 9 && !puzzle->symbols[0];
    Name words = {""};
    int index = 0;
    FOR_EACH_VALUE (value, all)
        if (index++ / each == line)
            words = name_printf("%s%s%s", words.text, are_wide && words.text[0] ? "/" : "",
                                name_value(puzzle, value).text);
    const bool has_brackets = is_decided(table, cell) != table->brackets_open;
    return name_printf(has_brackets ? "[%s]" : " %s ", words.text);
}

static void measure(Table *table) {
    const Canvas *canvas = &table->grid->puzzle->canvas;
    table->frame = frame_new(canvas, table->grid->puzzle->regions, 3);
    for (int cell = 0; cell < canvas->cell_count; cell++)
        for (int line = 0; line < lines_of(table, cell); line++) {
            int *width = &table->frame.widths[canvas_position(canvas, cell).column];
            const int needed = (int)strlen(line_of(table, cell, line).text);
            *width = needed > *width ? needed : *width;
        }
}

/* Takes as few lines as the width allows. */
static bool lay_out(Table *table, const CandidateGrid *grid) {
    table->grid = grid;
    puzzle_givens(grid->puzzle, table->givens);
    const int cells = grid->puzzle->canvas.cell_count;
    int most = 1;
    int open = 0;
    for (int cell = 0; cell < cells; cell++) {
        const int count = candidates_count(grid->candidates[cell]);
        most = count > most ? count : most;
        open += !is_decided(table, cell);
    }
    table->brackets_open = 2 * open <= cells;
    for (int lines = 1; lines <= MOST_LINES_IN_A_ROW; lines++) {
        table->in_a_line = (most + lines - 1) / lines;
        measure(table);
        if (frame_width(&table->frame) <= grid->width)
            return true;
    }
    return false;
}

bool candidate_grid_fits(const CandidateGrid *grid) {
    Table table;
    return lay_out(&table, grid);
}

static void add_line(const Table *table, int row, int line, Text *text) {
    const Frame *frame = &table->frame;
    text_printf(text, "%4s ", line ? "" : name_printf("%d", row + 1).text);
    for (int column = 0; column < frame->canvas->columns; column++) {
        const int cell = canvas_cell(frame->canvas, row, column);
        const Name words = line_of(table, cell, line);
        const int spare = frame->widths[column] - (int)strlen(words.text);
        const bool is_lit = table->grid->colour && words.text[0] && !is_decided(table, cell);
        frame_add_wall_before(frame, row, column, text);
        text_printf(text, "%*s%s%s%s%*s", (spare + 1) / 2, "", is_lit ? "\033[33m" : "", words.text,
                    is_lit ? "\033[0m" : "", spare / 2, "");
    }
    frame_add_wall_before(frame, row, frame->canvas->columns, text);
    frame_end_line(text);
}

void candidate_grid_draw(const CandidateGrid *grid, Text *text) {
    const int rows = grid->puzzle->canvas.rows;
    Table table;
    lay_out(&table, grid);
    bool is_tall = false;
    for (int row = 0; row < rows; row++)
        is_tall |= lines_of_row(&table, row) > 1;
    frame_add_column_numbers(&table.frame, text);
    frame_end_line(text);
    for (int row = 0; row <= rows; row++) {
        /* Rows of several lines need a line between them, wall or no wall. */
        if (is_tall || frame_has_walls_above(&table.frame, row)) {
            frame_add_walls_above(&table.frame, row, text);
            frame_end_line(text);
        }
        for (int line = 0; row < rows && line < lines_of_row(&table, row); line++)
            add_line(&table, row, line, text);
    }
    const char *decided = grid->is_complete ? "given or forced" : "given";
    text_printf(text, "%*sValues %s brackets are %s.\n", FRAME_INDENT, "",
                table.brackets_open ? "without" : "in", decided);
    if (!grid->is_complete)
        text_printf(text, "%*sIncomplete: a cell may have more candidates than were found.\n",
                    FRAME_INDENT, "");
}
