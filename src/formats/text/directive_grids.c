/* The directives that are followed by a grid of their own: regions and solution. */
#include "formats/text/directives.h"

#include "formats/common/cells.h"
#include "formats/grids/row.h"

int directive_cut_grid(Input *input, int size, const char *rest, int *lines) {
    const Token same_line = token_trim((Token){rest, (int)strcspn(rest, "#")}, " \t");
    *lines = 1;
    if (same_line.length)
        return row_cut_to_fit(input, same_line, size * size, input->cells, MAX_CELLS);
    int count = 0;
    for (int index = 1, rows = 0; count < MAX_CELLS; index++) {
        const Line *line = input_line(input, index);
        const RowKind kind = row_scan(input, line).kind;
        const bool border = kind == ROW_BORDER || kind == ROW_FILLER;
        const bool whole = size ? rows == size || count >= size * size : kind == ROW_EMPTY;
        if (!line || line->fault || directive_of(line).keyword != KEYWORD_NONE ||
            (whole && !border))
            break;
        if (whole) {
            *lines = index + 1;
            break;
        }
        if (kind == ROW_EMPTY || border)
            continue;
        const int added =
            row_cut_to_fit(input, row_content(line), size, input->cells + count, MAX_CELLS - count);
        /* Rows of the wrong length must not add up to the right total. */
        count += added == size || (!rows && added == size * size) || !size ? added : 0;
        rows++;
        *lines = index + 1;
    }
    return count;
}

bool directive_set_solution(Input *input, Puzzle *puzzle, const char *rest,
                            cluecore_error **error) {
    int lines = 0;
    const int count = directive_cut_grid(input, puzzle->value_count, rest, &lines);
    const bool done = cells_to_solution(input, puzzle, count, error);
    lines_drop(&input->lines, lines);
    return done;
}

/* Labels from 1 to N keep their numbers. Any others are numbered as they appear. */
static void number_regions(const Token *cells, int size, int *regions) {
    bool numbered = true;
    for (int cell = 0; cell < size * size; cell++) {
        regions[cell] = token_is(cells[cell], ".") ? NO_REGION : token_number(cells[cell]) - 1;
        numbered = numbered &&
                   (token_is(cells[cell], ".") || (regions[cell] >= 0 && regions[cell] < size));
    }
    Token labels[MAX_VALUES + 1];
    for (int cell = 0, count = 0; !numbered && cell < size * size; cell++) {
        if (token_is(cells[cell], "."))
            continue;
        int region = 0;
        while (region < count &&
               (labels[region].length != cells[cell].length ||
                memcmp(labels[region].text, cells[cell].text, (size_t)cells[cell].length) != 0))
            region++;
        if (region == count && count < size)
            labels[count++] = cells[cell];
        regions[cell] = region;
    }
}

static bool set_regions(Input *input, Puzzle *puzzle, int count, cluecore_error **error) {
    const int size = puzzle->value_count;
    if (input->record.keywords & 1U << KEYWORD_REGIONS)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the puzzle has regions already: give each further one as an extraregion");
    if (count != puzzle->cell_count)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the regions do not cover the grid: expected %d rows of %d labels", size,
                         size);
    int regions[MAX_CELLS];
    number_regions(input->cells, size, regions);
    if (!cluecore_puzzle_set_regions(puzzle, regions, error))
        return false;
    input->record.latin = input->record.latin || !puzzle->region_count;
    return true;
}

bool directive_set_regions(Input *input, Puzzle *puzzle, const char *rest, cluecore_error **error) {
    int lines = 0;
    const int count = directive_cut_grid(input, puzzle->value_count, rest, &lines);
    const bool done = set_regions(input, puzzle, count, error) ||
                      input_locate(input, line_start(input_line(input, 0)), error);
    lines_drop(&input->lines, lines);
    return done;
}
