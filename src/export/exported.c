#include "export/exported.h"

#include "base/memory.h"
#include "base/scanner.h"
#include "export/comments.h"
#include "formats/formats.h"

#include <stdlib.h>
#include <string.h>

/* What follows the comments, and the word that ends each of its records. */
static const struct {
    ExportedAs format;
    char mark;
    const char *start;
    const char *record_end;
} bodies[] = {
    {EXPORTED_CNF, 'c', "p cnf ", "0"},   {EXPORTED_GCNF, 'c', "p gcnf ", "0"},
    {EXPORTED_WCNF, 'c', "p wcnf ", "0"}, {EXPORTED_WCNF, 'c', "h ", "0"},
    {EXPORTED_OPB, '*', "+", ";"},        {EXPORTED_LP, '\\', "Minimize", "End"},
};

typedef struct {
    Exported *exported;
    Scanner scanner;
    char mark; /* of a comment */
    bool is_signed;
    Text puzzle;
    unsigned long long stated; /* records */
} ExportReader;

static const char *after(const char *line, const char *prefix) {
    return strncmp(line, prefix, strlen(prefix)) == 0 ? line + strlen(prefix) : NULL;
}

static bool read_blocked(Exported *exported, const char *values, cluecore_error **error) {
    while (*values) {
        char *end = NULL;
        const long value = strtol(values, &end, 10);
        if (value < 1 || value > MAX_VALUES || exported->blocked_count == MAX_CELLS)
            return error_set(error, CLUECORE_ERROR_INPUT, "the blocked solution is damaged");
        exported->blocked[exported->blocked_count++] = (Value)value;
        values = end;
    }
    return true;
}

static bool read_group(Exported *exported, const char *group, cluecore_error **error) {
    char *end = NULL;
    if (strtol(group, &end, 10) != ++exported->group_count || !after(end, ": "))
        return error_set(error, CLUECORE_ERROR_INPUT, "the list of groups is damaged");
    const char *name = after(end, ": ");
    text_add_bytes(&exported->groups, name, strlen(name) + 1);
    return true;
}

static bool read_comment(ExportReader *reader, const char *comment, cluecore_error **error) {
    const char *rest = NULL;
    if ((rest = after(comment, " " COMMENT_SIGNATURE))) {
        reader->is_signed = true;
        return strcmp(rest, COMMENT_VERSION) == 0 ||
               error_set(error, CLUECORE_ERROR_INPUT,
                         "the formula has format version %.20s, expected " COMMENT_VERSION, rest);
    }
    if ((rest = after(comment, " " COMMENT_BLOCKED)))
        return read_blocked(reader->exported, rest, error);
    if ((rest = after(comment, " " COMMENT_GROUP)))
        return read_group(reader->exported, rest, error);
    if ((rest = after(comment, " " COMMENT_PUZZLE)))
        text_printf(&reader->puzzle, "%s\n", rest);
    else if ((rest = after(comment, " " COMMENT_CLAUSES)))
        reader->stated = strtoull(rest, NULL, 10);
    else if (after(comment, " #variable=") && (rest = strstr(comment, "#constraint=")))
        reader->stated = strtoull(strchr(rest, '=') + 1, NULL, 10);
    return true;
}

static void read_comments(ExportReader *reader, cluecore_error **error) {
    while (scanner_line(&reader->scanner, error)) {
        const char *line = text_view(&reader->scanner.text);
        if (reader->scanner.line == 1 && (*line == '*' || *line == '\\'))
            reader->mark = *line;
        if (*line != reader->mark || !read_comment(reader, line + 1, error))
            break;
    }
    if (!reader->is_signed)
        error_set(error, CLUECORE_ERROR_INPUT,
                  "found no puzzle in the comments, expected a formula from `cluecore export`");
}

static unsigned long long count_words(const char *line, char mark, const char *word) {
    unsigned long long count = 0;
    while (*line && *line != mark) {
        const size_t length = strcspn(line, " \t");
        count += length == strlen(word) && strncmp(line, word, length) == 0;
        line += length + strspn(line + length, " \t");
    }
    return count;
}

/* An answer to a formula that was cut short says nothing about the puzzle, and comments that were
 * cut short could still be read, as a puzzle with fewer clues. */
static bool read_body(ExportReader *reader, cluecore_error **error) {
    const char *line = text_view(&reader->scanner.text);
    size_t row = 0;
    while (row < COUNT_OF(bodies) &&
           (bodies[row].mark != reader->mark || !after(line, bodies[row].start)))
        row++;
    if (row == COUNT_OF(bodies))
        return error_set(error, CLUECORE_ERROR_INPUT, "expected %s after the comments",
                         reader->mark == 'c' ? "the header 'p cnf'" : "the constraints");
    reader->exported->format = bodies[row].format;
    unsigned long long found = 0;
    if (*line == 'p') {
        char *rest = NULL;
        strtoull(after(line, bodies[row].start), &rest, 10);
        reader->stated = strtoull(rest, NULL, 10);
    } else {
        found = count_words(line, reader->mark, bodies[row].record_end);
    }
    while (scanner_line(&reader->scanner, error))
        found +=
            count_words(text_view(&reader->scanner.text), reader->mark, bodies[row].record_end);
    if (bodies[row].format == EXPORTED_LP)
        return found || error_set(error, CLUECORE_ERROR_INPUT, "the program lacks its 'End'");
    return found == reader->stated ||
           error_set(error, CLUECORE_ERROR_INPUT,
                     "the formula has %llu %s, and its header says %llu", found,
                     reader->mark == 'c' ? "clauses" : "constraints", reader->stated);
}

static void read_puzzle(Exported *exported, const char *text, cluecore_error **error) {
    cluecore_error *cause = NULL;
    Puzzle *puzzle = exported->puzzle = format_parse_embedded(text, &cause);
    if (!puzzle && cluecore_error_kind(cause) == CLUECORE_ERROR_MEMORY)
        error_no_memory(error);
    else if (!puzzle)
        error_set(error, cluecore_error_kind(cause), "the puzzle in the comments is damaged: %s",
                  cluecore_error_message(cause));
    else if (exported->blocked_count &&
             (exported->blocked_count != puzzle->cell_count ||
              validate_grid(puzzle, exported->blocked).kind != FAULT_NONE))
        error_set(error, CLUECORE_ERROR_INPUT, "the blocked grid is no solution of the puzzle");
    cluecore_error_free(cause);
}

bool exported_read(Exported *exported, FILE *stream, const char *name, cluecore_error **error) {
    ExportReader reader = {.exported = exported, .scanner = {.stream = stream}, .mark = 'c'};
    read_comments(&reader, error);
    if (!*error)
        read_body(&reader, error);
    if (reader.puzzle.failed || exported->groups.failed)
        error_no_memory(error);
    error_locate(error, name, reader.scanner.line, 0);
    if (!*error)
        read_puzzle(exported, text_view(&reader.puzzle), error);
    error_locate(error, name, 0, 0);
    text_free(&reader.scanner.text);
    text_free(&reader.puzzle);
    return !*error;
}

/* The text form puts the givens first, so the groups may be in another order than the clues that
 * were read back. But clues of one name keep their order among themselves. */
int exported_clue(const Exported *exported, int group, cluecore_error **error) {
    const char *wanted = exported->groups.data;
    for (int i = 1; i < group; i++)
        wanted += strlen(wanted) + 1;
    int earlier = 0;
    for (const char *name = exported->groups.data; name < wanted; name += strlen(name) + 1)
        earlier += strcmp(name, wanted) == 0;
    Text name = {0};
    int found = -1;
    for (int clue = 0; found < 0 && clue < exported->puzzle->clue_count; clue++) {
        name.length = 0;
        comments_name_clue(&name, exported->puzzle, clue);
        if (strcmp(text_view(&name), wanted) == 0 && earlier-- == 0)
            found = clue;
    }
    if (name.failed)
        error_no_memory(error);
    else if (found < 0)
        error_set(error, CLUECORE_ERROR_INPUT, "group %d is no clue of the formula's puzzle",
                  group);
    text_free(&name);
    return *error ? -1 : found;
}
