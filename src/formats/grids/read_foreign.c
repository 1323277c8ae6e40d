/* Lines with the shape of a grid but not its characters: a word puzzle without --symbols, or the
 * letter o for a blank. They read as prose, and would be skipped as the next puzzle's title. */
#include "formats/common/cells.h"
#include "formats/grids/annotated.h"
#include "formats/readers.h"

typedef struct {
    int size; /* 0 if the lines have no such shape */
    int rows[MAX_VALUES];
    int row_count;
} Shape;

/* Words of prose may make a square by chance, but not with digits or dots in most of them. */
static bool has_cells(const Line *line) {
    const Token content = row_content(line);
    return (int)strcspn(content.text, ".0123456789") < content.length;
}

static Shape find_rows(Input *input, int size) {
    Shape shape = {.size = size};
    int prose = 0;
    int with_cells = 0;
    bool goes_on = false;
    for (int index = 0;; index++) {
        const Line *line = lines_would_wait(&input->lines, index) ? NULL : input_line(input, index);
        const Row row = row_scan(input, line);
        if (row.kind == ROW_BORDER)
            continue;
        goes_on = row.widths[CUT_CHARACTERS] == size;
        if (!goes_on || shape.row_count == size)
            break;
        shape.rows[shape.row_count++] = index;
        prose += row.kind == ROW_PROSE;
        with_cells += has_cells(line);
    }
    /* A title may happen to be as long as the rows below it. */
    const bool foreign = goes_on ? 2 * prose >= size : prose > 0;
    return shape.row_count == size && foreign && 2 * with_cells > size ? shape : (Shape){0};
}

static Shape find_shape(Input *input) {
    const Line *line = input_line(input, 0);
    const Row row = row_scan(input, line);
    const int width = row.widths[CUT_CHARACTERS];
    if (width >= 81 && row.widths[CUT_WORDS] == 1 && has_cells(line))
        return (Shape){.size = size_from_count(width, 2), .row_count = 1};
    if (row.kind == ROW_BORDER || width < CLUECORE_MIN_SIZE || width > MAX_VALUES)
        return (Shape){0};
    return find_rows(input, width);
}

static bool detect(Input *input) {
    return find_shape(input).size && !annotated_find(input, NULL).size;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Shape shape = find_shape(input);
    for (int row = 0, count = 0; row < shape.row_count; row++)
        count += row_cut(input, row_content(input_line(input, shape.rows[row])), CUT_CHARACTERS,
                         input->cells + count, MAX_CELLS - count);
    Puzzle *puzzle = cells_to_puzzle(input, shape.size, true, error);
    lines_drop(&input->lines, shape.rows[shape.row_count - 1] + 1);
    return puzzle;
}

const Reader reader_foreign = {"grid", "grid", LAYOUT_ROWS, NULL, detect, read};
