/* The directives that are followed by a grid of their own: regions and solution; and region. */
#include "formats/text/directives.h"

#include "formats/common/cells.h"
#include "formats/grids/canvas_rows.h"
#include "formats/grids/row.h"
#include "puzzle/regions.h"

int directive_cut_grid(Input *input, int side, const char *rest, int *lines) {
    const Token same_line = token_trim((Token){rest, (int)strcspn(rest, "#")}, " \t");
    *lines = 1;
    if (same_line.length)
        return row_cut_to_fit(input, same_line, side * side, input->cells, MAX_CELLS);
    int count = 0;
    for (int index = 1, rows = 0; count < MAX_CELLS; index++) {
        const Line *line = input_line(input, index);
        const RowKind kind = row_scan(input, line).kind;
        const bool border = kind == ROW_BORDER || kind == ROW_FILLER;
        const bool whole = side ? rows == side || count >= side * side : kind == ROW_EMPTY;
        if (!line || line->fault || directive_of(line).keyword != KEYWORD_NONE ||
            (whole && !border))
            break;
        if (whole) {
            *lines = index + 1;
            break;
        }
        if (kind == ROW_EMPTY || border)
            continue;
        const int added =
            row_cut_to_fit(input, row_content(line), side, input->cells + count, MAX_CELLS - count);
        /* Rows of the wrong length must not add up to the right total. */
        count += added == side || (!rows && added == side * side) || !side ? added : 0;
        rows++;
        *lines = index + 1;
    }
    return count;
}

/* As directive_cut_grid(), for any canvas. Returns -1 and sets `fault` if the rows do not fit. */
static int cut_canvas(Input *input, const Puzzle *puzzle, CanvasUse use, const char *rest,
                      int *lines, cluecore_error **fault) {
    const Canvas *canvas = &puzzle->canvas;
    if (canvas->rows == canvas->columns && canvas->rows == canvas->grid_rows &&
        canvas->columns == canvas->grid_columns)
        return directive_cut_grid(input, canvas->rows, rest, lines);
    const int places = canvas->rows * canvas->columns;
    const Token same_line = directive_argument((Directive){.rest = rest});
    *lines = 1;
    if (same_line.length)
        return canvas_line_cut(input, puzzle, use, same_line);
    const CanvasRows rows = canvas_rows_find(input, puzzle, use, 1);
    const Line *below = input_line(input, 1);
    if (rows.misfits && below &&
        canvas_line_cut(input, puzzle, use, row_content(below)) == places) {
        *lines = 2;
        return places;
    }
    *lines = rows.end;
    return canvas_rows_cut(input, &rows, fault) ? places : -1;
}

bool directive_set_solution(Input *input, Puzzle *puzzle, const char *rest,
                            cluecore_error **error) {
    int lines = 0;
    cluecore_error *fault = NULL;
    const int count = cut_canvas(input, puzzle, CANVAS_KEY, rest, &lines, &fault);
    const bool done = !fault ? cells_to_solution(input, puzzle, count, error)
                      : cluecore_error_kind(fault) == CLUECORE_ERROR_MEMORY
                          ? error_no_memory(error)
                          : puzzle_reject_key(puzzle, error, "%s", cluecore_error_message(fault));
    cluecore_error_free(fault);
    lines_drop(&input->lines, lines);
    return done;
}

/* Labels from 1 to N keep their numbers. Any others are numbered as they appear. */
static void number_regions(const Token *cells, const Puzzle *puzzle, int *regions) {
    const int limit = regions_limit(puzzle);
    bool numbered = true;
    for (int cell = 0; cell < puzzle->canvas.cell_count; cell++) {
        regions[cell] = token_is(cells[cell], ".") ? NO_REGION : token_number(cells[cell]) - 1;
        numbered = numbered &&
                   (token_is(cells[cell], ".") || (regions[cell] >= 0 && regions[cell] < limit));
    }
    Token labels[MAX_REGIONS];
    for (int cell = 0, count = 0; !numbered && cell < puzzle->canvas.cell_count; cell++) {
        if (token_is(cells[cell], "."))
            continue;
        int region = 0;
        while (region < count &&
               (labels[region].length != cells[cell].length ||
                memcmp(labels[region].text, cells[cell].text, (size_t)cells[cell].length) != 0))
            region++;
        if (region == count && count < limit)
            labels[count++] = cells[cell];
        regions[cell] = region;
    }
}

static bool set_regions(Input *input, Puzzle *puzzle, int count, cluecore_error **error) {
    const Canvas *canvas = &puzzle->canvas;
    if (input->record.keywords & 1U << KEYWORD_REGIONS)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the puzzle has regions already: give each further one as an extraregion");
    if (count != canvas->rows * canvas->columns)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the regions do not cover the grid: expected %d rows of %d labels",
                         canvas->rows, canvas->columns);
    const int stray = cells_drop_holes(input, puzzle);
    if (stray >= 0)
        return input_fail(input, input->cells[stray].text, error, "%s",
                          name_filled_hole(input, puzzle, stray).text);
    int regions[MAX_CELLS];
    number_regions(input->cells, puzzle, regions);
    if (!cluecore_puzzle_set_regions(puzzle, regions, error))
        return false;
    input->record.latin = input->record.latin || !puzzle->region_count;
    return true;
}

bool directive_set_regions(Input *input, Puzzle *puzzle, const char *rest, cluecore_error **error) {
    int lines = 0;
    const int count = cut_canvas(input, puzzle, CANVAS_LABELS, rest, &lines, error);
    const bool done = (count >= 0 && set_regions(input, puzzle, count, error)) ||
                      input_locate(input, line_start(input_line(input, 0)), error);
    lines_drop(&input->lines, lines);
    return done;
}

bool directive_move_cells(Input *input, Puzzle *puzzle, Directive directive,
                          cluecore_error **error) {
    const char *cursor = directive.rest;
    const int region = token_number(token_next(&cursor, " \t,")) - 1;
    if (region < 0 || !puzzle->region_count)
        return directive_fail_argument(input, directive,
                                       "the number of one of the puzzle's regions", error);
    int regions[MAX_CELLS];
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        regions[cell] = puzzle->regions[cell];
    for (Token word; (word = token_next(&cursor, " \t,")).length && word.text[0] != '#';) {
        int row = 0;
        int column = 0;
        const int cell = token_cell(word, &row, &column)
                             ? canvas_cell(&puzzle->canvas, row - 1, column - 1)
                             : NO_CELL;
        if (cell == NO_CELL)
            return input_fail(input, word.text, error, "found %s, expected a cell of the grid",
                              input_quote(input, word).text);
        regions[cell] = region;
    }
    if (!cluecore_puzzle_set_regions(puzzle, regions, error))
        return input_locate(input, directive.word.text, error);
    /* A box shape that was stated must not undo this. */
    input->record.box_height = 0;
    return true;
}
