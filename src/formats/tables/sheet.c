#include "formats/tables/sheet.h"

#include "formats/common/cells.h"
#include "formats/grids/row.h"
#include "formats/tables/csv.h"
#include "formats/tables/worksheet.h"

/* The outer bars of a drawn table hold no cells beyond them. */
static Token within_bars(Token content) {
    content = token_trim(content, " \t");
    if (content.length > 1 && content.text[0] == '|' && content.text[content.length - 1] == '|')
        return (Token){content.text + 1, content.length - 2};
    return content;
}

int sheet_fields(const Line *line, char delimiter, Token *fields) {
    const Token content = delimiter == '|' ? within_bars(row_content(line)) : row_content(line);
    const int count = csv_split(content, delimiter, fields, MAX_SHEET_COLUMNS);
    for (int i = 0; i < count && i < MAX_SHEET_COLUMNS; i++)
        fields[i] = cell_from_data(token_trim(fields[i], " []{}()"));
    return count;
}

/* In a workbook, words after a row's values may be a note. Returns the first, or `width`. */
static int find_note(const Token *fields, int width, int fewest_values) {
    int note = width;
    int values = 0;
    for (int i = 0; i < width; i++) {
        if (fields[i].length > LONGEST_VALUE) {
            note = i < note ? i : note;
        } else if (fields[i].length) {
            note = width;
            values++;
        }
    }
    return values >= fewest_values ? note : width;
}

/* Its width is 0 if the line is no row. One long field among short ones is a slip in a row. */
static SheetRow scan_row(Input *input, const Line *line, char delimiter, bool may_be_title) {
    Token fields[MAX_SHEET_COLUMNS];
    const int width = sheet_fields(line, delimiter, fields);
    input->lines.out_of_memory |= width < 0;
    if (width < 2 || width > MAX_SHEET_COLUMNS || *line_start(line) == '#')
        return (SheetRow){0};
    const int end = input_is_sheet(input) ? find_note(fields, width, may_be_title ? 2 : 1) : width;
    SheetRow row = {.width = width, .first = width, .note = end < width ? end : 0};
    int cells = 0;
    int words = 0;
    for (int i = 0; i < end; i++) {
        if (!fields[i].length)
            continue;
        if (fields[i].length >= 16)
            return (SheetRow){0};
        row.first = row.last ? row.first : i;
        row.last = i + 1;
        row.filled++;
        column_set_add(&row.columns, i);
        const bool letter = input_class(input, fields[i].text[0]) == CHAR_LETTER;
        const int number = letter ? MAX_VALUES : token_number(fields[i]);
        const bool word = fields[i].length > (delimiter == '|' && width <= 9 ? 1 : 2) ||
                          (letter && (fields[i].length > 1 || width <= 9));
        row.highest = number > row.highest && !word ? number : row.highest;
        words += word;
        cells += !word;
    }
    return !words || cells >= (may_be_title ? words + 1 : 1) ? row : (SheetRow){0};
}

static int commonest_width(const Sheet *sheet) {
    int counts[MAX_SHEET_COLUMNS + 1] = {0};
    int best = sheet->rows[0].width;
    for (int i = 0; i < sheet->row_count; i++)
        if (++counts[sheet->rows[i].width] > counts[best])
            best = sheet->rows[i].width;
    return best;
}

static bool is_ruled(const Input *input, const Line *line) {
    const RowKind kind = row_scan(input, line).kind;
    return (kind == ROW_BORDER || kind == ROW_FILLER) &&
           (strstr(line->plain, "--") || strstr(line->plain, "=="));
}

void sheet_scan(Input *input, Sheet *sheet) {
    sheet->delimiter = csv_delimiter(row_content(input_line(input, 0)), ",;\t|");
    sheet->row_count = 0;
    sheet->goes_on = false;
    bool after_gap = false;
    for (int index = 0; sheet->delimiter && input_line(input, index); index++) {
        const Line *line = input_line(input, index);
        const bool ruled = is_ruled(input, line);
        const bool may_be_title = !index || sheet->row_count >= sheet->rows[0].width - 1;
        SheetRow row =
            ruled ? (SheetRow){0} : scan_row(input, line, sheet->delimiter, may_be_title);
        const int width = index ? sheet->rows[0].width : row.width;
        if (width < CLUECORE_MIN_SIZE)
            break;
        sheet->goes_on =
            row.width && (sheet->row_count == MAX_SHEET_ROWS || sheet->row_count > 2 * width + 4);
        if (sheet->goes_on)
            break;
        if (row.width) {
            row.line = index;
            row.after_gap = after_gap;
            sheet->rows[sheet->row_count++] = row;
        } else if (!(ruled || line_is_empty(line)) || sheet->row_count >= width) {
            break;
        }
        after_gap = !row.width && !ruled;
    }
    sheet->width = sheet->row_count ? commonest_width(sheet) : 0;
}

void sheet_skip_values(Input *input, char delimiter) {
    while (input_line(input, 0) && scan_row(input, input_line(input, 0), delimiter, true).filled)
        lines_drop(&input->lines, 1);
}

Margins sheet_row_margins(const Sheet *sheet, int rows) {
    Margins margins = {.total = rows};
    while (margins.before < rows && !sheet->rows[margins.before].last)
        margins.before++;
    while (margins.before + margins.after < rows && !sheet->rows[rows - 1 - margins.after].last)
        margins.after++;
    return margins;
}

Margins sheet_column_margins(const Sheet *sheet, int rows) {
    int first = sheet->width;
    int last = 0;
    for (int i = 0; i < rows; i++) {
        first = sheet->rows[i].first < first ? sheet->rows[i].first : first;
        last = sheet->rows[i].last > last ? sheet->rows[i].last : last;
    }
    return (Margins){sheet->width, last ? first : 0, sheet->width - last};
}
