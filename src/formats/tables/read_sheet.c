/* A grid saved from a spreadsheet. Empty rows and columns around it look just like empty ones
 * within it, so they are taken off only where one way alone leaves a square. */
#include "formats/common/cells.h"
#include "formats/readers.h"
#include "formats/tables/sheet.h"
#include "puzzle/regions.h"

enum { MOST_EMPTY_ROWS = 2 };

#define CORNERS_ADVICE "put 0 in the empty corners to leave no doubt"

/* The empty rows or columns on either side of those that hold something. */
typedef struct {
    int total;
    int before;
    int after;
} Margins;

static int highest_value(const Sheet *sheet, int rows) {
    int highest = 0;
    for (int i = 0; i < rows; i++)
        highest = sheet->rows[i].highest > highest ? sheet->rows[i].highest : highest;
    return highest;
}

static Margins row_margins(const Sheet *sheet, int rows) {
    Margins margins = {.total = rows};
    while (margins.before < rows && !sheet->rows[margins.before].last)
        margins.before++;
    while (margins.before + margins.after < rows && !sheet->rows[rows - 1 - margins.after].last)
        margins.after++;
    return margins;
}

static Margins column_margins(const Sheet *sheet, int rows) {
    int first = sheet->width;
    int last = 0;
    for (int i = 0; i < rows; i++) {
        first = sheet->rows[i].first < first ? sheet->rows[i].first : first;
        last = sheet->rows[i].last > last ? sheet->rows[i].last : last;
    }
    return (Margins){sheet->width, last ? first : 0, sheet->width - last};
}

static bool detect(Input *input) {
    if (!strpbrk(input_line(input, 0)->plain, ",;\t|"))
        return false;
    Sheet sheet;
    sheet_scan(input, &sheet);
    const int rows = sheet.row_count;
    if (!rows || (row_margins(&sheet, rows).before == rows && rows != sheet.width))
        return false;
    /* Of many empty rows above a grid, only the last few could belong to it. */
    const int empty_rows = row_margins(&sheet, rows).before;
    if (empty_rows > (input_is_sheet(input) ? MOST_EMPTY_ROWS : sheet.width + 1))
        return false;
    if (input_is_from(input, "spreadsheet"))
        return true;
    /* Many cells in a row may be a small puzzle on one line. The smaller alphabet wins. */
    const int side = size_from_count(sheet.width, 2);
    const int highest = highest_value(&sheet, rows);
    /* A row of values that stands alone has lost its grid, and must not pass for a title. */
    if (rows == 1)
        return !side && highest && highest <= sheet.width && sheet.width <= MAX_VALUES &&
               2 * sheet.rows[0].filled < sheet.width;
    if (input->record.size)
        return side != input->record.size;
    return !side || (side <= 8 && highest > side);
}

/* Where the grid starts, or -1 if that is in doubt. */
static int find_start(Margins margins, int size) {
    const int surplus = margins.total - size;
    if (surplus < 0 || surplus > margins.before + margins.after)
        return -1;
    if (!surplus || !margins.before)
        return 0;
    if (!margins.after)
        return surplus;
    return surplus == margins.before + margins.after ? margins.before : -1;
}

/* The rows that belong to the first grid, with any empty row that parts it from the next. */
static int rows_of_first_grid(const Sheet *sheet, int size) {
    const int count = sheet->row_count;
    for (int i = size / 2 + 1; i < count && count > size; i++)
        if (sheet->rows[i].after_gap && (i + 1 == count || !sheet->rows[i + 1].after_gap) &&
            i >= size - 1)
            return i;
    if (count < 2 * size)
        return count;
    const bool parted = !sheet->rows[size].last && count > 2 * size &&
                        (count == 2 * size + 1 || !sheet->rows[2 * size + 1].last);
    if (parted && sheet->rows[0].last)
        return size + 1;
    return !parted && (sheet->goes_on || count % size == 0) ? size : count;
}

/* The rows down to the end of a first grid that has a value on each of its four edges, whatever
 * its margins, and an empty row between it and the next. 0 if there is none. */
static int rows_of_outlined_grid(const Sheet *sheet) {
    const int before = row_margins(sheet, sheet->row_count).before;
    for (int size = CLUECORE_MIN_SIZE; before + 2 * size < sheet->row_count; size++) {
        const int rows = before + size;
        const Margins across = column_margins(sheet, rows);
        if (sheet->rows[rows - 1].last && !sheet->rows[rows].last &&
            across.total - across.before - across.after == size &&
            highest_value(sheet, rows) == size && highest_value(sheet, sheet->row_count) == size &&
            (size == 9 || sheet->width != 9))
            return rows;
    }
    return 0;
}

static int rows_to_read(const Input *input, const Sheet *sheet) {
    const int width = input->record.size ? input->record.size : sheet->width;
    const int rows = rows_of_first_grid(sheet, width);
    const Margins down = row_margins(sheet, rows);
    const int outlined = input->record.size ? 0 : rows_of_outlined_grid(sheet);
    const bool has_margins = down.before || outlined < width;
    return outlined && (has_margins || rows - down.before - down.after > width) ? outlined : rows;
}

/* Values up to `highest` within empty margins are a grid of that size, or a grid of size `side`
 * that lacks the higher values. Returns 0 unless one of the two is far the likelier. */
static int choose_size(const Input *input, int highest, int side) {
    if (side == 9 || highest == 9 || highest == 16)
        return side == 9 ? side : highest;
    const bool latin = input->settings.latin || input->record.latin;
    if (latin || !default_box(side, side).height == !default_box(highest, highest).height)
        return 0;
    return default_box(side, side).height ? side : highest;
}

static int find_size(const Input *input, const Sheet *sheet, int rows) {
    if (input->record.size)
        return input->record.size;
    const Margins down = row_margins(sheet, rows);
    const Margins across = column_margins(sheet, rows);
    const int height = rows - down.before - down.after;
    const int width = across.total - across.before - across.after;
    const int side = rows < across.total ? rows : across.total;
    const int highest = highest_value(sheet, rows);
    const int least = height > width ? height : width;
    if (highest >= CLUECORE_MIN_SIZE && highest >= least && highest < side)
        return choose_size(input, highest, side);
    return width > side || (highest > side && highest <= across.total) ? across.total : side;
}

static bool check_widths(Input *input, const Sheet *sheet, int rows, cluecore_error **error) {
    for (int i = 0; i < rows; i++) {
        const SheetRow *row = &sheet->rows[i];
        /* Where every row ends in a delimiter, the last may lack it, unless a field is empty. */
        const bool bare_end =
            i + 1 == rows && row->width == rows && row->filled == rows && sheet->width == rows + 1;
        if (row->width != sheet->width && !bare_end)
            return input_fail(input, input_line(input, row->line)->plain, error,
                              "row %d has %d cells, the others have %d", i + 1, row->width,
                              sheet->width);
    }
    return true;
}

/* In a workbook, a grid's empty first row or column could as well be a margin. */
static bool check_place(Input *input, const Sheet *sheet, int rows, int top, int left,
                        Puzzle *puzzle, cluecore_error **error) {
    const Margins across = column_margins(sheet, rows);
    const Margins down = row_margins(sheet, rows);
    const Line *first = input_line(input, sheet->rows[top].line);
    const bool could_be_lower = top < down.before && !down.after;
    input->record.line = input->record.keywords ? input->record.line : first->number;
    if (top < down.before && rows < sheet->row_count && (down.after || sheet->rows[rows].last))
        return input_fail(input, first->plain, error,
                          "cannot tell where one grid ends and the next starts: " CORNERS_ADVICE);
    const bool in_corner = !left && first->number == 1 && rows == sheet->row_count;
    if (in_corner || !(could_be_lower || (left < across.before && !across.after)))
        return true;
    return puzzle_warn(puzzle, error,
                       "the grid has an empty edge, and was taken to start in row %llu, "
                       "column %d: " CORNERS_ADVICE,
                       (unsigned long long)first->number, left + 1);
}

static Puzzle *parse(Input *input, const Sheet *sheet, int rows, cluecore_error **error) {
    if (!check_widths(input, sheet, rows, error))
        return NULL;
    const int size = find_size(input, sheet, rows);
    if (!size) {
        input_fail(input, input_line(input, 0)->plain, error,
                   "the grid could have size %d or take in the empty cells around it: say which "
                   "with --size",
                   highest_value(sheet, rows));
        return NULL;
    }
    const Margins across = column_margins(sheet, rows);
    const Margins down = row_margins(sheet, rows);
    const bool parted = rows == size + 1 && rows < sheet->row_count && down.after;
    const int top = parted ? 0 : find_start(down, size);
    const int left = find_start(across, size);
    if (top < 0 || left < 0 || size < CLUECORE_MIN_SIZE || size > MAX_VALUES) {
        input_fail(
            input, input_line(input, 0)->plain, error,
            "the grid has %d row%s of %d cells, expected as many rows as cells, from 4 to 64, "
            "and no empty ones around them",
            rows, rows == 1 ? "" : "s", sheet->width);
        return NULL;
    }
    for (int row = 0; row < size; row++) {
        Token fields[MAX_SHEET_COLUMNS];
        const Line *line = input_line(input, sheet->rows[top + row].line);
        const int count =
            sheet->rows[top + row].filled ? sheet_fields(line, sheet->delimiter, fields) : 0;
        for (int column = 0; column < size; column++)
            input->cells[row * size + column] =
                left + column < count ? fields[left + column] : (Token){line->plain, 0};
    }
    Puzzle *puzzle = cells_to_rows_puzzle(input, size, false, error);
    return puzzle_if(puzzle && (!input_is_sheet(input) ||
                                check_place(input, sheet, rows, top, left, puzzle, error)),
                     puzzle);
}

/* A workbook does not store the empty cells below and to the right of its last value. Adds the one
 * row or column that a grid in the corner needs, and returns its name. Otherwise NULL. */
static const char *add_unstored_edge(Input *input, Sheet *sheet) {
    const int rows = sheet->row_count;
    const int size = input->record.size ? input->record.size : highest_value(sheet, rows);
    const bool short_down = rows == size - 1 && sheet->rows[0].last &&
                            !input_line(input, sheet->rows[rows - 1].line + 1);
    const bool short_across = sheet->width == size - 1 && !column_margins(sheet, rows).before;
    if (size > MAX_VALUES || !default_box(size, size).height || rows < size - 1 ||
        sheet->width < size - 1 || (!short_down && !short_across))
        return NULL;
    if (short_down)
        sheet->rows[sheet->row_count++] = (SheetRow){
            .line = sheet->rows[rows - 1].line, .width = sheet->width, .first = sheet->width};
    sheet->width += short_across;
    for (int i = 0; i < sheet->row_count; i++)
        sheet->rows[i].width += short_across;
    return !short_across ? "row" : short_down ? "row and column" : "column";
}

static Puzzle *read(Input *input, cluecore_error **error) {
    Sheet sheet;
    sheet_scan(input, &sheet);
    const char *added = input_is_sheet(input) ? add_unstored_edge(input, &sheet) : NULL;
    const int rows = rows_to_read(input, &sheet);
    Puzzle *puzzle = parse(input, &sheet, rows, error);
    if (puzzle && added)
        puzzle = puzzle_if(
            puzzle_warn(puzzle, error,
                        "took the empty cells beyond the sheet's end as the grid's last %s", added),
            puzzle);
    lines_drop(&input->lines, sheet.rows[rows - 1].line + 1);
    return puzzle;
}

const Reader reader_sheet = {"spreadsheet", "grid", LAYOUT_ROWS, NULL, detect, read};
