#include "formats/tables/xlsx_cells.h"

#include "base/memory.h"
#include "formats/common/token.h"

#include <stdlib.h>

typedef enum { CELL_NUMBER, CELL_SHARED, CELL_TEXT, CELL_BOOLEAN, CELL_ERROR } CellType;

typedef struct {
    Worksheets *book;
    SharedStrings *strings;
    uint64_t row;
    uint64_t column;
    CellType type;
    bool has_formula;
    bool has_value;
    bool in_data; /* outside it, "row" is where a picture is anchored */
    bool in_text;
    bool in_phonetic; /* a reading aid, which is no part of the text */
} Parser;

static bool is(const char *name, const char *other) {
    return strcmp(name, other) == 0;
}

/* A line end or tab may be written as _x000D_ and the like. */
static void blank_escapes(Text *cell) {
    enum { ESCAPE_LENGTH = sizeof "_x000D_" - 1 };
    if (!cell->length || !strstr(cell->data, "_x000"))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < cell->length; i++) {
        const char *next = cell->data + i;
        const bool escape =
            strncmp(next, "_x000", 5) == 0 && is_one_of(next[5], "9ADad") && next[6] == '_';
        cell->data[kept++] = (char)(escape ? ' ' : *next);
        i += escape ? ESCAPE_LENGTH - 1 : 0;
    }
    cell->length = kept;
}

static void end_string(const Parser *parser) {
    SharedStrings *strings = parser->strings;
    Text *cell = &parser->book->cell;
    blank_escapes(cell);
    if (!worksheets_charge(parser->book, cell->length + sizeof *strings->ends))
        return;
    uint32_t *ends =
        memory_reserve(strings->ends, &strings->capacity, strings->count + 1, sizeof *ends);
    text_add_bytes(&strings->text, text_view(cell), cell->length);
    cell->length = 0;
    if (ends) {
        strings->ends = ends;
        ends[strings->count++] = (uint32_t)strings->text.length;
    }
    if (!ends || strings->text.failed)
        error_no_memory(parser->book->error);
}

/* The column of a reference such as "AB12", from 1. */
static uint64_t column_of(const char *reference) {
    uint64_t column = 0;
    for (; is_letter(*reference) && column <= MAX_WORKSHEET_COLUMNS; reference++)
        column = 26 * column + (uint64_t)(to_upper(*reference) - 'A' + 1);
    return column;
}

static void start_cell(Parser *parser, const char *const *attributes) {
    const char *reference = xml_attribute(attributes, "r");
    const char *type = xml_attribute(attributes, "t");
    parser->column = reference ? column_of(reference) : parser->column + 1;
    parser->type = !type || is(type, "n") ? CELL_NUMBER
                   : is(type, "s")        ? CELL_SHARED
                   : is(type, "b")        ? CELL_BOOLEAN
                   : is(type, "e")        ? CELL_ERROR
                                          : CELL_TEXT;
    parser->has_formula = parser->has_value = false;
    parser->book->cell.length = 0;
}

static void replace_cell(Worksheets *book, const char *text, size_t length) {
    book->cell.length = 0;
    worksheets_add_text(book, text, length);
}

static void look_up_string(const Parser *parser, int index) {
    const SharedStrings *strings = parser->strings;
    if (index < 0 || (size_t)index >= strings->count) {
        error_set(parser->book->error, CLUECORE_ERROR_INPUT,
                  "the workbook is damaged: a cell names a shared string that it lacks");
        return;
    }
    const uint32_t start = index ? strings->ends[index - 1] : 0;
    replace_cell(parser->book, strings->text.data + start, strings->ends[index] - start);
}

static void end_cell(const Parser *parser) {
    Worksheets *book = parser->book;
    const Token value = token_trim((Token){text_view(&book->cell), (int)book->cell.length}, " ");
    const char *word = NULL;
    if (!value.length)
        word = parser->has_formula && !(parser->type == CELL_TEXT && parser->has_value)
                   ? CELL_UNCALCULATED
                   : "";
    else if (parser->type == CELL_BOOLEAN)
        word = token_is(value, "0") ? "FALSE" : "TRUE";
    else if (parser->type == CELL_ERROR)
        word = CELL_FAILED;
    else if (parser->type == CELL_SHARED)
        look_up_string(parser, token_number(value));
    else if (parser->type == CELL_NUMBER)
        worksheets_show_number(book);
    else
        blank_escapes(&book->cell);
    if (word)
        replace_cell(book, word, strlen(word));
    /* An empty cell is stored only for the sake of its formatting. */
    worksheets_end_cell(book, parser->column, 1, true);
}

static void start(void *context, const char *name, const char *const *attributes) {
    Parser *parser = context;
    if (is(name, "t") || is(name, "v")) {
        parser->in_text = parser->has_value = true;
    } else if (is(name, "c")) {
        start_cell(parser, attributes);
    } else if (is(name, "row") && parser->in_data) {
        const char *reference = xml_attribute(attributes, "r");
        const int number = reference ? token_number(token_of(reference)) : 0;
        parser->row = reference ? (uint64_t)(number < 0 ? 0 : number) : parser->row + 1;
        parser->column = 0;
    }
    parser->has_formula = parser->has_formula || is(name, "f");
    parser->in_phonetic = parser->in_phonetic || is(name, "rPh");
    parser->in_data = parser->in_data || is(name, "sheetData");
}

static void end(void *context, const char *name) {
    Parser *parser = context;
    parser->in_text = false;
    if (is(name, "c") && parser->in_data)
        end_cell(parser);
    else if (is(name, "row") && parser->in_data)
        worksheets_end_row(parser->book, parser->row, 1);
    else if (is(name, "si"))
        end_string(parser);
    parser->in_phonetic = parser->in_phonetic && !is(name, "rPh");
    parser->in_data = parser->in_data && !is(name, "sheetData");
}

static void add_text(void *context, const char *text, size_t length) {
    const Parser *parser = context;
    if (parser->in_text && !parser->in_phonetic)
        worksheets_add_text(parser->book, text, length);
}

bool xlsx_read_part(Archive *archive, const char *part, Worksheets *book, SharedStrings *strings) {
    static const XmlHandlers handlers = {start, end, add_text};
    Parser parser = {.book = book, .strings = strings};
    return archive_parse(archive, part, &handlers, &parser);
}

void shared_strings_free(SharedStrings *strings) {
    text_free(&strings->text);
    free(strings->ends);
}
