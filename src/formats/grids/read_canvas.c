/* What is no square of at least four rows: an oblong, or grids that overlap. */
#include "formats/common/cells.h"
#include "formats/common/layouts.h"
#include "formats/common/trailer.h"
#include "formats/grids/block.h"
#include "formats/grids/canvas_rows.h"
#include "formats/readers.h"
#include "formats/tables/csv.h"
#include "formats/tables/field.h"
#include "puzzle/stated.h"

enum { WIDEST_LAYOUT = 45, LARGEST_OF_DIGITS = 9 };

/* The side of a square that is small, and yet has numbers of two digits. The other readers would
 * take those for pencil marks. Otherwise 0. */
static int small_side(Input *input) {
    const Record *record = &input->record;
    if (record->geometry.highest <= LARGEST_OF_DIGITS || record->symbols[0])
        return 0;
    int side = record->size;
    if (!side) {
        const int words = row_scan(input, input_line(input, 0)).widths[CUT_WORDS];
        side = words > stated_value_count(&record->geometry) ? size_from_count(words, 2) : words;
    }
    return side >= MIN_VALUES && side <= LARGEST_OF_DIGITS ? side : 0;
}

static bool is_stated(Input *input) {
    return record_has_canvas(&input->record) || small_side(input);
}

static Puzzle *new_puzzle(Input *input, cluecore_error **error) {
    Puzzle *puzzle =
        record_puzzle(input, input->record.size ? input->record.size : small_side(input), error);
    if (!puzzle)
        input_locate(input, line_start(input_line(input, 0)), error);
    return puzzle;
}

/* A detector has no way to fail, so the input as a whole does. */
static void note_failure(Input *input, cluecore_error *error) {
    input->lines.out_of_memory |= error && cluecore_error_kind(error) == CLUECORE_ERROR_MEMORY;
    cluecore_error_free(error);
}

/* The part of the first line that has the cells: a field among others, or all of it. */
static Token line_cells(Input *input, const Puzzle *puzzle) {
    const Token content = row_content(input_line(input, 0));
    const Token field =
        field_find(input, &(Line){.plain = content.text, .length = (size_t)content.length});
    return field.length > puzzle->canvas.columns &&
                   2 * field.length > puzzle->canvas.rows * puzzle->canvas.columns
               ? field
               : content;
}

static bool holds_all_rows(Input *input, const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    const Token cells = line_cells(input, puzzle);
    const bool is_field = cells.length < row_content(input_line(input, 0)).length;
    if (!is_field && !canvas_rows_start(input, puzzle))
        return false;
    const int count = canvas_line_cut(input, puzzle, CANVAS_GIVENS, cells);
    return canvas->rows > 1 &&
           (count == canvas->rows * canvas->columns ||
            (count > 2 * canvas->columns + 2 && 2 * count > canvas->cell_count));
}

static bool detect_line(Input *input) {
    if (!is_stated(input))
        return false;
    cluecore_error *error = NULL;
    Puzzle *empty = new_puzzle(input, &error);
    const bool found = empty && holds_all_rows(input, empty);
    cluecore_puzzle_free(empty);
    note_failure(input, error);
    return found;
}

static Puzzle *read_line(Input *input, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    Puzzle *puzzle = new_puzzle(input, error);
    if (puzzle) {
        const Token cells = line_cells(input, puzzle);
        const int count = canvas_line_cut(input, puzzle, CANVAS_GIVENS, cells);
        puzzle = puzzle_if(cells_fill(input, puzzle, cells.text, count, false, error) &&
                               (cells.length == row_content(line).length ||
                                field_take_others(input, line, cells, puzzle, error)),
                           puzzle);
    }
    lines_drop(&input->lines, 1);
    return puzzle;
}

/* Lists of a million puzzles pass through here, and one may come through a pipe line by line. */
static bool may_open_layout(Input *input) {
    const Line *line = input_line(input, 0);
    if ((input->listed_cells && line->number == input->listed_line + 1) ||
        strcspn(line_start(line), " \t|,;") > WIDEST_LAYOUT || !layout_may_apply(input))
        return false;
    const char delimiter = csv_delimiter(row_content(line), ",;\t");
    const int fields = delimiter ? csv_split(row_content(line), delimiter, NULL, 0) : 0;
    input->lines.out_of_memory |= fields < 0;
    for (size_t i = 0; layout_at(i); i++)
        if (fields == layout_at(i)->columns && fields != layout_at(i)->rows)
            return true;
    const Row row = row_scan(input, line);
    const int width = row.widths[CUT_CHARACTERS];
    if (row.kind != ROW_CELLS || width < LARGEST_OF_DIGITS ||
        row.widths[CUT_WORDS] > WIDEST_LAYOUT ||
        (size_from_count(width, 2) && lines_would_wait(&input->lines, 1)))
        return false;
    /* Where the top row is one grid's, holes come before it. */
    if (width == LARGEST_OF_DIGITS && line_start(line) == line->plain)
        return false;
    const Block block = block_find(input, 0);
    return !block_is_grid(&block);
}

/* A full square is left to the other readers, which tell it from a large grid by its values. */
static bool shows_layout(const Input *input, const CanvasRows *rows) {
    const Canvas *canvas = &rows->puzzle->canvas;
    const bool is_square =
        canvas->rows == canvas->columns &&
        (!canvas->cell_of_place || (rows->style.leading_holes && rows->style.inner_holes));
    return rows->misfits <= MAX_GUESSED_MISFITS && (!is_square || input->record.size);
}

/* The layout whose rows follow, or NULL. `*end` is then the first line after them. */
static const Layout *find_layout(Input *input, int *end) {
    const Layout *best = NULL;
    int misfits = MAX_CELLS;
    int row_count = 0;
    for (size_t i = 0; layout_at(i); i++) {
        cluecore_error *error = NULL;
        Puzzle *empty = layout_puzzle(layout_at(i), &error);
        note_failure(input, error);
        if (!empty)
            return NULL;
        const CanvasRows rows = canvas_rows_find(input, empty, CANVAS_GUESSED, 0);
        if (shows_layout(input, &rows) &&
            (rows.misfits < misfits || (rows.misfits == misfits && rows.row_count > row_count))) {
            best = layout_at(i);
            misfits = rows.misfits;
            row_count = rows.row_count;
            *end = rows.end;
        }
        cluecore_puzzle_free(empty);
    }
    return best;
}

static bool detect_rows(Input *input) {
    int end = 0;
    if (!is_stated(input))
        return may_open_layout(input) && find_layout(input, &end);
    cluecore_error *error = NULL;
    Puzzle *empty = new_puzzle(input, &error);
    const bool found = empty ? canvas_rows_start(input, empty)
                             : row_scan(input, input_line(input, 0)).kind == ROW_CELLS;
    cluecore_puzzle_free(empty);
    note_failure(input, error);
    return found;
}

static int rows_without_shape(Input *input) {
    int end = 1;
    for (RowKind kind;
         (kind = row_scan(input, input_line(input, end)).kind) != ROW_PROSE && kind != ROW_EMPTY;)
        end++;
    return end;
}

static Puzzle *read_rows(Input *input, cluecore_error **error) {
    const char *start = line_start(input_line(input, 0));
    int end = 0;
    const bool known =
        is_stated(input) || layout_adopt(input, find_layout(input, &end), start, error);
    Puzzle *empty = known ? new_puzzle(input, error) : NULL;
    Puzzle *puzzle = NULL;
    if (empty) {
        const CanvasRows rows = canvas_rows_find(input, empty, CANVAS_GIVENS, 0);
        const int count = empty->canvas.rows * empty->canvas.columns;
        end = rows.end;
        trailer_peek_values(input, end);
        puzzle = canvas_rows_cut(input, &rows, error) ? new_puzzle(input, error) : NULL;
        puzzle = puzzle_if(puzzle && cells_fill(input, puzzle, start, count, false, error), puzzle);
    }
    cluecore_puzzle_free(empty);
    lines_drop(&input->lines, end ? end : rows_without_shape(input));
    return puzzle;
}

const Reader reader_canvas_line = {"line", "line", LAYOUT_LINE, NULL, detect_line, read_line};
const Reader reader_canvas = {"grid", "grid", LAYOUT_ROWS, NULL, detect_rows, read_rows};
