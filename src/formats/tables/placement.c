#include "formats/tables/placement.h"

#include "formats/tables/worksheet.h"

enum { USUAL_SIZE = 9 };

/* The rows or columns that hold a value, of a grid that starts with the first of them. */
typedef struct {
    int first;
    int last;
    int last_of_all; /* beyond `last` if there is more than the grid */
    bool touches;    /* the next one after the grid holds a value too */
} Extent;

/* The values as a grid of one size would hold them. */
typedef struct {
    const Sheet *sheet;
    const Worksheet *worksheet; /* NULL for text */
    uint64_t first_number;      /* of the sheet's first row */
    int rows;
    int size;
    int key_left;
    Extent down;
    Extent across;
} Fit;

static Extent extent_of(const bool *filled, int count, int size) {
    Extent extent = {0};
    while (extent.first + 1 < count && !filled[extent.first])
        extent.first++;
    extent.last = extent.last_of_all = extent.first;
    for (int i = extent.first; i < count; i++) {
        extent.last = filled[i] && i < extent.first + size ? i : extent.last;
        extent.last_of_all = filled[i] ? i : extent.last_of_all;
    }
    extent.touches = extent.first + size < count && filled[extent.first + size];
    return extent;
}

static int length_of(Extent extent) {
    return extent.last - extent.first + 1;
}

static bool has_value(const Fit *fit, int row, int column) {
    return row >= 0 && row < fit->rows && column_set_has(&fit->sheet->rows[row].columns, column);
}

static int values_in_column(const Fit *fit, int column) {
    int count = 0;
    for (int row = fit->down.first; row <= fit->down.last; row++)
        count += has_value(fit, row, column);
    return count;
}

/* The last full square that stands apart, if there is more than that. */
static int find_key(const Fit *fit, const int *counts) {
    const int width = fit->sheet->width;
    int total = 0;
    int found = NO_KEY;
    for (int column = 0, run = 0; column < width; column++) {
        total += counts[column];
        run = counts[column] == fit->size ? run + 1 : 0;
        if (run == fit->size && (column < run || !counts[column - run]) &&
            (column + 1 == width || !counts[column + 1]))
            found = column + 1 - run;
    }
    return total > fit->size * fit->size ? found : NO_KEY;
}

static bool is_in_key(const Fit *fit, int column) {
    return fit->key_left != NO_KEY && column >= fit->key_left && column < fit->key_left + fit->size;
}

static void measure(Fit *fit, int size) {
    bool filled[MAX_SHEET_ROWS] = {false};
    int counts[MAX_SHEET_COLUMNS] = {0};
    fit->size = size;
    for (int row = 0; row < fit->rows; row++)
        filled[row] = fit->sheet->rows[row].filled;
    fit->down = extent_of(filled, fit->rows, size);
    for (int column = 0; column < fit->sheet->width; column++)
        counts[column] = values_in_column(fit, column);
    fit->key_left = find_key(fit, counts);
    for (int column = 0; column < fit->sheet->width; column++)
        filled[column] = counts[column] && !is_in_key(fit, column);
    fit->across = extent_of(filled, fit->sheet->width, size);
}

/* Whether the grid ends before other values, or is the first of a stack that has no gaps. */
static bool stands_apart(const Fit *fit) {
    const int stack = fit->down.last_of_all + 1;
    const bool is_stack = !fit->down.first && stack + 1 >= 2 * fit->size &&
                          (fit->sheet->goes_on || (stack + 1) % fit->size <= 1);
    return !fit->across.touches && (!fit->down.touches || is_stack);
}

/* Whether the values bear the size out. One far above the sheet's width is a slip. */
static bool shows_size(const Fit *fit) {
    const int width = fit->across.last_of_all + 1 - fit->across.first;
    int highest = 0;
    for (int row = fit->down.first; row <= fit->down.last; row++) {
        const int value = fit->sheet->rows[row].highest;
        highest = value > highest && value <= width + 2 ? value : highest;
    }
    const int spanned = (length_of(fit->down) == fit->size) + (length_of(fit->across) == fit->size);
    if (highest == fit->size)
        return length_of(fit->down) + 2 >= fit->size;
    return highest < fit->size && spanned >= (fit->size == USUAL_SIZE ? 1 : 2);
}

static bool is_drawn(const Fit *fit, int row, int column) {
    return has_value(fit, row, column) ||
           worksheet_is_formatted(fit->worksheet, fit->first_number + (uint64_t)row, column);
}

/* Whether each cell on the edge of a square has a value or formatting. */
static bool is_framed(const Fit *fit, int top, int left) {
    const int last = fit->size - 1;
    bool framed = fit->worksheet && top >= 0;
    for (int i = 0; framed && i <= last; i++)
        framed = is_drawn(fit, top, left + i) && is_drawn(fit, top + last, left + i) &&
                 is_drawn(fit, top + i, left) && is_drawn(fit, top + i, left + last);
    return framed;
}

/* The squares that hold the values. */
typedef struct {
    int count;
    int framed;
    int top; /* of a framed one, or else of the first */
    int left;
} Squares;

static Squares find_squares(const Fit *fit) {
    const int size = fit->size;
    /* The row above may be the grid's own, which a note beside it has made pass for a title. */
    const bool is_closed =
        !fit->worksheet || fit->first_number == 1 ||
        worksheet_has_title(fit->worksheet, fit->first_number - 1, fit->across.last);
    Squares squares = {0};
    for (int top = fit->down.last + 1 - size; top <= fit->down.first; top++)
        for (int left = fit->across.last + 1 - size; left <= fit->across.first; left++) {
            if ((top < 0 && is_closed) || left < 0 || is_in_key(fit, left) ||
                is_in_key(fit, left + size - 1))
                continue;
            const bool framed = is_framed(fit, top, left);
            if (framed || !squares.count) {
                squares.top = top;
                squares.left = left;
            }
            squares.count++;
            squares.framed += framed;
        }
    return squares;
}

/* A few low values within a frame of 9x9 cells need not be a small grid. */
static bool may_be_larger(Fit fit) {
    if (fit.size >= USUAL_SIZE)
        return false;
    measure(&fit, USUAL_SIZE);
    return stands_apart(&fit) && find_squares(&fit).framed;
}

static bool find_size(Fit *fit, int stated) {
    if (stated) {
        measure(fit, stated);
        return stands_apart(fit);
    }
    for (int size = CLUECORE_MIN_SIZE; size <= MAX_VALUES && size <= fit->sheet->width + 2;
         size++) {
        measure(fit, size);
        if (stands_apart(fit) && shows_size(fit))
            return !may_be_larger(*fit);
    }
    return false;
}

GridPlace placement_find(Input *input, const Sheet *sheet, int rows) {
    Fit fit = {.sheet = sheet,
               .worksheet = input_is_sheet(input) ? input->lines.sheet : NULL,
               .first_number = input_line(input, 0)->number,
               .rows = rows};
    if (!find_size(&fit, input->record.size))
        return (GridPlace){.kind = PLACE_NONE, .rows = rows};
    const Squares squares = find_squares(&fit);
    const bool is_last = fit.down.last == fit.down.last_of_all;
    const bool is_crowded = fit.across.last != fit.across.last_of_all || !squares.count;
    GridPlace place = {.size = fit.size,
                       .top = squares.top,
                       .left = squares.left,
                       .key_left = fit.key_left,
                       .rows = squares.top + fit.size < rows ? squares.top + fit.size : rows,
                       .is_framed = squares.framed == 1,
                       .is_alone = is_last && !is_crowded && fit.key_left == NO_KEY};
    if (is_crowded)
        place.kind = PLACE_CROWDED;
    else if (squares.count == 1 || place.is_framed)
        place.kind = PLACE_CERTAIN;
    else if (fit.first_number == 1 && !place.top && !place.left && is_last && !squares.framed &&
             (fit.down.last + 1 < rows || !input_line(input, sheet->rows[rows - 1].line + 1)))
        place.kind = PLACE_AT_A1;
    else
        place.kind = PLACE_AMBIGUOUS;
    if (place.kind > PLACE_AT_A1)
        place.rows = fit.down.last + 1;
    return place;
}
