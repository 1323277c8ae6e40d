/* The one tolerant way in: a bounded window on the coming lines of an input, each of them as
 * valid UTF-8 and as the plain ASCII that it stands for. */
#ifndef FORMATS_COMMON_LINES_H
#define FORMATS_COMMON_LINES_H

#include "formats/common/source.h"

enum { MAX_LOOKAHEAD = 512 };

typedef enum { LINE_SOUND, LINE_TOO_LONG, LINE_BINARY } LineFault;

typedef struct {
    const char *plain; /* terminated; for a line with a fault, one foreign character */
    size_t length;     /* of `plain` */
    uint64_t number;
    LineFault fault;
    Text text;   /* as written */
    Text folded; /* backs `plain` where that differs from `text` */
} Line;

/* Adds the next row of a workbook's sheet and returns its number, or 0 at the end. */
typedef uint64_t RowReader(void *sheet, Text *line);

typedef struct {
    Source source;
    RowReader *read_row; /* takes the place of the source, unless it is NULL */
    void *sheet;
    Decoder windows_1252;
    Line ring[MAX_LOOKAHEAD];
    int first;
    int count;
    size_t bytes; /* held by the lines in the window */
    uint64_t lines_read;
    bool out_of_memory;
} Lines;

/* The line `index` places ahead, which is valid until it is dropped. NULL past the end of the
 * input or of the window, and after a failure. */
const Line *lines_peek(Lines *lines, int index);

/* Moves on by `count` lines, all of which have been peeked at. */
void lines_drop(Lines *lines, int count);

/* Starts afresh on a sheet, whose lines have tabs between their cells. */
void lines_read_rows(Lines *lines, RowReader *read_row, void *sheet);

/* Whether peeking at that line would block on a pipe or terminal. */
bool lines_would_wait(Lines *lines, int index);

/* The line in the window whose `plain` holds `place`, or NULL. */
const Line *lines_find(const Lines *lines, const char *place);

/* Returns false, with the cause, if the input could not be read. */
bool lines_check(const Lines *lines, cluecore_error **error);
void lines_free(Lines *lines);

/* Where a place within `plain` is in the line as written, and its column from 1. */
const char *line_original(const Line *line, const char *place);
uint64_t line_column(const Line *line, const char *place);

/* The first character that is not a space. */
const char *line_start(const Line *line);

/* Whether a line is blank, a comment or the fence of a block of code. */
bool line_is_empty(const Line *line);

#endif
