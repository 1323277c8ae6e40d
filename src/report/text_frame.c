#include "report/text_frame.h"

static int region_at(const Frame *frame, int row, int column) {
    const int cell = canvas_cell(frame->canvas, row, column);
    return cell < 0 ? INT32_MIN : frame->regions[cell];
}

static bool wall_left_of(const Frame *frame, int row, int column) {
    return region_at(frame, row, column) != region_at(frame, row, column - 1);
}

static bool wall_above(const Frame *frame, int row, int column) {
    return region_at(frame, row, column) != region_at(frame, row - 1, column);
}

Frame frame_new(const Canvas *canvas, const Region *regions, int column_width) {
    Frame frame = {.canvas = canvas, .regions = regions};
    for (int column = 0; column < canvas->columns; column++)
        frame.widths[column] = column_width;
    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column <= canvas->columns; column++)
            frame.has_wall[column] |= wall_left_of(&frame, row, column);
    return frame;
}

int frame_width(const Frame *frame) {
    int width = FRAME_INDENT + frame->has_wall[frame->canvas->columns];
    for (int column = 0; column < frame->canvas->columns; column++)
        width += frame->has_wall[column] + frame->widths[column];
    return width;
}

bool frame_has_walls_above(const Frame *frame, int row) {
    for (int column = 0; column < frame->canvas->columns; column++)
        if (wall_above(frame, row, column))
            return true;
    return false;
}

void frame_add_column_numbers(const Frame *frame, Text *text) {
    text_repeat(text, " ", FRAME_INDENT);
    for (int column = 0; column < frame->canvas->columns; column++) {
        const int width = frame->widths[column];
        const int after = (width - 1) / 2;
        text_printf(text, "%*d%*s", frame->has_wall[column] + width - after, column + 1, after, "");
    }
    text_add_char(text, ' ');
}

void frame_add_walls_above(const Frame *frame, int row, Text *text) {
    text_repeat(text, " ", FRAME_INDENT);
    for (int column = 0; column <= frame->canvas->columns; column++) {
        const bool across = wall_above(frame, row, column) || wall_above(frame, row, column - 1);
        const bool down = wall_left_of(frame, row, column) || wall_left_of(frame, row - 1, column);
        if (frame->has_wall[column])
            text_add_char(text, " |-+"[2 * across + down]);
        if (column < frame->canvas->columns)
            text_repeat(text, wall_above(frame, row, column) ? "-" : " ", frame->widths[column]);
    }
}

void frame_add_wall_before(const Frame *frame, int row, int column, Text *text) {
    if (frame->has_wall[column])
        text_add_char(text, wall_left_of(frame, row, column) ? '|' : ' ');
}

void frame_end_line(Text *text) {
    while (text->length && text->data[text->length - 1] == ' ')
        text->length--;
    text_add_char(text, '\n');
}
