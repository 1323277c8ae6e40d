/* Which reader a record is for. */
#include "formats/formats.h"
#include "formats/readers.h"
#include "formats/tables/workbook.h"
#include "formats/text/keywords.h"

const char *format_reader_name(size_t index) {
    size_t readers = 0;
    while (reader_at(readers))
        readers++;
    if (index < readers)
        return reader_at(index)->name;
    return index == readers ? "text" : workbook_format_name(index - readers - 1);
}

static bool is_allowed(const Input *input, const Reader *reader) {
    return !input->settings.from || input_is_from(input, reader->name) ||
           (input_is_from(input, "text") && reader->layout != LAYOUT_WHOLE);
}

bool reader_recognises(const Line *line) {
    for (size_t i = 0; reader_at(i); i++)
        if (reader_at(i)->recognises && reader_at(i)->recognises(line))
            return true;
    return false;
}

/* A list's header or row may start like a comment or a directive, or hold a link. */
static bool list_comes_first(const Input *input, const Line *line, bool directive) {
    if (directive)
        return !input->record.keywords;
    return *line_start(line) == '#' || (input->list.delimiter && *line_start(line) != '{');
}

static const Reader *detect_canvas(Input *input) {
    if (is_allowed(input, &reader_canvas_line) && reader_canvas_line.detect(input))
        return &reader_canvas_line;
    return is_allowed(input, &reader_canvas) && reader_canvas.detect(input) ? &reader_canvas : NULL;
}

const Reader *reader_detect(Input *input) {
    const Line *line = input_line(input, 0);
    const bool directive = directive_of(line).keyword != KEYWORD_NONE;
    if (list_comes_first(input, line, directive) && is_allowed(input, &reader_list) &&
        reader_list.detect(input))
        return &reader_list;
    /* A line of tabs may be the empty first row of a spreadsheet. */
    if (directive || (line_is_empty(line) && (*line_start(line) || !strchr(line->plain, '\t'))))
        return NULL;
    for (size_t i = 0; reader_at(i); i++) {
        const Reader *reader = reader_at(i);
        /* The readers from here on would see squares in the rows of a canvas. */
        const Reader *canvas = reader == &reader_array ? detect_canvas(input) : NULL;
        if (canvas)
            return canvas;
        if (reader == &reader_grid && is_allowed(input, reader) && reader_foreign.detect(input))
            return &reader_foreign;
        if (is_allowed(input, reader) && (!reader->recognises || reader->recognises(line)) &&
            reader->detect(input))
            return reader;
    }
    return NULL;
}
