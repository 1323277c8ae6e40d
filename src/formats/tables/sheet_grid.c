#include "formats/tables/sheet_grid.h"

#include "formats/common/cells.h"

#define CORNERS_ADVICE "put 0 in its empty corners, or in a workbook draw a border around it"

bool sheet_check_widths(Input *input, const Sheet *sheet, int rows, cluecore_error **error) {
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

static void cut_square(Input *input, const Sheet *sheet, const GridPlace *place, int left) {
    const int size = place->size;
    for (int row = 0; row < size; row++) {
        Token fields[MAX_SHEET_COLUMNS];
        const int index = place->top + row;
        const Line *line =
            input_line(input, index < sheet->row_count ? sheet->rows[index].line : 0);
        const int count =
            index < sheet->row_count ? sheet_fields(line, sheet->delimiter, fields) : 0;
        for (int column = 0; column < size; column++)
            input->cells[row * size + column] =
                left + column < count ? fields[left + column] : (Token){line->plain, 0};
    }
}

static bool check_place(Input *input, const Sheet *sheet, const GridPlace *place,
                        cluecore_error **error) {
    const Margins down = sheet_row_margins(sheet, place->rows);
    const Margins across = sheet_column_margins(sheet, place->rows);
    const int height = down.total - down.before - down.after;
    const char *start = input_line(input, sheet->rows[height ? down.before : 0].line)->plain;
    if (place->kind == PLACE_AMBIGUOUS)
        return input_fail(input, start, error,
                          "the grid has an empty outer row or column, which could be on either "
                          "side: " CORNERS_ADVICE);
    if (place->kind == PLACE_CROWDED)
        return input_fail(input, start, error,
                          "the grid has values beside it, expected nothing there but its whole "
                          "solution: put puzzles below each other");
    /* Only a workbook leaves out empty cells, and only those past the last of its values. */
    const bool is_cut_short =
        input_is_sheet(input) ? place->top + place->size > sheet->row_count &&
                                    input_line(input, sheet->rows[sheet->row_count - 1].line + 1)
                              : place->top + place->size > sheet->row_count ||
                                    place->left + place->size > sheet->width;
    if (place->kind != PLACE_NONE && !is_cut_short)
        return true;
    return input_fail(
        input, start, error,
        "the values take up %d row%s of %d cells, expected a square with an empty row "
        "before the next: " CORNERS_ADVICE ", and state a doubtful size with --size",
        height, height == 1 ? "" : "s", height ? across.total - across.before - across.after : 0);
}

/* A note may state a rule. */
static bool warn_of_notes(Input *input, const Sheet *sheet, int rows, Puzzle *puzzle,
                          cluecore_error **error) {
    for (const SheetRow *row = sheet->rows; row < sheet->rows + rows; row++) {
        Token fields[MAX_SHEET_COLUMNS];
        if (row->note && sheet_fields(input_line(input, row->line), sheet->delimiter, fields) > 0 &&
            !puzzle_warn(puzzle, error, "ignored %s beside the grid",
                         input_quote(input, fields[row->note]).text))
            return false;
    }
    return true;
}

Puzzle *sheet_read_grid(Input *input, const Sheet *sheet, const GridPlace *place,
                        cluecore_error **error) {
    if (!sheet_check_widths(input, sheet, place->rows, error) ||
        !check_place(input, sheet, place, error))
        return NULL;
    if (input_is_sheet(input) && !input->record.keywords)
        input->record.line = input_line(input, sheet->rows[place->top].line)->number;
    cut_square(input, sheet, place, place->left);
    Puzzle *puzzle = cells_to_rows_puzzle(input, place->size, false, error);
    puzzle = puzzle_if(puzzle && warn_of_notes(input, sheet, place->rows, puzzle, error), puzzle);
    if (!puzzle || place->key_left == NO_KEY)
        return puzzle;
    cut_square(input, sheet, place, place->key_left);
    return puzzle_if(cells_to_solution(input, puzzle, place->size * place->size, error), puzzle);
}

Puzzle *puzzle_warn_of_place(Puzzle *puzzle, const char *assumption, cluecore_error **error) {
    return puzzle_if(puzzle &&
                         puzzle_warn(puzzle, error,
                                     "took the grid to %s; to leave no doubt, " CORNERS_ADVICE,
                                     assumption),
                     puzzle);
}
