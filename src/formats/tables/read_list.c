/* A list with a header and a puzzle in each row, as in "id,puzzle,solution". */
#include "formats/common/cells.h"
#include "formats/grids/row.h"
#include "formats/readers.h"
#include "formats/tables/csv.h"
#include "formats/tables/field.h"

enum { MAX_COLUMNS = 64, MAX_FIELD_LINES = 100 };

static int find_column(const Token *fields, int count, const char *const *names) {
    for (; *names; names++)
        for (int i = 0; i < count && i < MAX_COLUMNS; i++)
            if (token_is(fields[i], *names))
                return i;
    return -1;
}

/* Its delimiter is '\0' unless the line is a header. */
static ListHeader read_header(const Line *line) {
    static const char *const puzzles[] = {"puzzle",   "puzzles", "quiz",   "quizzes",
                                          "question", "problem", "givens", "sudoku",
                                          "board",    "grid",    NULL};
    static const char *const solutions[] = {"solution", "solutions", "answer", "solved", NULL};
    static const char *const titles[] = {"title", "name", NULL};
    const Token text = {line->plain, (int)line->length};
    ListHeader header = {.delimiter = csv_delimiter(text, ",;\t|")};
    if (!header.delimiter)
        return header;
    Token fields[MAX_COLUMNS];
    const int count = csv_split(text, header.delimiter, fields, MAX_COLUMNS);
    header.puzzle = find_column(fields, count, puzzles);
    header.solution = find_column(fields, count, solutions);
    header.title = find_column(fields, count, titles);
    for (int i = 0; i < count && i < MAX_COLUMNS; i++)
        if (fields[i].length > MAX_SIZE)
            header.puzzle = -1;
    return header.puzzle < 0 ? (ListHeader){0} : header;
}

static bool is_skipped(const Input *input, const Line *line) {
    const RowKind kind = row_scan(input, line).kind;
    return kind == ROW_EMPTY || kind == ROW_BORDER || kind == ROW_FILLER;
}

/* "Sudoku,,,,,,,," above a spreadsheet's grid is no header: no field below is long enough. */
static bool has_rows(Input *input, ListHeader header) {
    int index = 1;
    while (is_skipped(input, input_line(input, index)))
        index++;
    const Line *line = input_line(input, index);
    Token fields[MAX_COLUMNS];
    const int count =
        line ? csv_split(token_of(line->plain), header.delimiter, fields, MAX_COLUMNS) : 0;
    for (int i = 0; i < count && i < MAX_COLUMNS; i++)
        if (fields[i].length >= 5 && (count > 1 || fields[i].length > MAX_SIZE))
            return true;
    return false;
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    if (line_is_empty(line))
        return false;
    const ListHeader header = read_header(line);
    if (header.delimiter)
        return has_rows(input, header);
    return input->list.delimiter && strchr(line->plain, input->list.delimiter) &&
           line->plain[strspn(line->plain, ",;|\"-+: \t")];
}

static int cut_field(Input *input, Token field, bool *packed) {
    const int words = row_cut(input, field, CUT_WORDS, input->cells, MAX_CELLS);
    *packed = !size_from_count(words, 2) || input->cells[0].length > 2;
    return *packed ? row_cut(input, field, CUT_CHARACTERS, input->cells, MAX_CELLS) : words;
}

static Puzzle *parse_field(Input *input, Token field, cluecore_error **error) {
    bool packed = false;
    const int count = cut_field(input, field, &packed);
    if (field.length < 30 && memchr(field.text, '+', (size_t)field.length)) {
        input_fail(input, field.text, error,
                   "the puzzle is %s: a spreadsheet has rounded it, so save that column as text",
                   input_quote(input, field).text);
        return NULL;
    }
    return cells_to_line_puzzle(input, field.text, count, packed, error);
}

static Puzzle *parse_row(Input *input, const Line *line, cluecore_error **error) {
    const ListHeader *header = &input->list;
    Token fields[MAX_COLUMNS];
    const int count = csv_split(token_of(line->plain), header->delimiter, fields, MAX_COLUMNS);
    if (header->puzzle >= count) {
        input_fail(input, line->plain, error,
                   "the row has %d field%s, expected the puzzle in field %d", count,
                   count == 1 ? "" : "s", header->puzzle + 1);
        return NULL;
    }
    if (header->title >= 0 && header->title < count) {
        input->title.length = 0;
        input_copy(input, fields[header->title], &input->title);
    }
    Puzzle *puzzle = parse_field(input, fields[header->puzzle], error);
    if (!puzzle || header->solution < 0 || header->solution >= count ||
        !fields[header->solution].length)
        return puzzle;
    bool packed = false;
    const int cells = cut_field(input, fields[header->solution], &packed);
    return puzzle_if(cells_to_solution(input, puzzle, cells, error), puzzle);
}

static bool has_odd_quotes(const Line *line) {
    bool odd = false;
    for (const char *next = line->plain; (next = strchr(next, '"')); next++)
        odd = !odd;
    return odd;
}

/* How many lines the row takes: a quoted note after the puzzle may run over several. */
static int row_lines(Input *input) {
    const char opening[] = {input->list.delimiter, '"', '\0'};
    if (!has_odd_quotes(input_line(input, 0)) || !strstr(input_line(input, 0)->plain, opening))
        return 1;
    for (int index = 1; index < MAX_FIELD_LINES && input_line(input, index); index++) {
        if (field_find(input, input_line(input, index)).length)
            break;
        if (has_odd_quotes(input_line(input, index)))
            return index + 1;
    }
    return 1;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const ListHeader header = read_header(input_line(input, 0));
    if (header.delimiter) {
        input->list = header;
        do
            lines_drop(&input->lines, 1);
        while (is_skipped(input, input_line(input, 0)));
    }
    const Line *line = input_line(input, 0);
    input->record.line = line->number;
    Puzzle *puzzle = parse_row(input, line, error);
    lines_drop(&input->lines, row_lines(input));
    return puzzle;
}

const Reader reader_list = {"csv", "line", LAYOUT_WHOLE, NULL, detect, read};
