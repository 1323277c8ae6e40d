/* The readers, one for each family of forms. */
#ifndef FORMATS_READERS_H
#define FORMATS_READERS_H

#include "formats/common/input.h"

typedef enum {
    LAYOUT_LINE,  /* a grid on one line, which directives may follow */
    LAYOUT_ROWS,  /* a grid on several lines, which directives may follow */
    LAYOUT_WHOLE, /* a record that is complete in itself */
} RecordLayout;

typedef struct {
    const char *name;
    const char *writer; /* the nearest one, or NULL if `read` sets it */
    RecordLayout layout;
    /* Optional: whether a line is of this form by its look alone, so that it cannot be prose. */
    bool (*recognises)(const Line *line);
    /* Whether a record of this form, sound or damaged, starts at the first line. */
    bool (*detect)(Input *input);
    /* Reads that record, and drops its lines even if it is damaged. */
    Puzzle *(*read)(Input *input, cluecore_error **error);
} Reader;

extern const Reader reader_fpuzzles, reader_link, reader_sudokumaker, reader_sudokumaker_json,
    reader_solo;
extern const Reader reader_iss, reader_iss_link;
extern const Reader reader_json, reader_opensudoku, reader_latex, reader_killer, reader_hodoku;
extern const Reader reader_list, reader_array, reader_marks, reader_sheet;
extern const Reader reader_sukaku, reader_line, reader_grid, reader_foreign;
extern const Reader reader_canvas_line, reader_canvas;

/* NULL past the last. */
const Reader *reader_at(size_t index);

bool reader_recognises(const Line *line);

/* The reader for the record at the first line, among those that the options allow, or NULL. */
const Reader *reader_detect(Input *input);

#endif
