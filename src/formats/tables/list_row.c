#include "formats/tables/list_row.h"

#include "formats/common/cells.h"
#include "formats/common/grid_text.h"
#include "formats/grids/row.h"
#include "formats/tables/csv.h"

enum { MAX_ROW_LINES = 200, MAX_NUMBER_DIGITS = 10 };

/* Where typewriter quotes or tabs make the fields, typographic quotes are mere text. */
static void add_line(const Line *line, bool typographic_is_text, Text *joined) {
    size_t place = joined->length;
    text_add_bytes(joined, line->plain, line->length);
    if (!typographic_is_text || joined->failed)
        return;
    for (const char *next = text_view(&line->text); *next && place < joined->length;) {
        const uint32_t code = unicode_next(&next);
        if (code >= 0x80 && *unicode_fold(code) == '"')
            joined->data[place] = '\'';
        place += code < 0x80 ? 1 : strlen(unicode_fold(code));
    }
}

static Quotes cut(Input *input, Token text, char delimiter, ListRow *row) {
    Token fields[MAX_LIST_COLUMNS];
    Quotes quotes = QUOTES_SOUND;
    row->count = csv_cut(text, delimiter, fields, MAX_LIST_COLUMNS, &quotes);
    input->lines.out_of_memory |= row->count < 0;
    for (int i = 0; i < row->count && i < MAX_LIST_COLUMNS; i++) {
        row->fields[i].start = (int)(fields[i].text - text.text);
        row->fields[i].length = fields[i].length;
    }
    return quotes;
}

/* The part of a field that is in one of the row's lines. It may be empty. */
static Token piece(Input *input, const ListRow *row, int column, int index) {
    const Line *line = input_line(input, row->first_line + index);
    if (column < 0 || column >= row->count || column >= MAX_LIST_COLUMNS)
        return (Token){line->plain, 0};
    int start = row->fields[column].start;
    for (int i = 0; i < index; i++)
        start -= (int)input_line(input, row->first_line + i)->length + 1;
    const int length = (int)line->length;
    const int end = start + row->fields[column].length;
    if (start > length || end < 0)
        return (Token){line->plain, 0};
    return token_between(line->plain + (start < 0 ? 0 : start),
                         line->plain + (end > length ? length : end));
}

/* Two stray quotes must not make one field of the rows between them. */
static bool swallows_puzzle(Input *input, const ListRow *row, char delimiter) {
    for (int column = 0; column < row->count && column < MAX_LIST_COLUMNS; column++)
        for (int index = 0; index < row->line_count; index++) {
            const Token part = piece(input, row, column, index);
            if (part.length < row->fields[column].length &&
                memchr(part.text, delimiter, (size_t)part.length) && text_holds_grid(part))
                return true;
        }
    return false;
}

static void cut_quoted(Input *input, const Line *first, char delimiter, ListRow *row) {
    const bool typographic_is_text = delimiter == '\t' || strchr(text_view(&first->text), '"');
    Text joined = {0};
    add_line(first, typographic_is_text, &joined);
    Quotes quotes = cut(input, token_of(text_view(&joined)), delimiter, row);
    const ListRow alone = *row;
    while (quotes == QUOTES_OPEN && row->line_count < MAX_ROW_LINES) {
        const Line *line = input_line(input, row->first_line + row->line_count);
        if (!line || line->fault)
            break;
        row->line_count++;
        text_add_char(&joined, '\n');
        add_line(line, typographic_is_text, &joined);
        if (strchr(line->plain, '"'))
            quotes = cut(input, token_of(text_view(&joined)), delimiter, row);
    }
    if (row->line_count > 1 && (quotes != QUOTES_SOUND || swallows_puzzle(input, row, delimiter)))
        *row = alone;
    input->lines.out_of_memory |= joined.failed;
    text_free(&joined);
}

bool list_row_has_sign(const Input *input, const Line *line, char delimiter) {
    const char *start = line_start(line);
    if (input_is_sheet(input) && *start == '#')
        return token_trim(token_of(start + strcspn(start, "\t")), "\t").length;
    const size_t digits = *start == '#' ? strspn(start + 1, "0123456789") : 0;
    return digits && digits < MAX_NUMBER_DIGITS && start[1 + digits] == delimiter;
}

void list_row_cut(Input *input, int index, char delimiter, ListRow *row) {
    const Line *line = input_line(input, index);
    row->first_line = index;
    row->line_count = 1;
    if (strchr(line->plain, '"'))
        cut_quoted(input, line, delimiter, row);
    else
        cut(input, (Token){line->plain, (int)line->length}, delimiter, row);
}

Token list_row_field(Input *input, const ListRow *row, int column) {
    Token field = csv_trim(piece(input, row, column, 0));
    for (int index = 1; index < row->line_count && !field.length; index++)
        field = csv_trim(piece(input, row, column, index));
    return field;
}

bool list_row_holds_grid(Input *input, const ListRow *row, int column) {
    const Token field = list_row_field(input, row, column);
    bool packed = false;
    return text_holds_grid(field) || text_find_rounded(field).length ||
           (row->line_count > 1 && field.length && !is_letter(field.text[0]) &&
            size_from_count(list_row_cells(input, row, column, &packed), 2));
}

void list_row_copy(Input *input, const ListRow *row, int column, Text *text) {
    Text written = {0};
    for (int index = 0; index < row->line_count; index++) {
        const Token part = piece(input, row, column, index);
        if (!part.length)
            continue;
        text_add(&written, written.length ? " " : "");
        input_copy(input, part, &written);
    }
    csv_add_value(token_of(text_view(&written)), text);
    input->lines.out_of_memory |= written.failed || text->failed;
    text_free(&written);
}

static int cut_cells(Input *input, const ListRow *row, int column, Cut how) {
    int count = 0;
    for (int index = 0; index < row->line_count; index++) {
        const Token part = piece(input, row, column, index);
        const bool border = row->line_count > 1 && memchr(part.text, '+', (size_t)part.length) &&
                            !token_trim(part, "\"+-|= ").length;
        const int stored = count < MAX_CELLS ? count : MAX_CELLS;
        if (!border)
            count += row_cut(input, part, how, input->cells + stored, MAX_CELLS - stored);
    }
    return count;
}

int list_row_cells(Input *input, const ListRow *row, int column, bool *packed) {
    const int words = cut_cells(input, row, column, CUT_WORDS);
    *packed = !size_from_count(words, 2) || input->cells[0].length > 2;
    return *packed ? cut_cells(input, row, column, CUT_CHARACTERS) : words;
}
