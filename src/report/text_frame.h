/* The walls and the numbers round the cells of a grid in the terminal. */
#ifndef REPORT_TEXT_FRAME_H
#define REPORT_TEXT_FRAME_H

#include "base/text.h"
#include "puzzle/puzzle.h"

/* Lines run between the cells: line k lies before row or column k. */
typedef struct {
    const Canvas *canvas;
    const Region *regions;
    int widths[MAX_SIDE];        /* of each column, in characters */
    bool has_wall[MAX_SIDE + 1]; /* the vertical lines that are drawn */
} Frame;

enum { FRAME_INDENT = 5 };

Frame frame_new(const Canvas *canvas, const Region *regions, int column_width);

/* The characters in a line, its row's number included. */
int frame_width(const Frame *frame);

bool frame_has_walls_above(const Frame *frame, int row);

/* Each of these adds to the current line. */
void frame_add_column_numbers(const Frame *frame, Text *text);
void frame_add_walls_above(const Frame *frame, int row, Text *text);
void frame_add_wall_before(const Frame *frame, int row, int column, Text *text);

/* Ends a line without the spaces at its end. */
void frame_end_line(Text *text);

#endif
