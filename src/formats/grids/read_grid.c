/* N rows of N cells, packed or spaced, with or without borders. */
#include "formats/common/cells.h"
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

/* The size of a grid that has numbered columns above it and a number before each row, as a
 * diagnosis draws it, or 0. Cuts its cells, and writes the line after its last row. */
static int cut_numbered(Input *input, int *end) {
    Token words[MAX_SIZE + 1];
    const int size = row_cut(input, row_content(input_line(input, 0)), CUT_WORDS, words, MAX_SIZE);
    if (size < CLUECORE_MIN_SIZE || size > MAX_SIZE)
        return 0;
    for (int column = 0; column < size; column++)
        if (token_number(words[column]) != column + 1)
            return 0;
    *end = 1;
    for (int row = 0; row < size; ++*end) {
        const Line *line = input_line(input, *end);
        const RowKind kind = row_scan(input, line).kind;
        if ((kind == ROW_BORDER || kind == ROW_FILLER) && *end <= 2 * row + 1)
            continue;
        if (kind != ROW_CELLS ||
            row_cut(input, row_content(line), CUT_WORDS, words, size + 1) != size + 1 ||
            token_number(words[0]) != row + 1)
            return 0;
        memcpy(input->cells + row++ * size, words + 1, (size_t)size * sizeof *words);
    }
    return size;
}

static bool detect(Input *input) {
    int end = 0;
    if (cut_numbered(input, &end))
        return true;
    const RowKind kind = row_scan(input, input_line(input, 0)).kind;
    if (kind != ROW_CELLS && kind != ROW_FILLER)
        return false;
    const Block block = block_find(input, 0);
    if (kind == ROW_FILLER)
        return block.size && block.rows[0] == 0;
    return block_is_grid(&block) || !is_numeric_title(input, &block);
}

static Puzzle *read(Input *input, cluecore_error **error) {
    int end = 0;
    const int size = cut_numbered(input, &end);
    Puzzle *puzzle = size ? cells_to_puzzle(input, size, false, error) : NULL;
    if (size) {
        lines_drop(&input->lines,
                   end + (row_scan(input, input_line(input, end)).kind == ROW_BORDER));
        return puzzle;
    }
    const Block block = block_find(input, 0);
    if (block_cut(input, &block, error))
        puzzle = cells_to_rows_puzzle(input, block.size, block.cut != CUT_WORDS, error);
    lines_drop(&input->lines, block.size ? block.end : 1);
    return puzzle;
}

const Reader reader_grid = {"grid", "grid", LAYOUT_ROWS, NULL, detect, read};
