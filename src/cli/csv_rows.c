#include "csv_rows.h"

#include <csv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const Flag csv_flags[] = {{.name = "csv", .help = "print a header, and a row for each puzzle"},
                          {0}};

void csv_print_header(FILE *out, const char *columns) {
    fprintf(out, "source,sheet,line,title,verdict,%s,message\n", columns);
}

/* A tab or return would start a formula too, but those are escaped. "-" is standard input. */
static bool looks_like_formula(const char *text) {
    text += strspn(text, " ");
    return *text && strchr("=+-@", *text) && strcmp(text, "-") != 0;
}

static void write_text(FILE *out, const char *text) {
    if (!text || !*text)
        return;
    char *printable = cluecore_printable(text, false, NULL);
    text = printable ? printable : "out of memory";
    char *field = looks_like_formula(text) ? malloc(strlen(text) + 2) : NULL;
    if (field)
        sprintf(field, "'%s", text);
    if (looks_like_formula(text))
        text = field ? field : "out of memory";
    csv_fwrite(out, text, strlen(text));
    free(field);
    cluecore_string_free(printable);
}

void csv_add_text(FILE *out, const char *text) {
    fputc(',', out);
    write_text(out, text);
}

static void begin_row(FILE *out, const char *source, const char *sheet, uint64_t line,
                      const char *title) {
    write_text(out, source);
    csv_add_text(out, sheet);
    fprintf(out, ",%" PRIu64, line);
    csv_add_text(out, title);
}

static void begin_puzzle(FILE *out, const cluecore_puzzle *puzzle) {
    begin_row(out, cluecore_puzzle_source(puzzle), cluecore_puzzle_sheet(puzzle),
              cluecore_puzzle_line(puzzle), cluecore_puzzle_title(puzzle));
}

void csv_begin_row(FILE *out, const cluecore_result *result) {
    begin_puzzle(out, cluecore_result_puzzle(result));
    fprintf(out, ",%s", cluecore_verdict_name(cluecore_result_verdict(result)));
}

bool csv_add_grid(FILE *out, const cluecore_puzzle *puzzle, const uint8_t *grid,
                  cluecore_error **error) {
    char *line = cluecore_grid_format(puzzle, grid, "line", error);
    if (!line)
        return false;
    const size_t rows = (size_t)cluecore_puzzle_rows(puzzle);
    const size_t columns = (size_t)cluecore_puzzle_columns(puzzle);
    const size_t length = strcspn(line, "\n");
    line[length] = '\0';
    /* A longer line has spaces between its numbers, and is text already. */
    const bool packed = length == rows * columns;
    char slashed[CLUECORE_MAX_SIZE * (CLUECORE_MAX_SIZE + 1)];
    for (size_t row = 0; packed && row < rows; row++) {
        memcpy(slashed + row * (columns + 1), line + row * columns, columns);
        slashed[row * (columns + 1) + columns] = row + 1 < rows ? '/' : '\0';
    }
    csv_add_text(out, packed ? slashed : line);
    cluecore_string_free(line);
    return true;
}

bool csv_end_row(FILE *out, const cluecore_result *result, cluecore_error **error) {
    char *remark = cluecore_result_remark(result, error);
    const bool made = remark != NULL;
    csv_add_text(out, cluecore_result_was_interrupted(result) ? "stopped early" : remark);
    fputc('\n', out);
    cluecore_string_free(remark);
    return made;
}

void csv_print_failure(FILE *out, const char *columns, const cluecore_puzzle *puzzle,
                       const cluecore_error *error) {
    if (puzzle)
        begin_puzzle(out, puzzle);
    else
        begin_row(out, cluecore_error_source(error), cluecore_error_sheet(error),
                  cluecore_error_line(error), cluecore_error_title(error));
    fputs(",error", out);
    for (const char *column = columns; column; column = strchr(column + 1, ','))
        fputc(',', out);
    csv_add_text(out, cluecore_error_message(error));
    fputc('\n', out);
}
