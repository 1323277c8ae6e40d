/* A whole grid on one line: one field among others, or all of the line with gaps in it. */
#include "formats/common/cells.h"
#include "formats/grids/annotated.h"
#include "formats/readers.h"
#include "formats/tables/csv.h"
#include "formats/tables/field.h"

/* The cells of a line. Those of a field are not in Input.cells until cells_of() puts them there. */
typedef struct {
    Token field; /* of length 0 if the cells are spread over the line */
    int count;
    bool packed;
} Found;

/* Cells between commas or the like, where an empty one is a blank. */
static int cut_at_commas(Input *input, const Line *line) {
    Token *cells = input->cells;
    const Token content = token_trim(row_content(line), " []");
    const char delimiter = csv_delimiter(content, ",;\t");
    const int count = delimiter ? csv_split(content, delimiter, cells, MAX_CELLS) : 0;
    input->lines.out_of_memory |= count < 0;
    for (int i = 0; i < count && i < MAX_CELLS; i++)
        if (cells[i].length > 2)
            return 0;
    return count;
}

static Found find_spread(Input *input, const Line *line) {
    const Row row = row_scan(input, line);
    const int separated = cut_at_commas(input, line);
    if (size_from_count(separated, 2))
        return (Found){.count = separated};
    if (row.kind != ROW_CELLS)
        return (Found){0};
    const int words = row.widths[CUT_WORDS];
    const int characters = row.widths[CUT_CHARACTERS];
    /* Long words are the rows of a packed grid, if they are not a row of pencil marks. */
    const bool packed = characters > 2 * words && (words * words == characters || words <= 3 ||
                                                   size_from_count(characters, 2) == words / 3);
    const Cut cut = packed ? CUT_CHARACTERS : CUT_WORDS;
    return (Found){.count = row_cut(input, row_content(line), cut, input->cells, MAX_CELLS),
                   .packed = packed};
}

static Found find_cells(Input *input, const Line *line) {
    const Token content = row_content(line);
    const Token field =
        field_find(input, &(Line){.plain = content.text, .length = (size_t)content.length});
    if (field.length <= MAX_VALUES) {
        const Found spread = find_spread(input, line);
        const bool whole = size_from_count(spread.count, 2) && spread.count > 4 * field.length;
        if (whole || !field.length)
            return spread;
    }
    return (Found){field, field.length, true};
}

static const Token *cells_of(Input *input, Found found) {
    cells_unpack(found.field, input->cells);
    return input->cells;
}

static bool fits_small_grid(Input *input, Found found) {
    const Token *cells = cells_of(input, found);
    const Alphabet digits =
        alphabet_of_numbers(&input->record.geometry, size_from_count(found.count, 2));
    for (int i = 0; i < found.count; i++)
        if (alphabet_value(&digits, cells[i]) < 0)
            return false;
    return true;
}

/* 16 cells are a 4x4 grid or a row of a 16x16 one. The smaller alphabet wins if it fits. */
static bool is_small_grid(Input *input, Found first) {
    if (first.count == input->listed_cells &&
        input_line(input, 0)->number == input->listed_line + 1)
        return true;
    int lines = 0;
    int fitting = 0;
    int borders = 0;
    for (int index = 0; lines <= first.count && !lines_would_wait(&input->lines, index); index++) {
        const Line *line = input_line(input, index);
        const RowKind kind = row_scan(input, line).kind;
        borders += kind == ROW_BORDER;
        if (kind == ROW_BORDER || kind == ROW_EMPTY)
            continue;
        const Found found = line ? find_cells(input, line) : (Found){0};
        if (found.count != first.count)
            break;
        lines++;
        fitting += fits_small_grid(input, found);
    }
    if (lines != first.count)
        return lines == 1 || (2 * fitting >= lines && (!borders || 2 * borders >= lines));
    return fitting == lines && (!borders || 2 * borders >= lines);
}

static bool is_rule_line(const Line *line) {
    return !line->plain[strspn(line->plain, "-_*+=|.:' \t")] && strpbrk(line->plain, "-_*=");
}

/* A row of pencil marks may have 81 digits, and is followed by another such row. */
static bool is_row_of_marks(const Input *input, Found found) {
    if (found.field.length || !found.packed || found.count > 81)
        return false;
    for (int i = 0; i < found.count; i++)
        if (input_class(input, input->cells[i].text[0]) == CHAR_BLANK)
            return false;
    return true;
}

/* Rows side by side may have as many cells as a small grid. A list need not ask at each line. */
static bool is_annotated_row(Input *input, Found found) {
    return !found.field.length && found.count != input->listed_cells &&
           !lines_would_wait(&input->lines, 1) && annotated_find(input, NULL).size;
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    if (is_rule_line(line) && !input_is_from(input, "line"))
        return false;
    const Found found = find_cells(input, line);
    const int size = input->record.size;
    if (input_is_from(input, "line") || !found.count)
        return found.count >= 15;
    if (is_row_of_marks(input, found) || is_annotated_row(input, found))
        return false;
    if (size)
        return found.count > size + 2 && 2 * found.count > size * size;
    if (found.count > MAX_VALUES + 1)
        return true;
    if (size_from_count(found.count, 2))
        return is_small_grid(input, found);
    /* A stump of a line is a bad record, unless rows of a large grid follow. */
    const Row next = row_scan(input, input_line(input, 1));
    const int difference = next.widths[CUT_CHARACTERS] - found.count;
    return found.field.length && (next.kind != ROW_CELLS || difference > 2 || difference < -2);
}

/* A line of 81 cells that has lost 17 of them, or gained 19, is still a square. */
static bool may_have_slipped(const Input *input, const Line *line, int size) {
    return input->listed_cells == 81 && line->number == input->listed_line + 1 &&
           !input->record.keywords && (size == 8 || size == 10);
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    const Found found = find_cells(input, line);
    Puzzle *puzzle =
        cells_to_line_puzzle(input, cells_of(input, found)->text, found.count, found.packed, error);
    if (puzzle && found.field.length)
        puzzle = puzzle_if(field_take_others(input, line, found.field, puzzle, error), puzzle);
    if (puzzle && may_have_slipped(input, line, puzzle->canvas.rows))
        puzzle = puzzle_if(puzzle_warn(puzzle, error,
                                       "the line has %d cells and the one above has %d: --size "
                                       "makes that an error",
                                       found.count, input->listed_cells),
                           puzzle);
    input->listed_cells = found.count;
    input->listed_line = line->number;
    lines_drop(&input->lines, 1);
    return puzzle;
}

const Reader reader_line = {"line", "line", LAYOUT_LINE, NULL, detect, read};
