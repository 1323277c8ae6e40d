#include "formats/tables/workbook.h"

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/tables/notes.h"
#include "formats/tables/ods.h"
#include "formats/tables/rule_words.h"
#include "formats/tables/xlsx.h"

#include <locale.h>

typedef struct {
    const char *name;
    bool (*is_in)(const Archive *archive);
    bool (*read)(Archive *archive, Worksheets *book);
} WorkbookFormat;

static const WorkbookFormat formats[] = {
    {"xlsx", xlsx_is_in, xlsx_read},
    {"ods", ods_is_in, ods_read},
};

const char *workbook_format_name(size_t index) {
    return index < COUNT_OF(formats) ? formats[index].name : NULL;
}

bool workbook_is_expected(Input *input) {
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (input_is_from(input, formats[i].name))
            return true;
    return archive_starts(&input->lines.source);
}

/* The calling program may have a locale in which numbers have a comma. */
static bool read_in_c_locale(const WorkbookFormat *format, Archive *archive, Worksheets *book) {
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        return error_no_memory(&archive->error);
    const locale_t previous = uselocale(plain);
    const bool done = format->read(archive, book);
    uselocale(previous);
    freelocale(plain);
    return done;
}

static bool read_archive(const Input *input, Archive *archive, Worksheets *book) {
    const char *from = input->settings.from;
    for (const WorkbookFormat *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (!format->is_in(archive))
            continue;
        if (from && !input_is_from(input, format->name))
            return error_set(&archive->error, CLUECORE_ERROR_INPUT,
                             "found an .%s workbook, expected the %s format", format->name, from);
        return read_in_c_locale(format, archive, book);
    }
    return error_set(&archive->error, CLUECORE_ERROR_INPUT,
                     "this zip file is no .xlsx or .ods workbook: unpack it first");
}

static bool load(Workbook *workbook, Input *input, cluecore_error **error) {
    Source *source = &input->lines.source;
    if (!archive_starts(source))
        return source_check(source, error) &&
               error_set(error, CLUECORE_ERROR_INPUT, "found no workbook in the %s format",
                         input->settings.from);
    Archive archive;
    workbook->book.error = &archive.error;
    const bool done =
        archive_open(&archive, source) && read_archive(input, &archive, &workbook->book);
    archive_close(&archive);
    workbook->book.error = NULL;
    input->settings.from = NULL;
    return done || error_pass(error, archive.error);
}

/* "Sheet1", as the common programs name a new sheet in various languages. */
static bool is_default_name(const char *name) {
    static const char names[] = "sheet worksheet table tabelle feuil feuille hoja foglio blad "
                                "planilha plan folha ark arkusz list taul munka sayfa Лист 工作表 "
                                "シート 시트";
    const Token stem = token_trim(token_of(name), "0123456789 ()");
    return !*name || (stem.text == name && word_rank(stem, names) >= 0);
}

static Puzzle *name_after_sheet(Puzzle *puzzle, const Input *input, const char *name,
                                cluecore_error **error) {
    puzzle->sheet = arena_string(&puzzle->arena, name);
    const bool listed = input->list.delimiter || input->listed_line == puzzle->line ||
                        !puzzle->format || strcmp(puzzle->format, "link") == 0;
    if (!puzzle->title && !listed && !is_default_name(name))
        puzzle->title = puzzle->sheet;
    return puzzle_if(!puzzle->arena.failed || error_no_memory(error), puzzle);
}

static void start_sheet(Workbook *workbook, Records *records, Input *input) {
    input_drop_pending(input);
    lines_read_rows(&input->lines, worksheet_read_line, &workbook->book.sheets[workbook->current]);
    input->list.delimiter = '\0';
    input->listed_cells = 0;
    input->listed_line = 0;
    *records = (Records){0};
    workbook->in_sheet = true;
    workbook->kind = SHEET_UNSEEN;
}

/* What is wrong with a sheet of notes as a source of puzzles is nobody's concern. */
static bool is_about_notes(Workbook *workbook, const Input *input, const cluecore_error *error) {
    if (cluecore_error_kind(error) != CLUECORE_ERROR_INPUT)
        return false;
    if (workbook->kind == SHEET_UNSEEN)
        workbook->kind =
            sheet_is_notes(&workbook->book.sheets[workbook->current], input->list.delimiter)
                ? SHEET_NOTES
                : SHEET_PUZZLES;
    return workbook->kind == SHEET_NOTES;
}

static Puzzle *next_in_sheet(Workbook *workbook, Records *records, Input *input,
                             cluecore_error **error) {
    const char *name = text_view(&workbook->book.sheets[workbook->current].name);
    for (;;) {
        Puzzle *puzzle = records_next(records, input, error);
        if (puzzle) {
            workbook->kind = SHEET_PUZZLES;
            return name_after_sheet(puzzle, input, name, error);
        }
        if (!*error || !is_about_notes(workbook, input, *error)) {
            error_label(error, name, NULL);
            return NULL;
        }
        cluecore_error_free(*error);
        *error = NULL;
    }
}

static Puzzle *next_in_book(Workbook *workbook, Records *records, Input *input,
                            cluecore_error **error) {
    for (; workbook->current < workbook->book.count && lines_check(&input->lines, NULL);
         workbook->current++) {
        if (!workbook->in_sheet)
            start_sheet(workbook, records, input);
        Puzzle *puzzle = next_in_sheet(workbook, records, input, error);
        if (puzzle || *error)
            return puzzle;
        workbook->in_sheet = false;
    }
    if (!workbook->any)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "found no puzzle in the workbook, expected a sheet with a grid or a list");
    return NULL;
}

Puzzle *workbook_next(Workbook *workbook, Records *records, Input *input, cluecore_error **error) {
    if (!workbook->any && !load(workbook, input, error))
        workbook->current = workbook->book.count;
    Puzzle *puzzle = *error ? NULL : next_in_book(workbook, records, input, error);
    workbook->any = true;
    error_locate(error, input->name, 0, 0);
    return puzzle;
}

void workbook_free(Workbook *workbook) {
    worksheets_free(&workbook->book);
}
