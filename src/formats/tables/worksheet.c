#include "formats/tables/worksheet.h"

#include "base/memory.h"
#include "formats/common/source.h"
#include "formats/tables/csv.h"

#include <csv.h>
#include <stdlib.h>

bool worksheets_charge(Worksheets *book, uint64_t bytes) {
    book->bytes += bytes;
    if (book->bytes > (uint64_t)MAX_WORKBOOK_TEXT_MIB << 20)
        error_set(book->error, CLUECORE_ERROR_TOO_LARGE,
                  "the workbook expands to more than %d MiB of text: split it, or save it as CSV",
                  MAX_WORKBOOK_TEXT_MIB);
    return !*book->error;
}

void worksheets_add_sheet(Worksheets *book, const char *name) {
    if (book->count == MAX_WORKSHEETS)
        error_set(book->error, CLUECORE_ERROR_TOO_LARGE, "the workbook has more than %d sheets",
                  MAX_WORKSHEETS);
    if (!worksheets_charge(book, strlen(name)))
        return;
    Worksheet *sheets =
        memory_reserve(book->sheets, &book->capacity, book->count + 1, sizeof *sheets);
    if (sheets) {
        book->sheets = sheets;
        sheets[book->count] = (Worksheet){0};
        text_add(&sheets[book->count++].name, name);
    }
    if (!sheets || sheets[book->count - 1].name.failed)
        error_no_memory(book->error);
}

static bool row_has_room(Worksheets *book, uint64_t bytes) {
    if (book->row.length + bytes > MAX_RECORD_BYTES)
        error_set(book->error, CLUECORE_ERROR_TOO_LARGE,
                  "a row of the workbook expands to more than %d MiB", MAX_RECORD_MIB);
    return !*book->error;
}

void worksheets_add_text(Worksheets *book, const char *text, size_t length) {
    Text *cell = &book->cell;
    const size_t start = cell->length;
    if (!row_has_room(book, start + length))
        return;
    text_add_bytes(cell, text, length);
    for (size_t i = start; i < cell->length; i++)
        cell->data[i] = (char)((unsigned char)cell->data[i] < ' ' ? ' ' : cell->data[i]);
    if (cell->failed)
        error_no_memory(book->error);
}

void worksheets_show_number(Worksheets *book) {
    const char *text = book->cell.length ? book->cell.data : "";
    char *end = NULL;
    const double number = strtod(text, &end);
    if (end == text || *end)
        return;
    book->cell.length = 0;
    /* From 16 digits on, which a spreadsheet does not keep, this has an exponent. A fraction is
     * kept shorter than any grid. */
    text_printf(&book->cell, "%.*G", number >= 1e11 ? 15 : 11, number);
}

static void add_field(Text *row, Token cell) {
    if (csv_trim(cell).text == cell.text || !memchr(cell.text, '"', (size_t)cell.length)) {
        text_add_bytes(row, cell.text, (size_t)cell.length);
        return;
    }
    /* It would look quoted, so it has to be. */
    const size_t start = row->length;
    const size_t length = csv_write(NULL, 0, cell.text, (size_t)cell.length);
    text_repeat(row, " ", (int)length);
    if (!row->failed)
        csv_write(row->data + start, length, cell.text, (size_t)cell.length);
}

static void fail_place(Worksheets *book, const char *what) {
    error_set(book->error, CLUECORE_ERROR_INPUT,
              "the workbook is damaged: a %s is out of order or beyond the edge of its sheet",
              what);
    if (book->count)
        error_label(book->error, text_view(&book->sheets[book->count - 1].name), NULL);
}

void worksheets_end_cell(Worksheets *book, uint64_t column, uint64_t repeats, bool formatted) {
    const Token cell = token_trim((Token){text_view(&book->cell), (int)book->cell.length}, " ");
    book->cell.length = 0;
    if (book->cell.failed)
        error_no_memory(book->error);
    if (!cell.length) {
        for (; formatted && repeats && column && column <= MAX_SHEET_COLUMNS; repeats--, column++)
            column_set_add(&book->row_formatted, (int)column - 1);
        return;
    }
    if (column <= book->row_width || column + repeats - 1 > MAX_WORKSHEET_COLUMNS)
        fail_place(book, "cell");
    for (; repeats && row_has_room(book, (uint64_t)cell.length); repeats--, column++) {
        text_repeat(&book->row, "\t", (int)(column - (book->row_width ? book->row_width : 1)));
        add_field(&book->row, cell);
        book->row_width = (uint32_t)column;
    }
}

static void add_rows(Worksheets *book, Worksheet *sheet, uint64_t number, uint64_t repeats) {
    const uint32_t last = sheet->row_count ? sheet->rows[sheet->row_count - 1].number : 0;
    if (number <= last || number + repeats - 1 > MAX_WORKSHEET_ROWS) {
        fail_place(book, "row");
        return;
    }
    if (!worksheets_charge(book, repeats * (book->row.length + sizeof(WorksheetRow))))
        return;
    WorksheetRow *rows = memory_reserve(sheet->rows, &sheet->row_capacity,
                                        sheet->row_count + (size_t)repeats, sizeof *rows);
    sheet->rows = rows ? rows : sheet->rows;
    for (; rows && repeats; repeats--, number++) {
        text_add_bytes(&sheet->text, text_view(&book->row), book->row.length);
        rows[sheet->row_count++] =
            (WorksheetRow){(uint32_t)number, (uint32_t)sheet->text.length, book->row_width};
    }
    sheet->width = book->row_width > sheet->width ? book->row_width : sheet->width;
    if (!rows || sheet->text.failed || book->row.failed)
        error_no_memory(book->error);
}

static void add_formatted(Worksheets *book, Worksheet *sheet, uint64_t number, uint64_t repeats) {
    static const ColumnSet none;
    const size_t count = sheet->formatted_count;
    if (memcmp(&book->row_formatted, &none, sizeof none) == 0 ||
        number <= (count ? sheet->formatted[count - 1].last : 0) ||
        number + repeats - 1 > MAX_WORKSHEET_ROWS ||
        !worksheets_charge(book, sizeof(FormattedRows)))
        return;
    FormattedRows *rows =
        memory_reserve(sheet->formatted, &sheet->formatted_capacity, count + 1, sizeof *rows);
    if (!rows) {
        error_no_memory(book->error);
        return;
    }
    sheet->formatted = rows;
    rows[sheet->formatted_count++] =
        (FormattedRows){(uint32_t)number, (uint32_t)(number + repeats - 1), book->row_formatted};
}

void worksheets_end_row(Worksheets *book, uint64_t number, uint64_t repeats) {
    if (book->count && !*book->error) {
        Worksheet *sheet = &book->sheets[book->count - 1];
        add_formatted(book, sheet, number, repeats);
        if (book->row_width)
            add_rows(book, sheet, number, repeats);
    }
    book->row.length = 0;
    book->row_width = 0;
    book->row_formatted = (ColumnSet){0};
}

void worksheets_free(Worksheets *book) {
    for (size_t i = 0; i < book->count; i++) {
        text_free(&book->sheets[i].name);
        text_free(&book->sheets[i].text);
        free(book->sheets[i].rows);
        free(book->sheets[i].formatted);
    }
    free(book->sheets);
    text_free(&book->cell);
    text_free(&book->row);
}

Token worksheet_row(const Worksheet *sheet, size_t index) {
    const uint32_t start = index ? sheet->rows[index - 1].end : 0;
    return token_between(sheet->text.data + start, sheet->text.data + sheet->rows[index].end);
}

Token worksheet_next_cell(Token *row) {
    const char *tab = memchr(row->text, '\t', (size_t)row->length);
    const Token cell = tab ? token_between(row->text, tab) : *row;
    *row = token_between(tab ? tab + 1 : token_end(cell), token_end(*row));
    return cell;
}

static int compare_formatted(const void *key, const void *item) {
    const uint64_t number = *(const uint64_t *)key;
    const FormattedRows *rows = item;
    return (number > rows->last) - (number < rows->first);
}

bool worksheet_is_formatted(const Worksheet *sheet, uint64_t number, int column) {
    if (!sheet->formatted_count)
        return false;
    const FormattedRows *rows =
        bsearch(&number, sheet->formatted, sheet->formatted_count, sizeof *rows, compare_formatted);
    return rows && column_set_has(&rows->columns, column);
}

static int compare_row(const void *key, const void *item) {
    const uint64_t number = *(const uint64_t *)key;
    const WorksheetRow *row = item;
    return (number > row->number) - (number < row->number);
}

bool worksheet_has_title(const Worksheet *sheet, uint64_t number, int column) {
    const WorksheetRow *row =
        bsearch(&number, sheet->rows, sheet->row_count, sizeof *row, compare_row);
    if (!row)
        return false;
    Token rest = worksheet_row(sheet, (size_t)(row - sheet->rows));
    bool starts_within = false;
    for (; rest.length; column--) {
        const Token cell = worksheet_next_cell(&rest);
        if (cell.length && cell.length <= LONGEST_VALUE)
            return false;
        starts_within = starts_within || (cell.length && column >= 0);
    }
    return starts_within;
}

uint64_t worksheet_read_line(void *worksheet, Text *line) {
    Worksheet *sheet = worksheet;
    if (sheet->next_row == sheet->row_count)
        return 0;
    const WorksheetRow *row = &sheet->rows[sheet->next_row];
    const uint64_t above = sheet->next_row ? row[-1].number : 0;
    /* More empty rows than any grid has say nothing new, so those in the middle are left out. */
    if (sheet->last_number - above == MAX_VALUES / 2 && row->number - above > MAX_VALUES)
        sheet->last_number = row->number - MAX_VALUES / 2;
    sheet->last_number++;
    uint32_t cells = 1;
    if (sheet->last_number == row->number) {
        const Token text = worksheet_row(sheet, sheet->next_row++);
        text_add_bytes(line, text.text, (size_t)text.length);
        cells = row->width;
    }
    for (; cells < sheet->width && cells < MAX_SHEET_COLUMNS; cells++)
        text_add_char(line, '\t');
    return sheet->last_number;
}
