#include "formats/tables/ods.h"

#include "formats/common/token.h"
#include "puzzle/names.h"

static const char content[] = "content.xml";
static const char manifest[] = "META-INF/manifest.xml";

enum { MAX_STYLE_BYTES = 4096 };

typedef struct {
    Worksheets *book;
    uint64_t row; /* from 1 */
    uint64_t column;
    uint64_t row_repeats;
    uint64_t cell_repeats;
    int depth;
    int cell_depth;      /* of the open cell, or 0 */
    int paragraph_depth; /* of the open paragraph of that cell, or 0 */
    int skipped_depth;   /* of an open element whose content is none of the sheet's, or 0 */
    bool in_spreadsheet;
    bool has_formula;
    bool has_value; /* so that the text, which shows it in some format, is not needed */
    bool has_style;
    bool is_drawn;
    Name style;                         /* the one being declared, between spaces */
    char drawn_styles[MAX_STYLE_BYTES]; /* those with a border or a background, likewise */
    ColumnSet drawn_columns;            /* by their default style */
    uint64_t declared_columns;
} Parser;

static bool is_any(const char *name, const char *first, const char *second) {
    return strcmp(name, first) == 0 || (second && strcmp(name, second) == 0);
}

static uint64_t repeats(const Parser *parser, const char *const *attributes, const char *name) {
    const char *value = xml_attribute(attributes, name);
    const int count = value ? token_number(token_of(value)) : 1;
    if (count < 1)
        error_set(parser->book->error, CLUECORE_ERROR_TOO_LARGE,
                  "the workbook repeats a row or cell more often than a sheet has room for");
    return count < 1 ? 1 : (uint64_t)count;
}

static bool draws(const char *const *attributes) {
    for (; *attributes; attributes += 2)
        if ((strstr(attributes[0], ":border") || strstr(attributes[0], ":background-color")) &&
            !is_any(attributes[1], "none", "transparent"))
            return true;
    return false;
}

/* The styles come before the sheets. */
static void note_style(Parser *parser, const char *name, const char *const *attributes) {
    const char *style = xml_attribute(attributes, "name");
    if (is_any(name, "style", NULL) && style)
        parser->style = name_printf(" %s ", style);
    if (!is_any(name, "table-cell-properties", NULL) || !draws(attributes))
        return;
    const size_t used = strlen(parser->drawn_styles);
    snprintf(parser->drawn_styles + used, MAX_STYLE_BYTES - used, "%s", parser->style.text);
}

static bool is_drawn(const Parser *parser, const char *style) {
    return style && *parser->drawn_styles &&
           strstr(parser->drawn_styles, name_printf(" %s ", style).text);
}

static void declare_columns(Parser *parser, const char *const *attributes) {
    const bool drawn = is_drawn(parser, xml_attribute(attributes, "default-cell-style-name"));
    uint64_t column = parser->declared_columns;
    parser->declared_columns += repeats(parser, attributes, "number-columns-repeated");
    for (; drawn && column < parser->declared_columns && column < MAX_SHEET_COLUMNS; column++)
        column_set_add(&parser->drawn_columns, (int)column);
}

static void set_cell(Parser *parser, const char *text) {
    worksheets_add_text(parser->book, text, strlen(text));
    parser->has_value = true;
}

static void start_cell(Parser *parser, const char *const *attributes) {
    const char *type = xml_attribute(attributes, "value-type");
    const char *number = xml_attribute(attributes, "value");
    const char *truth = xml_attribute(attributes, "boolean-value");
    const char *string = xml_attribute(attributes, "string-value");
    const char *style = xml_attribute(attributes, "style-name");
    parser->has_style = style != NULL;
    parser->is_drawn = is_drawn(parser, style);
    parser->cell_depth = parser->depth;
    parser->cell_repeats = repeats(parser, attributes, "number-columns-repeated");
    parser->has_value = false;
    if (number && type && !is_any(type, "string", NULL)) {
        set_cell(parser, number);
        worksheets_show_number(parser->book);
    } else if (truth || (string && *string)) {
        set_cell(parser, truth ? truth : string);
    }
    parser->has_formula = xml_attribute(attributes, "formula") != NULL;
}

/* Only the cell's own paragraphs are its text: not an annotation's, nor a drawing's. */
static void start_in_cell(Parser *parser, const char *name) {
    if (!parser->paragraph_depth && is_any(name, "p", "h") && !parser->has_value) {
        parser->paragraph_depth = parser->depth;
        worksheets_add_text(parser->book, " ", 1);
    } else if (!parser->paragraph_depth || is_any(name, "annotation", "ruby-text")) {
        parser->skipped_depth = parser->depth;
    } else if (is_any(name, "s", "tab") || is_any(name, "line-break", NULL)) {
        worksheets_add_text(parser->book, " ", 1);
    }
}

static void start(void *context, const char *name, const char *const *attributes) {
    Parser *parser = context;
    parser->depth++;
    if (parser->skipped_depth)
        return;
    if (!parser->in_spreadsheet) {
        parser->in_spreadsheet = is_any(name, "spreadsheet", NULL);
        note_style(parser, name, attributes);
    } else if (parser->cell_depth) {
        start_in_cell(parser, name);
    } else if (is_any(name, "table-cell", NULL)) {
        start_cell(parser, attributes);
    } else if (is_any(name, "covered-table-cell", NULL)) {
        /* What a merged cell hides is not to be seen. */
        parser->column += repeats(parser, attributes, "number-columns-repeated");
        parser->skipped_depth = parser->depth;
    } else if (is_any(name, "table-row", NULL)) {
        parser->row_repeats = repeats(parser, attributes, "number-rows-repeated");
        parser->column = 1;
    } else if (is_any(name, "table-column", NULL)) {
        declare_columns(parser, attributes);
    } else if (is_any(name, "table", NULL)) {
        const char *title = xml_attribute(attributes, "name");
        worksheets_add_sheet(parser->book, title ? title : "");
        parser->row = 1;
        parser->declared_columns = 0;
        parser->drawn_columns = (ColumnSet){0};
    } else if (is_any(name, "shapes", "tracked-changes") || is_any(name, "dde-links", NULL)) {
        parser->skipped_depth = parser->depth;
    }
}

static void end_cell(Parser *parser) {
    Text *cell = &parser->book->cell;
    if (parser->has_formula && !cell->length) {
        set_cell(parser, CELL_UNCALCULATED);
    } else if (parser->has_formula && cell->length > 2 && cell->data[1] == '#' &&
               is_upper(cell->data[2]) && is_one_of(cell->data[cell->length - 1], "!?A")) {
        cell->length = 0;
        set_cell(parser, CELL_FAILED);
    }
    const uint64_t end = parser->column + parser->cell_repeats;
    const bool inherits = !parser->has_style && !cell->length && *parser->drawn_styles;
    worksheets_end_cell(parser->book, parser->column, parser->cell_repeats, parser->is_drawn);
    for (uint64_t column = parser->column; inherits && column < end && column <= MAX_SHEET_COLUMNS;
         column++)
        worksheets_end_cell(parser->book, column, 1,
                            column_set_has(&parser->drawn_columns, (int)column - 1));
    parser->column = end;
    parser->cell_depth = 0;
}

static void end(void *context, const char *name) {
    Parser *parser = context;
    const int depth = parser->depth--;
    if (parser->skipped_depth) {
        parser->skipped_depth = depth == parser->skipped_depth ? 0 : parser->skipped_depth;
    } else if (depth == parser->paragraph_depth) {
        parser->paragraph_depth = 0;
    } else if (depth == parser->cell_depth) {
        end_cell(parser);
    } else if (!parser->cell_depth && is_any(name, "table-row", NULL)) {
        worksheets_end_row(parser->book, parser->row, parser->row_repeats);
        parser->row += parser->row_repeats;
    }
}

static void add_text(void *context, const char *text, size_t length) {
    const Parser *parser = context;
    if (parser->paragraph_depth && !parser->skipped_depth)
        worksheets_add_text(parser->book, text, length);
}

static void check_manifest(void *context, const char *name, const char *const *attributes) {
    Archive *archive = context;
    (void)attributes;
    if (is_any(name, "encryption-data", NULL))
        error_set(&archive->error, CLUECORE_ERROR_INPUT, ENCRYPTED_MESSAGE);
}

bool ods_is_in(const Archive *archive) {
    return archive_has(archive, content) || archive_has(archive, manifest);
}

bool ods_read(Archive *archive, Worksheets *book) {
    static const XmlHandlers of_manifest = {.start = check_manifest};
    static const XmlHandlers of_content = {start, end, add_text};
    Parser parser = {.book = book};
    if (archive_has(archive, manifest) && !archive_parse(archive, manifest, &of_manifest, archive))
        return false;
    return archive_parse(archive, content, &of_content, &parser) &&
           (parser.in_spreadsheet ||
            error_set(&archive->error, CLUECORE_ERROR_INPUT,
                      "this is an OpenDocument file, expected a workbook"));
}
