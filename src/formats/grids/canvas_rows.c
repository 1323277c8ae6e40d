/* Each style is tried, and the one that fits the most rows is kept. */
#include "formats/grids/canvas_rows.h"

#include "formats/tables/csv.h"
#include "formats/text/keywords.h"

static bool has_long_cells(const Puzzle *puzzle, CanvasUse use) {
    return use == CANVAS_LABELS || (puzzle_highest(puzzle) > 9 && !puzzle->symbols[0]);
}

/* The columns of a row's cells. `first` is past the last column if it has none. */
typedef struct {
    int first;
    int end;
    int count;
} Extent;

static Extent extent_of(const Canvas *canvas, int row) {
    Extent extent = {.first = canvas->columns};
    for (int column = 0; column < canvas->columns; column++) {
        if (canvas_cell(canvas, row, column) == NO_CELL)
            continue;
        extent.first = extent.count++ ? extent.first : column;
        extent.end = column + 1;
    }
    return extent;
}

/* The tokens of a row up to its last cell. Any row may leave out the holes after that. */
static int written_length(RowStyle style, Extent extent) {
    return (style.leading_holes ? extent.first : 0) +
           (style.inner_holes && extent.count ? extent.end - extent.first : extent.count);
}

static int trailing_holes(const Canvas *canvas, Extent extent) {
    return extent.count ? canvas->columns - extent.end : 0;
}

static bool place_in_order(const CanvasRows *rows, int row, const Token *tokens, int count,
                           Token *places) {
    const Canvas *canvas = &rows->puzzle->canvas;
    const Extent extent = extent_of(canvas, row);
    const int length = written_length(rows->style, extent);
    if (count != length && count != length + trailing_holes(canvas, extent))
        return false;
    for (int column = 0, next = 0; column < canvas->columns; column++) {
        const bool written = column < extent.first ? rows->style.leading_holes
                             : column < extent.end ? rows->style.inner_holes ||
                                                         canvas_cell(canvas, row, column) != NO_CELL
                                                   : next < count;
        places[column] = written ? tokens[next++] : (Token){tokens->text, 0};
    }
    return true;
}

static bool place_by_position(const Canvas *canvas, int row, const Line *line, int pitch,
                              const Token *tokens, int count, Token *places) {
    int next = 0;
    for (int column = 0; column < canvas->columns; column++) {
        const bool here =
            next < count && (token_end(tokens[next]) - 1 - line->plain) / pitch == column;
        if (!here && canvas_cell(canvas, row, column) != NO_CELL)
            return false;
        places[column] = here ? tokens[next++] : (Token){line->plain, 0};
    }
    return next == count;
}

/* As a spreadsheet saves a row, where an empty field is a blank or a hole. */
static bool cut_fields(Input *input, const Line *line, int columns, Token *places) {
    const Token content = row_content(line);
    const char delimiter = csv_delimiter(content, ",;\t");
    const int count = delimiter ? csv_split(content, delimiter, places, columns) : 0;
    input->lines.out_of_memory |= count < 0;
    for (int i = 0; count == columns && i < count; i++)
        if (memchr(places[i].text, '[', (size_t)places[i].length))
            return false;
    return count == columns;
}

/* Takes the first word off `text` if it is that number. */
static bool take_number(const Input *input, Token *text, int number) {
    Token word;
    if (!row_cut(input, *text, CUT_WORDS, &word, 1) || token_number(word) != number)
        return false;
    *text = token_between(token_end(word), token_end(*text));
    return true;
}

static bool numbers_columns(const Input *input, const Line *line, int columns) {
    Token text = row_content(line);
    int count = 0;
    while (take_number(input, &text, count + 1))
        count++;
    return count == columns && !row_cut(input, text, CUT_WORDS, NULL, 0);
}

/* Fills `places` if the row fits. `*count` is the number of tokens in any case. */
static bool cut_row(Input *input, const CanvasRows *rows, int row, const Line *line, Token *places,
                    int *count) {
    const Canvas *canvas = &rows->puzzle->canvas;
    Token text = row_content(line);
    Token tokens[MAX_SIDE] = {text};
    const bool numbered = rows->style.numbered && take_number(input, &text, row + 1);
    *count = row_cut(input, text, rows->style.cut, tokens, MAX_SIDE);
    if (numbered != rows->style.numbered || *count > MAX_SIDE)
        return false;
    if (rows->style.pitch)
        return place_by_position(canvas, row, line, rows->style.pitch, tokens, *count, places);
    return (!numbered && cut_fields(input, line, canvas->columns, places)) ||
           place_in_order(rows, row, tokens, *count, places);
}

static bool is_sound(Input *input, const CanvasRows *rows, int row, const Line *line) {
    const Canvas *canvas = &rows->puzzle->canvas;
    const Alphabet alphabet = alphabet_of(rows->puzzle);
    Token places[MAX_SIDE];
    int count = 0;
    bool sound = cut_row(input, rows, row, line, places, &count);
    for (int column = 0; sound && column < canvas->columns; column++) {
        const int value = alphabet_value(&alphabet, places[column]);
        sound = canvas_cell(canvas, row, column) == NO_CELL
                    ? value == 0
                    : value >= 0 || rows->use != CANVAS_GUESSED;
    }
    return sound;
}

/* Whether the first rows use one of these fillers as their blank. */
static bool is_blank_filler(Input *input, const CanvasRows *rows, unsigned fillers) {
    for (int index = 0; index <= rows->puzzle->canvas.rows; index++) {
        const Row row = row_scan(input, input_line(input, rows->start + index));
        if (row.kind == ROW_PROSE || (row.kind == ROW_CELLS && row.fillers & fillers))
            return row.kind == ROW_CELLS;
    }
    return false;
}

static bool has_only_cells(const Input *input, Token text) {
    for (int i = 0; i < text.length; i++)
        if (input_class(input, text.text[i]) == CHAR_OTHER ||
            input_class(input, text.text[i]) == CHAR_LETTER)
            return false;
    return true;
}

/* As row_scan(), but a row may be very short or have only empty fields, and none is a filler. */
static RowKind kind_at(Input *input, const CanvasRows *rows, int index) {
    const Line *line = input_line(input, index);
    if (!line || line->fault || directive_of(line).keyword != KEYWORD_NONE)
        return ROW_PROSE;
    const Row row = row_scan(input, line);
    Token places[MAX_SIDE];
    if (row.kind == ROW_FILLER)
        return is_blank_filler(input, rows, row.fillers) ? ROW_CELLS : ROW_BORDER;
    if (row.kind == ROW_PROSE)
        return rows->use >= CANVAS_KEY || has_only_cells(input, row_content(line)) ? ROW_CELLS
                                                                                   : ROW_PROSE;
    const bool bare_fields = !row.widths[CUT_CHARACTERS] && row_content(line).length &&
                             cut_fields(input, line, rows->puzzle->canvas.columns, places);
    return bare_fields ? ROW_CELLS : row.kind;
}

bool canvas_rows_start(Input *input, const Puzzle *puzzle) {
    return kind_at(input, &(CanvasRows){.puzzle = puzzle}, 0) == ROW_CELLS;
}

/* The line of the next row from `index` on, or -1. */
static int next_row(Input *input, const CanvasRows *rows, int index, bool across_gaps) {
    for (;; index++) {
        const RowKind kind = kind_at(input, rows, index);
        if (kind == ROW_CELLS)
            return index;
        if (kind == ROW_PROSE || (kind == ROW_EMPTY && !across_gaps))
            return -1;
    }
}

static void read_rows(Input *input, CanvasRows *rows) {
    const Canvas *canvas = &rows->puzzle->canvas;
    const int patience = rows->use == CANVAS_GUESSED ? MAX_GUESSED_MISFITS : MAX_SIDE;
    const int first = rows->style.numbered ? next_row(input, rows, rows->start, true) : -1;
    if (first >= 0 && numbers_columns(input, input_line(input, first), canvas->columns))
        rows->end = first + 1;
    for (; rows->row_count < canvas->rows && rows->misfits <= patience; rows->row_count++) {
        const int row = rows->row_count;
        rows->lines[row] = -1;
        if (!rows->style.leading_holes && !rows->style.numbered && !extent_of(canvas, row).count)
            continue;
        rows->lines[row] = next_row(input, rows, rows->end, true);
        if (rows->lines[row] < 0)
            break;
        rows->end = rows->lines[row] + 1;
        rows->misfits += !is_sound(input, rows, row, input_line(input, rows->lines[row]));
    }
    rows->misfits += canvas->rows - rows->row_count;
}

static void take_surplus(Input *input, CanvasRows *rows) {
    int written = 0;
    for (int row = 0; row < rows->row_count; row++)
        written += rows->lines[row] >= 0;
    const bool has_gaps = written < rows->row_count;
    int end = rows->end;
    int count = 0;
    for (int next; count < written && (next = next_row(input, rows, end, has_gaps)) >= 0; count++)
        end = next + 1;
    if (count < written) {
        rows->surplus = count;
        rows->end = end;
    }
}

enum { LEADING = 1, INNER = 2, OTHER_CUT = 4, NUMBERED = 8, STYLES_IN_ORDER = 16, MAX_PITCH = 3 };

/* The likelier ones come first. */
static RowStyle style_at(int index, bool long_cells) {
    const int pitch = index - STYLES_IN_ORDER + 1;
    if (pitch > 0)
        return (RowStyle){.cut = pitch > 1 ? CUT_WORDS : CUT_CHARACTERS, .pitch = pitch};
    return (RowStyle){.cut = long_cells == !(index & OTHER_CUT) ? CUT_WORDS : CUT_CHARACTERS,
                      .numbered = index & NUMBERED,
                      .leading_holes = !(index & LEADING),
                      .inner_holes = !(index & INNER)};
}

CanvasRows canvas_rows_find(Input *input, const Puzzle *puzzle, CanvasUse use, int start) {
    const int styles = STYLES_IN_ORDER + (puzzle->canvas.cell_of_place ? MAX_PITCH : 0);
    CanvasRows best = {.puzzle = puzzle, .misfits = MAX_CELLS};
    for (int index = 0; index < styles && best.misfits; index++) {
        const RowStyle style = style_at(index, has_long_cells(puzzle, use));
        CanvasRows rows = {
            .puzzle = puzzle, .use = use, .style = style, .start = start, .end = start};
        read_rows(input, &rows);
        if (rows.misfits < best.misfits)
            best = rows;
    }
    if (use < CANVAS_KEY && best.row_count == puzzle->canvas.rows)
        take_surplus(input, &best);
    best.end += kind_at(input, &best, best.end) == ROW_BORDER;
    return best;
}

bool canvas_rows_cut(Input *input, const CanvasRows *rows, cluecore_error **error) {
    const Canvas *canvas = &rows->puzzle->canvas;
    const char *start = line_start(input_line(input, 0));
    for (int row = 0; row < rows->row_count; row++) {
        Token *places = input->cells + row * canvas->columns;
        const Line *line = rows->lines[row] < 0 ? NULL : input_line(input, rows->lines[row]);
        int count = 0;
        for (int column = 0; column < canvas->columns; column++)
            places[column] = (Token){start, 0};
        if (!line || cut_row(input, rows, row, line, places, &count))
            continue;
        const Extent extent = extent_of(canvas, row);
        const bool all_written = rows->style.leading_holes && rows->style.inner_holes;
        return input_fail(input, line_start(line), error, "row %d has %d cell%s, expected %d",
                          row + 1, count, count == 1 ? "" : "s",
                          all_written ? canvas->columns : written_length(rows->style, extent));
    }
    const int count = rows->row_count + rows->surplus;
    return count == canvas->rows ||
           input_fail(input, start, error, "the grid has %d row%s, expected %d for %s", count,
                      count == 1 ? "" : "s", canvas->rows, name_geometry(rows->puzzle).text);
}

int canvas_line_cut(Input *input, const Puzzle *puzzle, CanvasUse use, Token text) {
    const int words = row_cut(input, text, CUT_WORDS, input->cells, MAX_CELLS);
    const int characters = row_cut(input, text, CUT_CHARACTERS, NULL, 0);
    const bool packed = has_long_cells(puzzle, use)
                            ? characters > 2 * words
                            : words != puzzle->canvas.rows * puzzle->canvas.columns;
    return packed ? row_cut(input, text, CUT_CHARACTERS, input->cells, MAX_CELLS) : words;
}
