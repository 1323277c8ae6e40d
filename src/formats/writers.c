/* The public writer, and the table of formats behind it. */
#include "formats/writers.h"

#include <cluecore/formats.h>

#include "base/memory.h"
#include "formats/common/cells.h"
#include "formats/common/layouts.h"
#include "formats/iss/iss.h"
#include "formats/sudokumaker/sudokumaker.h"
#include "puzzle/geometry.h"
#include "puzzle/variables.h"

static const Writer *const writers[] = {
    &writer_line,     &writer_grid,     &writer_text,        &writer_sukaku,
    &writer_fpuzzles, &writer_link,     &writer_sudokumaker, &writer_sudokumaker_json,
    &writer_iss,      &writer_iss_link,
};

const char *cluecore_format_name(size_t index) {
    return index < COUNT_OF(writers) ? writers[index]->name : NULL;
}

static const Writer *find_writer(const char *name, cluecore_error **error) {
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        if (strcmp(name, writers[i]->name) == 0)
            return writers[i];
    Text names = {0};
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        text_separate(&names, i, COUNT_OF(writers), "or");
        text_add(&names, writers[i]->name);
    }
    if (names.failed)
        error_no_memory(error);
    error_set(error, CLUECORE_ERROR_USAGE, "unknown format '%s', expected %s", name,
              text_view(&names));
    text_free(&names);
    return NULL;
}

static bool shows_canvas(const Writer *writer) {
    return writer == &writer_line || writer == &writer_grid;
}

static bool holds_geometry(const Writer *writer, const Puzzle *puzzle) {
    return geometry_is_plain(puzzle) || writer == &writer_text || writer_is_maker(writer) ||
           writer_is_iss(writer) ||
           (shows_canvas(writer) && layout_is_evident(puzzle) && !puzzle->is_raw &&
            !puzzle->group_count);
}

static Name obstacle(const Writer *writer, const Puzzle *puzzle) {
    if (!holds_geometry(writer, puzzle))
        return name_geometry(puzzle);
    return writer->obstacle ? writer->obstacle(puzzle) : (Name){""};
}

static const Writer *nearest_writer(const Puzzle *puzzle) {
    const Writer *writer = find_writer(puzzle->format ? puzzle->format : "line", NULL);
    while (writer && obstacle(writer, puzzle).text[0])
        writer = find_writer(writer->fallback, NULL);
    return writer ? writer : &writer_text;
}

const Writer *writer_for(const Puzzle *puzzle, const char *format, cluecore_error **error) {
    return format ? find_writer(format, error) : nearest_writer(puzzle);
}

/* The document is left out, since it may be large and this is asked of every fix. */
bool fits_its_editor(const Puzzle *puzzle) {
    Puzzle bare = *puzzle;
    bare.document = NULL;
    bare.document_is_maker = false;
    return !puzzle->document || iss_is_document(puzzle) || nearest_writer(&bare) != &writer_text;
}

static char *write_puzzle(const Writer *writer, const Puzzle *puzzle, cluecore_error **error) {
    Text text = {0};
    const Name problem =
        writer_is_maker(writer) ? maker_write(&text, puzzle, writer == &writer_sudokumaker)
        : writer_is_iss(writer) ? iss_write(&text, puzzle, writer == &writer_iss_link)
                                : obstacle(writer, puzzle);
    if (problem.text[0]) {
        text_free(&text);
        error_set(error, CLUECORE_ERROR_USAGE,
                  "the %s format cannot hold %s; the text format holds every puzzle", writer->name,
                  problem.text);
        return NULL;
    }
    if (writer->write_puzzle) {
        writer->write_puzzle(&text, puzzle);
    } else if (writer->write_values) {
        Value grid[MAX_CELLS];
        first_givens(puzzle, grid);
        writer->write_values(&text, puzzle, grid);
    }
    return text_finish(&text, error);
}

char *cluecore_puzzle_format(const Puzzle *puzzle, const char *format, cluecore_error **error) {
    const Writer *writer = writer_for(puzzle, format, error);
    return writer ? write_puzzle(writer, puzzle, error) : NULL;
}

/* A copy whose givens are the values of `grid`. */
static Puzzle *filled_copy(const Puzzle *puzzle, const Value *grid, cluecore_error **error) {
    Puzzle *copy = puzzle_copy_with(puzzle, NULL, 0, error);
    for (int cell = 0; copy && cell < puzzle->cell_count; cell++)
        if (grid[cell])
            copy = puzzle_if(cluecore_puzzle_add_given(copy, cell, grid[cell], error), copy);
    for (int i = 0; copy && i < puzzle->clue_count; i++)
        if (!clue_is_given(&puzzle->clues[i]))
            copy = puzzle_if(puzzle_add_clue(copy, &puzzle->clues[i], error), copy);
    return copy;
}

static const Writer *values_writer(const Puzzle *puzzle) {
    const char *from = puzzle->format ? puzzle->format : writer_line.name;
    const bool one_line =
        strcmp(from, writer_line.name) == 0 || strcmp(from, writer_sukaku.name) == 0;
    return one_line ? &writer_line : &writer_grid;
}

/* As comments, so that the grid can still be read back as a key. */
static void write_variables(Text *text, const Puzzle *puzzle, const Value *grid) {
    for (const VariableGroup *group = puzzle->groups; group < puzzle->groups + puzzle->group_count;
         group++) {
        text_printf(text, "# $%s:", group->name);
        for (int i = 0; i < group->count; i++) {
            const Value value = grid[group->first + i];
            const bool starts_row = group->columns && i % group->columns == 0;
            text_printf(text, "%s %s", starts_row ? "\n#" : "",
                        value ? name_value(puzzle, value).text : ".");
        }
        text_add_char(text, '\n');
    }
}

char *cluecore_grid_format(const Puzzle *puzzle, const uint8_t *grid, const char *format,
                           cluecore_error **error) {
    const Writer *writer = format ? find_writer(format, error) : values_writer(puzzle);
    if (!writer)
        return NULL;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (grid[cell] > puzzle->value_count) {
            error_set(error, CLUECORE_ERROR_USAGE, "%s has the value %d, expected at most %d",
                      name_cell(puzzle, cell).text, grid[cell], puzzle->value_count);
            return NULL;
        }
    if (writer->write_values && (shows_canvas(writer) || geometry_is_plain(puzzle))) {
        Text text = {0};
        writer->write_values(&text, puzzle, grid);
        if (writer == &writer_grid && puzzle->group_count)
            write_variables(&text, puzzle, grid);
        return text_finish(&text, error);
    }
    Puzzle *filled = filled_copy(puzzle, grid, error);
    char *string = filled ? write_puzzle(writer, filled, error) : NULL;
    cluecore_puzzle_free(filled);
    return string;
}
