/* N rows of N cells, packed or spaced, with or without borders. */
#include "formats/common/cells.h"
#include "formats/common/trailer.h"
#include "formats/grids/annotated.h"
#include "formats/grids/block.h"
#include "formats/readers.h"

/* A date or a number above a grid looks like a row. It is a title if the grid is whole without
 * it, or if it stands alone and has no run of blanks. */
static bool is_numeric_title(Input *input, const Block *block) {
    const Block rest = block_find(input, 1);
    const Row first = row_scan(input, input_line(input, 0));
    if (block_is_grid(&rest) && first.widths[rest.cut] != rest.size &&
        row_scan(input, input_line(input, rest.end)).kind != ROW_CELLS)
        return first.widths[CUT_CHARACTERS] <= 16 && !strstr(input_line(input, 0)->plain, "..");
    const char *text = input_line(input, 0)->plain;
    return block->row_count <= 1 && first.widths[CUT_CHARACTERS] < 15 && !strstr(text, "..") &&
           !strstr(text, "00") && !strstr(text, ". .");
}

static bool detect(Input *input) {
    const RowKind kind = row_scan(input, input_line(input, 0)).kind;
    if (kind != ROW_CELLS && kind != ROW_FILLER)
        return annotated_find(input, NULL).size;
    const Block block = block_find(input, 0);
    if (kind == ROW_FILLER)
        return block.size && block.rows[0] == 0;
    return block_is_grid(&block) || annotated_find(input, &block).size ||
           !is_numeric_title(input, &block);
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Block block = block_find(input, 0);
    const Annotated rows = annotated_find(input, &block);
    if (rows.size)
        return annotated_read(input, &rows, error);
    Puzzle *puzzle = NULL;
    trailer_peek_values(input, block.end);
    if (block_cut(input, &block, error))
        puzzle = cells_to_rows_puzzle(input, block.size, block.cut != CUT_WORDS, error);
    if (puzzle)
        puzzle->format = "grid";
    lines_drop(&input->lines, block.size ? block.end : 1);
    return puzzle;
}

const Reader reader_grid = {"grid", NULL, LAYOUT_ROWS, NULL, detect, read};
