/* A list with a header and a puzzle in each row, as in "id,puzzle,solution". */
#include <cluecore/formats.h>

#include "formats/common/cells.h"
#include "formats/common/grid_text.h"
#include "formats/readers.h"
#include "formats/tables/columns.h"
#include "formats/tables/field.h"
#include "formats/tables/list_rules.h"

static bool is_row(Input *input, const Line *line) {
    const char delimiter = input->list.delimiter;
    if (!delimiter)
        return false;
    if (line_is_empty(line))
        return list_row_has_sign(input, line, delimiter);
    if (*line_start(line) == '"') {
        ListRow row;
        list_row_cut(input, 0, delimiter, &row);
        if (row.line_count > 1)
            return row.count > 1;
    }
    return strchr(line->plain, delimiter) && line->plain[strspn(line->plain, ",;|\"-+: \t")];
}

/* In a list without a header, a number that stands where no other field can be the puzzle. */
static Token rounded_puzzle(const Input *input, const Line *line) {
    const Token number = text_find_rounded((Token){line->plain, (int)line->length});
    if (!number.length || line_is_empty(line))
        return (Token){line->plain, 0};
    const Token field = field_find(input, line);
    const bool other = field.length && (field.text < number.text || field.text > token_end(number));
    return other && !field_is_full(input, field) ? (Token){line->plain, 0} : number;
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    ListHeader header;
    return is_row(input, line) || columns_read_header(input, &header) ||
           rounded_puzzle(input, line).length;
}

static Puzzle *fail_rounded(const Input *input, Token number, cluecore_error **error) {
    input_fail(input, number.text, error, "the puzzle is %s: " ROUNDED_ADVICE,
               input_quote(input, number).text);
    return NULL;
}

/* A field that holds a link, JSON or a game ID is an input of its own. */
static Puzzle *parse_nested(Input *input, const char *value, Token field, cluecore_error **error) {
    Settings settings = input->settings;
    settings.from = NULL;
    cluecore_error *cause = NULL;
    Puzzle *puzzle = cluecore_puzzle_parse(value, &settings, &cause);
    if (puzzle) {
        input->record.latin = input->record.latin || !puzzle->region_count;
        return puzzle;
    }
    error_set(error, cluecore_error_kind(cause), "%s", cluecore_error_message(cause));
    input_locate(input, field.text, error);
    cluecore_error_free(cause);
    return NULL;
}

static Puzzle *parse_puzzle(Input *input, const ListRow *row, int column, cluecore_error **error) {
    const Token field = list_row_field(input, row, column);
    if (text_find_rounded(field).length)
        return fail_rounded(input, field, error);
    Text value = {0};
    list_row_copy(input, row, column, &value);
    const Line line = {.plain = text_view(&value), .length = value.length, .text = value};
    Puzzle *puzzle = NULL;
    if (reader_recognises(&line)) {
        puzzle = parse_nested(input, line.plain, field, error);
    } else {
        bool packed = false;
        const int count = list_row_cells(input, row, column, &packed);
        puzzle = cells_to_line_puzzle(input, field.text, count, packed, error);
        if (puzzle)
            puzzle->format = "line";
    }
    text_free(&value);
    return puzzle;
}

static bool take_key(Input *input, const ListRow *row, Puzzle *puzzle, cluecore_error **error) {
    const int column = input->list.chosen[COLUMN_KEY];
    const Token field = list_row_field(input, row, column);
    if (!field.length)
        return true;
    if (text_find_rounded(field).length)
        return field_reject_rounded_key(input, field, puzzle, error);
    bool packed = false;
    return cells_to_solution(input, puzzle, list_row_cells(input, row, column, &packed), error);
}

static bool warn_of_rivals(Input *input, const ListRow *row, Puzzle *puzzle,
                           cluecore_error **error) {
    const ListHeader *header = &input->list;
    const int chosen = header->chosen[COLUMN_PUZZLE];
    const Token taken = list_row_field(input, row, chosen);
    for (int i = 0; i < header->count; i++) {
        const ColumnRole role = header->columns[i].role;
        if (i == chosen || role > COLUMN_PUZZLE || !list_row_holds_grid(input, row, i))
            continue;
        const Token rival = list_row_field(input, row, i);
        if (role == COLUMN_OTHER &&
            (i == header->chosen[COLUMN_KEY] || field_is_full(input, rival)))
            continue;
        if (rival.length != taken.length ||
            memcmp(rival.text, taken.text, (size_t)taken.length) != 0)
            return puzzle_warn(puzzle, error,
                               "took the puzzle from the column %s, but %s could be it too: "
                               "each puzzle needs its own row",
                               header->columns[chosen].name, header->columns[i].name);
    }
    return true;
}

static void take_names(Input *input, const ListRow *row) {
    const int *chosen = input->list.chosen;
    if (chosen[COLUMN_TITLE] >= 0 || chosen[COLUMN_ID] >= 0) {
        const bool titled = list_row_field(input, row, chosen[COLUMN_TITLE]).length;
        input->title.length = 0;
        list_row_copy(input, row, chosen[titled ? COLUMN_TITLE : COLUMN_ID], &input->title);
    }
    if (chosen[COLUMN_AUTHOR] >= 0) {
        input->author.length = 0;
        list_row_copy(input, row, chosen[COLUMN_AUTHOR], &input->author);
    }
}

static Puzzle *parse_row(Input *input, const ListRow *row, cluecore_error **error) {
    const int column = input->list.chosen[COLUMN_PUZZLE];
    take_names(input, row);
    if (column >= row->count) {
        input_fail(input, input_line(input, 0)->plain, error,
                   "the row has %d field%s, expected the puzzle in field %d", row->count,
                   row->count == 1 ? "" : "s", column + 1);
        return NULL;
    }
    Puzzle *puzzle = parse_puzzle(input, row, column, error);
    return puzzle_if(puzzle && list_rules_apply(input, row, puzzle, error) &&
                         take_key(input, row, puzzle, error) &&
                         warn_of_rivals(input, row, puzzle, error),
                     puzzle);
}

static Puzzle *read(Input *input, cluecore_error **error) {
    ListHeader header;
    const int above = columns_read_header(input, &header);
    if (above) {
        input->list = header;
        lines_drop(&input->lines, above);
    }
    const Line *line = input_line(input, 0);
    input->record.line = line->number;
    if (!above && !is_row(input, line)) {
        fail_rounded(input, rounded_puzzle(input, line), error);
        lines_drop(&input->lines, 1);
        return NULL;
    }
    ListRow row;
    list_row_cut(input, 0, input->list.delimiter, &row);
    Puzzle *puzzle = parse_row(input, &row, error);
    lines_drop(&input->lines, row.line_count);
    return puzzle;
}

const Reader reader_list = {"csv", NULL, LAYOUT_WHOLE, NULL, detect, read};
