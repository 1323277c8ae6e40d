/* A grid is N rows of N cells. Each way to cut rows, and each N that the first rows suggest, is
 * tried in turn; when none fits, the nearest miss words the error and says where to go on. */
#include "formats/grids/block.h"

bool block_is_grid(const Block *block) {
    return block->size && block->sound_rows == block->size && !block->surplus;
}

static bool is_row(const Block *block, Row row, unsigned blanks) {
    return row.kind == ROW_CELLS || (row.kind == ROW_FILLER && (row.fillers & blanks) &&
                                     row.widths[block->cut] == block->size);
}

/* Counts the rows that follow without a break, up to a whole grid of them. */
static int count_following(Input *input, const Block *block, unsigned blanks) {
    int count = 0;
    int borders = 0;
    for (int index = block->end; count < block->size && borders < 2; index++) {
        const Row row = row_scan(input, input_line(input, index));
        if (is_row(block, row, blanks) && row.widths[block->cut] == block->size) {
            count++;
            borders = 0;
        } else if (row.kind == ROW_BORDER || row.kind == ROW_FILLER) {
            borders++;
        } else {
            /* A damaged row in what may be the next grid is that grid's error. */
            return count && row.kind == ROW_CELLS ? block->size : count;
        }
    }
    return count;
}

static void skip_borders(Input *input, Block *block, unsigned blanks) {
    const Row row = row_scan(input, input_line(input, block->end));
    if (row.kind == ROW_BORDER || (row.kind == ROW_FILLER && !is_row(block, row, blanks)))
        block->end++;
}

/* Takes rows until there are `size`. `blanks` are the fillers that make a row, not a border. */
static Block read_block(Input *input, int start, Cut cut, int size, unsigned blanks) {
    Block block = {.cut = cut, .size = size, .end = start};
    Block before_gap = {0};
    for (int index = start; block.row_count < size; index++) {
        const Row row = row_scan(input, input_line(input, index));
        if (row.kind == ROW_PROSE ||
            (row.kind == ROW_CELLS && row.widths[cut] > MAX_VALUES + 1 && block.row_count))
            break;
        if (row.kind == ROW_EMPTY && block.row_count)
            before_gap = block;
        if (!is_row(&block, row, blanks))
            continue;
        block.rows[block.row_count++] = index;
        block.sound_rows += row.widths[cut] == size;
        block.blanks |= row.kind == ROW_CELLS ? row.fillers : 0;
        block.end = index + 1;
    }
    const int following = block.row_count == size ? count_following(input, &block, blanks) : 0;
    /* A grid that lacks a row must not borrow one from the next. */
    if (following && 2 * before_gap.row_count > size)
        block = before_gap;
    else if (following < size)
        block.surplus = following;
    for (int left = block.surplus; left > 0; block.end++)
        left -= is_row(&block, row_scan(input, input_line(input, block.end)), blanks);
    skip_borders(input, &block, blanks);
    return block;
}

/* The first rows that are certain to be rows, and the fillers that the grid uses as blanks. */
typedef struct {
    Row rows[2];
    int count;
    unsigned blanks;
} Opening;

static Opening read_opening(Input *input, int start) {
    Opening opening = {0};
    for (int index = start, seen = 0; seen < CLUECORE_MIN_SIZE; index++) {
        const Row row = row_scan(input, input_line(input, index));
        if (row.kind == ROW_PROSE || (row.kind == ROW_EMPTY && opening.count == 2))
            break;
        if (row.kind != ROW_CELLS)
            continue;
        seen++;
        opening.blanks |= row.fillers;
        if (opening.count < 2)
            opening.rows[opening.count++] = row;
    }
    return opening;
}

/* Words are cells if they are single characters, decimal numbers or pencil marks. Otherwise they
 * are the boxes of a packed row, as in "12.. 3..4 .... 5.6.". */
static bool words_are_cells(Input *input, const Block *block) {
    for (int row = 0; row < block->row_count && block->size <= 9; row++) {
        Token words[9];
        const int count =
            row_cut(input, row_content(input_line(input, block->rows[row])), CUT_WORDS, words, 9);
        bool packed = count == block->size;
        bool marks = true;
        for (int i = 0; packed && i < count; i++) {
            packed = words[i].length == words[0].length && words[i].length > 1;
            for (int k = 0; k < words[i].length; k++)
                marks = marks && words[i].text[k] > (k ? words[i].text[k - 1] : '0') &&
                        words[i].text[k] <= '0' + block->size;
        }
        if (packed && !marks && count * words[0].length > 9 && !token_is(words[0], "-1"))
            return false;
    }
    return true;
}

static int distance(const Block *block) {
    if (!block->size)
        return MAX_CELLS;
    return 100 * (2 * block->size - block->sound_rows - block->row_count + block->surplus) /
           block->size;
}

static Block read_nearer(Input *input, int start, Cut cut, int size, unsigned blanks, Block best) {
    if (block_is_grid(&best) || size < CLUECORE_MIN_SIZE || size > MAX_VALUES)
        return best;
    const Block block = read_block(input, start, cut, size, blanks);
    const bool nearer = block.row_count && distance(&block) < distance(&best);
    return nearer && (cut != CUT_WORDS || words_are_cells(input, &block)) ? block : best;
}

Block block_find(Input *input, int start) {
    const Opening opening = read_opening(input, start);
    Block best = {0};
    for (int i = 0; i < opening.count; i++)
        for (Cut cut = 0; cut < CUT_COUNT; cut++) {
            const int size = input->record.size ? input->record.size : opening.rows[i].widths[cut];
            best = read_nearer(input, start, cut, size, opening.blanks, best);
            best = read_nearer(input, start, cut, size, 0, best);
        }
    /* The first rows may be full, and so not show that a filler is the blank. */
    for (Cut cut = 0; cut < CUT_COUNT && best.blanks != opening.blanks; cut++)
        best = read_nearer(input, start, cut, best.size, best.blanks, best);
    return best;
}

/* Rows with spaces and no blank at all have likely used the one for the other. */
static const char *advice(Input *input, const Block *block) {
    bool spaced = false;
    for (int row = 0; row < block->row_count; row++) {
        const char *text = input_line(input, block->rows[row])->plain;
        if (strpbrk(text, BLANKS) || block->sound_rows == block->size - 1)
            return "";
        spaced = spaced || strstr(text, "  ");
    }
    return spaced ? "; a space is no blank, so write . or 0" : "";
}

bool block_cut(Input *input, const Block *block, cluecore_error **error) {
    const int size = block->size;
    if (!size)
        return input_fail(input, line_start(input_line(input, 0)), error,
                          "the row has %d cells, expected 4 to 64",
                          row_scan(input, input_line(input, 0)).widths[CUT_CHARACTERS]);
    for (int row = 0; row < block->row_count; row++) {
        const Line *line = input_line(input, block->rows[row]);
        const int count =
            row_cut(input, row_content(line), block->cut, input->cells + row * size, size);
        if (count != size)
            return input_fail(input, line_start(line), error, "row %d has %d cell%s, %s %d%s",
                              row + 1, count, count == 1 ? "" : "s",
                              block->sound_rows == size - 1 ? "the others have" : "expected", size,
                              advice(input, block));
    }
    const int rows = block->row_count + block->surplus;
    return rows == size || input_fail(input, input->cells[0].text, error,
                                      "the grid has %d row%s of %d cells, expected %d rows%s", rows,
                                      rows == 1 ? "" : "s", size, size, advice(input, block));
}
