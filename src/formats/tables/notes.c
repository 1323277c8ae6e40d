#include "formats/tables/notes.h"

#include "formats/common/grid_text.h"
#include "puzzle/puzzle.h"

enum { FEWEST_ROWS = 3, FEWEST_LABELLED_ROWS = 7, LABELLED_WIDTH = 9, SMALLEST_GRID = 16 };

typedef struct {
    int values; /* cells of one or two characters */
    int runs;   /* cells such as "3....46.9" */
    int words;
    bool grid;
} Contents;

/* A row of a grid in one cell, or the stump of a puzzle. Dates and amounts are not. */
static bool is_run(Token cell) {
    int digits = 0;
    int dots = 0;
    for (int i = 0; i < cell.length; i++) {
        if (!is_digit(cell.text[i]) && !is_one_of(cell.text[i], ". |"))
            return false;
        digits += is_digit(cell.text[i]);
        dots += cell.text[i] == '.';
    }
    return dots > 2 ? digits > 0 : digits + dots == 9 || digits > 10 || (dots == 2 && digits == 2);
}

static Contents contents_of(Token row) {
    Contents contents = {0};
    while (row.length && !contents.grid) {
        const Token cell = worksheet_next_cell(&row);
        contents.grid = text_holds_grid(cell) || text_find_rounded(cell).length;
        if (cell.length > LONGEST_VALUE)
            ++*(is_run(cell) ? &contents.runs : &contents.words);
        else
            contents.values += cell.length > 0;
    }
    return contents;
}

bool sheet_is_notes(const Worksheet *sheet, bool has_header) {
    int rows = 0;
    int labelled_rows = 0;
    for (size_t i = 0; i < sheet->row_count; i++) {
        const Contents row = contents_of(worksheet_row(sheet, i));
        if (row.grid || row.values >= SMALLEST_GRID || (has_header && row.runs))
            return false;
        rows += !row.words && (row.runs || sheet->width >= CLUECORE_MIN_SIZE);
        labelled_rows += row.values >= 2 && sheet->width >= LABELLED_WIDTH;
    }
    return rows < FEWEST_ROWS && labelled_rows < FEWEST_LABELLED_ROWS;
}
