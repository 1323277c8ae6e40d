/* The environments sudoku and sudoku-block of LaTeX, whose rows read "|2| |5|.", alone or among the
 * text of a document. */
#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/grids/row.h"
#include "formats/readers.h"
#include "formats/text/keywords.h"

#include <stdlib.h>

static const char opening[] = "\\begin{sudoku";

typedef struct {
    bool whole;    /* it has a preamble, so all up to \end{document} belongs to it */
    size_t column; /* how much of the first line has been read */
    Text heading;  /* the last one, until a puzzle takes it as its title */
} Document;

/* The first `command` before the line's comment, or NULL. */
static const char *find_command(const char *text, const char *command) {
    for (; *(text += strcspn(text, "\\%")) == '\\'; text += text[1] ? 2 : 1)
        if (strncmp(text, command, strlen(command)) == 0)
            return text;
    return NULL;
}

/* The place after the first \begin{sudoku} or \begin{sudoku-block}, or NULL. */
static const char *find_grid(const char *text) {
    while ((text = find_command(text, opening))) {
        text += strlen(opening);
        if (*text == '}' || strncmp(text, "-block}", 7) == 0)
            return strchr(text, '}') + 1;
    }
    return NULL;
}

/* A heading with markup in it makes no title. */
static void take_heading(const Input *input, const char *text, Document *document) {
    static const char *const commands[] = {"\\chapter", "\\section", "\\subsection"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *next = find_command(text, commands[i]);
        if (!next)
            continue;
        next += strlen(commands[i]);
        next += *next == '*';
        const int length = *next == '{' ? (int)strcspn(next + 1, "\\{}$") : 0;
        text_free(&document->heading);
        if (length && next[1 + length] == '}')
            input_copy(input, (Token){next + 1, length}, &document->heading);
    }
}

static void next_line(Input *input, Document *document) {
    lines_drop(&input->lines, 1);
    document->column = 0;
}

/* Moves the environment into Input.gathered, without its comments. */
static bool gather(Input *input, Document *document, cluecore_error **error) {
    Text *gathered = &input->gathered;
    text_free(gathered);
    input->gathered_line = input->record.line;
    for (const Line *line;
         (line = input_line(input, 0)) && !line->fault && gathered->length <= MAX_RECORD_BYTES;
         next_line(input, document)) {
        const char *text = line->plain + document->column;
        const char *end = find_command(text, "\\end{");
        const char *again = find_grid(text);
        if (again && (!end || again <= end))
            break;
        text_add_bytes(gathered, text, end ? (size_t)(end - text) : strcspn(text, "%"));
        text_add_char(gathered, '\n');
        if (end) {
            document->column = (size_t)(end - line->plain);
            return !gathered->failed || error_no_memory(error);
        }
    }
    return error_set(error, CLUECORE_ERROR_INPUT, "the sudoku environment has no \\end");
}

/* Cuts the row at `*cursor` into `cells`, and moves past its dot. Returns its width, or -1. */
static int take_row(const char **cursor, Token *cells) {
    const char *bar = *cursor;
    for (int width = 0; *bar == '|'; width++) {
        const char *start = bar + 1 + strspn(bar + 1, " \t\n");
        bar = start + strcspn(start, "|\n");
        const bool last = *start == '.';
        if (last || !*start) {
            *cursor = start + last;
            return width;
        }
        if (width < MAX_VALUES)
            cells[width] = token_trim(token_between(start, bar), " \t{}~");
    }
    return -1;
}

static Puzzle *read_rows(Input *input, cluecore_error **error) {
    const char *next = text_view(&input->gathered);
    int rows = 0;
    int size = 0;
    for (; *(next += strspn(next, " \t\n")); rows++) {
        const char *start = next;
        Token cells[MAX_VALUES];
        const int width = take_row(&next, cells);
        size = rows ? size : width;
        if (width < (rows ? 0 : CLUECORE_MIN_SIZE) || width > MAX_VALUES)
            input_fail(input, start, error, "found %s, expected a row such as '|2| |5| |.'",
                       input_quote(input, (Token){start, (int)strcspn(start, "\n")}).text);
        else if (width != size)
            input_fail(input, start, error, "row %d has %d cells, the first has %d", rows + 1,
                       width, size);
        else if (rows < size)
            memcpy(input->cells + rows * size, cells, (size_t)size * sizeof *cells);
        if (*error)
            return NULL;
    }
    if (rows && rows == size)
        return cells_to_puzzle(input, size, false, error);
    error_set(error, CLUECORE_ERROR_INPUT,
              "the grid has %d row%s of %d cells, expected as many rows as cells", rows,
              rows == 1 ? "" : "s", size);
    return NULL;
}

/* Without a preamble, what follows the environments may be a puzzle in another form, or a rule. */
static bool ends_fragment(const Input *input, const Line *line) {
    return !strchr(line->plain, '\\') && *line_start(line) != '%' &&
           (row_scan(input, line).kind == ROW_CELLS || reader_recognises(line) ||
            directive_of(line).keyword == KEYWORD_RULES);
}

static Puzzle *read_grid(Input *input, Document *document, cluecore_error **error) {
    if (document->heading.length || document->heading.failed) {
        text_free(&input->title);
        input->title = document->heading;
        document->heading = (Text){0};
    }
    Puzzle *puzzle = gather(input, document, error) ? read_rows(input, error) : NULL;
    if (puzzle)
        puzzle->format = "grid";
    return puzzle;
}

static Puzzle *next_grid(Input *input, void *state, cluecore_error **error) {
    Document *document = state;
    for (const Line *line; (line = input_line(input, 0)); next_line(input, document)) {
        const char *text = line->plain + document->column;
        if (line->fault || (!document->whole && !document->column && ends_fragment(input, line)))
            break;
        if (!document->column)
            take_heading(input, text, document);
        const char *grid = find_grid(text);
        if (grid) {
            input->record.line = line->number;
            document->column = (size_t)(grid - line->plain);
            return read_grid(input, document, error);
        }
        document->whole = document->whole || find_command(text, "\\documentclass");
        if (find_command(text, "\\end{document}")) {
            next_line(input, document);
            break;
        }
    }
    return NULL;
}

static void document_free(void *state) {
    Document *document = state;
    text_free(&document->heading);
    free(document);
}

static bool recognises(const Line *line) {
    const char *backslash = strchr(line->plain, '\\');
    return backslash && (backslash == line_start(line) ? is_letter(backslash[1])
                                                       : find_grid(line->plain) != NULL);
}

/* A grid that stands in a document as plain text is for the other readers. */
static bool detect(Input *input) {
    const bool whole = find_command(input_line(input, 0)->plain, "\\documentclass");
    int index = 0;
    for (const Line *line; (line = input_line(input, index)); index++) {
        if (find_grid(line->plain))
            return true;
        if (!whole && ends_fragment(input, line))
            return false;
    }
    return whole && index == MAX_LOOKAHEAD;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    Document *document = memory_new(1, sizeof *document);
    if (!document) {
        lines_drop(&input->lines, 1);
        return puzzle_if(error_no_memory(error), NULL);
    }
    input->pending = (Pending){document, next_grid, document_free};
    text_free(&input->title); /* a comment above the document */
    Puzzle *puzzle = next_grid(input, document, error);
    if (!puzzle && !*error)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "the document has no sudoku or sudoku-block environment");
    return puzzle;
}

const Reader reader_latex = {"latex", NULL, LAYOUT_WHOLE, recognises, detect, read};
