/* A grid in a workbook, or saved from a spreadsheet as text. Text writes its empty cells out, so a
 * square that it spells is taken as it stands. */
#include "formats/common/cells.h"
#include "formats/readers.h"
#include "formats/tables/sheet_grid.h"
#include "formats/text/keywords.h"
#include "puzzle/regions.h"

enum { MOST_EMPTY_ROWS = 2 };

static int highest_value(const Sheet *sheet, int rows) {
    int highest = 0;
    for (int i = 0; i < rows; i++)
        highest = sheet->rows[i].highest > highest ? sheet->rows[i].highest : highest;
    return highest;
}

/* As many empty rows as cells are a grid, unless they are the margin above a title. */
static bool is_blank_grid(Input *input, const Sheet *sheet) {
    const Line *below = input_line(input, sheet->rows[sheet->row_count - 1].line + 1);
    return sheet->row_count == sheet->width &&
           (!below || line_is_empty(below) || directive_of(below).keyword != KEYWORD_NONE);
}

static bool detect(Input *input) {
    if (!strpbrk(input_line(input, 0)->plain, ",;\t|"))
        return false;
    Sheet sheet;
    sheet_scan(input, &sheet);
    const int rows = sheet.row_count;
    if (!rows || (sheet_row_margins(&sheet, rows).before == rows && !is_blank_grid(input, &sheet)))
        return false;
    /* Of many empty rows above a grid, only the last few could belong to it. */
    const int empty_rows = sheet_row_margins(&sheet, rows).before;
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

/* The rows before a blank line that ends a grid, or else all. */
static int rows_before_gap(const Sheet *sheet, int size) {
    const int count = sheet->row_count;
    for (int i = size - 1; i < count && count > size; i++)
        if (sheet->rows[i].after_gap && (i + 1 == count || !sheet->rows[i + 1].after_gap))
            return i;
    return count;
}

/* The rows that belong to the first grid, with any empty row that parts it from the next. */
static int rows_of_first_grid(const Sheet *sheet, int size) {
    const int count = sheet->row_count;
    if (rows_before_gap(sheet, size) < count)
        return rows_before_gap(sheet, size);
    if (count < 2 * size)
        return count;
    const bool parted = !sheet->rows[size].last && count > 2 * size &&
                        (count == 2 * size + 1 || !sheet->rows[2 * size + 1].last);
    if (parted && sheet->rows[0].last)
        return size + 1;
    return !parted && (sheet->goes_on || count % size == 0) ? size : count;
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
    const Margins down = sheet_row_margins(sheet, rows);
    const Margins across = sheet_column_margins(sheet, rows);
    const int height = rows - down.before - down.after;
    const int width = across.total - across.before - across.after;
    const int side = rows < across.total ? rows : across.total;
    const int highest = highest_value(sheet, rows);
    const int least = height > width ? height : width;
    if (highest >= CLUECORE_MIN_SIZE && highest >= least && highest < side)
        return choose_size(input, highest, side);
    return width > side || (highest > side && highest <= across.total) ? across.total : side;
}

static Puzzle *read_stored(Input *input, const Sheet *sheet, int *rows, cluecore_error **error) {
    const GridPlace place = placement_find(input, sheet, sheet->row_count);
    Puzzle *puzzle = sheet_read_grid(input, sheet, &place, error);
    *rows = place.rows;
    if (place.kind == PLACE_AT_A1)
        return puzzle_warn_of_place(puzzle, "start at A1", error);
    /* A row may as well have been deleted. */
    const bool is_short = place.top + place.size > sheet->row_count && !place.is_framed;
    return is_short ? puzzle_warn_of_place(puzzle, "end in an empty row", error) : puzzle;
}

/* Reads text whose first `rows` rows hold one grid. */
static Puzzle *parse_alone(Input *input, const Sheet *sheet, int rows, cluecore_error **error) {
    if (!sheet_check_widths(input, sheet, rows, error))
        return NULL;
    const Line *first = input_line(input, 0);
    const int size = find_size(input, sheet, rows);
    if (!size) {
        input_fail(input, first->plain, error,
                   "the grid could have size %d or take in the empty cells around it: say which "
                   "with --size",
                   highest_value(sheet, rows));
        return NULL;
    }
    const Margins across = sheet_column_margins(sheet, rows);
    const Margins down = sheet_row_margins(sheet, rows);
    const bool parted = rows == size + 1 && rows < sheet->row_count && down.after;
    GridPlace place = {.size = size,
                       .top = parted ? 0 : find_start(down, size),
                       .left = find_start(across, size),
                       .key_left = NO_KEY,
                       .rows = rows};
    if (place.top < 0 || place.left < 0 || size < CLUECORE_MIN_SIZE || size > MAX_VALUES) {
        input_fail(
            input, first->plain, error,
            "the grid has %d row%s of %d cells, expected as many rows as cells, from 4 to 64, "
            "and no empty ones around them",
            rows, rows == 1 ? "" : "s", sheet->width);
        return NULL;
    }
    /* A spreadsheet saves the margins above and to the left, but no empty last row or column. */
    const bool may_be_lower = place.top < down.before && !down.after;
    const bool may_be_further = place.left < across.before && !across.after;
    if ((may_be_lower || may_be_further) && (place.top || place.left))
        place.kind = PLACE_AMBIGUOUS;
    Puzzle *puzzle = sheet_read_grid(input, sheet, &place, error);
    return may_be_lower && first->number > 1
               ? puzzle_warn_of_place(puzzle, "start with an empty row", error)
               : puzzle;
}

/* Whether the text is squares without margins, below each other or with one empty row between. */
static bool is_regular(const Sheet *sheet, const GridPlace *place, int rows) {
    const int size = place->size;
    if (sheet->width != size || rows >= sheet->row_count || place->top)
        return false;
    return rows == size + 1 ? !sheet->rows[size].filled
                            : rows == size && (!sheet->goes_on || sheet->rows[size].filled);
}

/* Whether grids directly below each other could as well start below a margin, or beside one. */
static bool is_doubtful_stack(Input *input, const Sheet *sheet, int rows) {
    const bool is_first = input_line(input, 0)->number == 1 || input->title.length;
    return sheet_column_margins(sheet, sheet->row_count).before ||
           sheet_row_margins(sheet, rows).before == rows ||
           (is_first && sheet->goes_on && !sheet->rows[0].filled);
}

static Puzzle *read_written(Input *input, const Sheet *sheet, int *rows, cluecore_error **error) {
    const int width = input->record.size ? input->record.size : sheet->width;
    const int block = rows_before_gap(sheet, width);
    const GridPlace place = placement_find(input, sheet, block);
    /* Nine fields are a 9x9 grid, whatever their values. */
    const bool is_found = place.kind <= PLACE_AMBIGUOUS && (place.size == 9 || sheet->width != 9) &&
                          (place.size == width || place.size >= highest_value(sheet, block));
    *rows = is_found && place.is_alone ? block : rows_of_first_grid(sheet, width);
    const bool is_placed = !is_found ? *rows < block && is_doubtful_stack(input, sheet, *rows)
                           : place.is_alone
                               ? place.kind == PLACE_CERTAIN && place.size == 9 && sheet->width > 9
                               : !is_regular(sheet, &place, *rows);
    if (!is_placed)
        return parse_alone(input, sheet, *rows, error);
    *rows = place.is_alone ? block : place.rows;
    return sheet_read_grid(input, sheet, &place, error);
}

static Puzzle *read(Input *input, cluecore_error **error) {
    Sheet sheet;
    sheet_scan(input, &sheet);
    int rows = 0;
    Puzzle *puzzle =
        (input_is_sheet(input) ? read_stored : read_written)(input, &sheet, &rows, error);
    lines_drop(&input->lines, sheet.rows[rows - 1].line + 1);
    /* What is left of a stack that could not be cut into grids may start anywhere in one. */
    if (!puzzle && sheet.goes_on && rows == sheet.row_count)
        sheet_skip_values(input, sheet.delimiter);
    return puzzle;
}

const Reader reader_sheet = {"spreadsheet", "grid", LAYOUT_ROWS, NULL, detect, read};
