/* Reading f-puzzles JSON: the lists of clues. A kind's shape says which fields it has. */
#include "formats/fpuzzles/read.h"

#include "formats/fpuzzles/notes.h"

typedef struct {
    const KindKey *known;
    bool ignore_unknown;
    Puzzle *puzzle;
    cluecore_error **error;
    const json_t *object;
    size_t index; /* in its list */
    ClueBuilder builder;
} Parser;

static const json_t *field(const Parser *parser, const char *name) {
    const json_t *value = json_object_get(parser->object, name);
    const bool empty = json_is_null(value) || (json_is_string(value) && !json_string_length(value));
    return empty ? NULL : value;
}

/* "killercage 3 (at r1c1)" */
static Name name_entry(const Parser *parser) {
    const ClueBuilder *builder = &parser->builder;
    Name name;
    if (builder->clue.cell_count)
        snprintf(name.text, sizeof name.text, "%s %zu (at %.8s)", parser->known->key,
                 parser->index + 1,
                 name_square_cell(builder->canvas->rows, builder->cells[0]).text);
    else
        snprintf(name.text, sizeof name.text, "%s %zu", parser->known->key, parser->index + 1);
    return name;
}

static bool fail(const Parser *parser, const json_t *found, const char *expected) {
    return error_set(parser->error, CLUECORE_ERROR_INPUT, "%s has %s, expected %s",
                     name_entry(parser).text, fpuzzles_quote(found).text, expected);
}

static bool take_cell(Parser *parser, const json_t *value) {
    Place place;
    if (!fpuzzles_place(value, &place))
        return fail(parser, value, "a cell such as R1C2");
    return builder_add_cell(&parser->builder, place) ||
           error_set(parser->error, CLUECORE_ERROR_INPUT, "%s has %s, which is off the %dx%d grid",
                     name_entry(parser).text, fpuzzles_quote(value).text,
                     parser->builder.canvas->rows, parser->builder.canvas->rows);
}

static bool take_cells(Parser *parser, const json_t *list) {
    if (!json_is_array(list))
        return fail(parser, list, "a list of cells");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!take_cell(parser, json_array_get(list, i)))
            return false;
    return true;
}

static bool take_part(Parser *parser, const json_t *list) {
    const bool taken = take_cells(parser, list);
    builder_end_part(&parser->builder);
    return taken;
}

static bool take_lines(Parser *parser) {
    const json_t *lines = field(parser, "lines");
    if (!json_is_array(lines))
        return fail(parser, lines, "a list of lines");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *line = json_array_get(lines, i);
        const bool is_short =
            json_is_array(line) && json_array_size(line) < (size_t)parser->known->fewest_cells;
        if (!is_short && !take_part(parser, line))
            return false;
    }
    return true;
}

static bool take_outside(Parser *parser) {
    const json_t *cell = field(parser, "cell");
    Place place;
    const Direction *direction =
        fpuzzles_place(cell, &place) ? direction_inward(parser->builder.canvas, place) : NULL;
    if (direction && !(direction->rows && direction->columns))
        builder_add_ray(&parser->builder, place, direction);
    return parser->builder.clue.cell_count || fail(parser, cell, "a place beside a row or column");
}

static const Direction *diagonal_direction(const Parser *parser) {
    const char *code = json_string_value(field(parser, "direction"));
    for (size_t i = 0; code && direction_at(i); i++)
        if (token_is(token_of(code), direction_at(i)->code))
            return direction_at(i);
    Place from;
    Place to;
    if (code || !fpuzzles_place(field(parser, "cell"), &from) ||
        !fpuzzles_place(json_array_get(field(parser, "cells"), 0), &to))
        return NULL;
    return direction_of(to.row - from.row, to.column - from.column);
}

static bool take_diagonal(Parser *parser) {
    const Direction *direction = diagonal_direction(parser);
    if (!direction)
        return fail(parser, field(parser, "direction"), "the direction UL, UR, DL or DR");
    parser->builder.clue.row_step = direction->rows;
    parser->builder.clue.column_step = direction->columns;
    if (json_array_size(field(parser, "cells")))
        return take_cells(parser, field(parser, "cells"));
    Place place;
    if (fpuzzles_place(field(parser, "cell"), &place))
        builder_add_ray(&parser->builder, place, direction);
    return parser->builder.clue.cell_count ||
           fail(parser, field(parser, "cell"), "a place that points into the grid");
}

static bool take_shape(Parser *parser) {
    const json_t *cells = field(parser, "cells");
    switch (parser->builder.clue.kind->shape) {
    case SHAPE_CELL:
        return take_cell(parser, field(parser, "cell"));
    case SHAPE_PAIR:
    case SHAPE_SET:
        return take_cells(parser, cells);
    case SHAPE_LINES:
        return take_lines(parser);
    case SHAPE_ARROW:
        return (json_array_size(cells) || fail(parser, cells, "the cells of its bulb")) &&
               take_part(parser, cells) && take_lines(parser);
    case SHAPE_CLONE:
        return take_part(parser, cells) && take_part(parser, field(parser, "cloneCells"));
    case SHAPE_OUTSIDE:
        return take_outside(parser);
    case SHAPE_DIAGONAL:
        return take_diagonal(parser);
    case SHAPE_MEMBERS:
        break;
    }
    return false;
}

static bool take_numbers(Parser *parser) {
    const json_t *values = field(parser, "values");
    if (values && !json_is_array(values))
        return fail(parser, values, "a list of values");
    for (size_t i = 0; i < json_array_size(values); i++) {
        const int value = fpuzzles_number(json_array_get(values, i));
        if (value < 1 || value > parser->builder.canvas->rows)
            return fail(parser, json_array_get(values, i), "a value that the grid has");
        builder_add_number(&parser->builder, value);
    }
    return true;
}

static bool take_value(Parser *parser) {
    Clue *clue = &parser->builder.clue;
    const json_t *value = field(parser, "value");
    if (!value || clue->kind->value_use == VALUE_NEVER || parser->known->has_fixed_number)
        return true;
    clue->value = json_is_string(value)
                      ? clue_number(clue->kind, token_trim(token_of(json_string_value(value)), " "))
                      : fpuzzles_number(value);
    if (clue->value == 0 && parser->known->zero_is_none) {
        clue->value = NO_VALUE;
        return true;
    }
    if (clue->value >= 0)
        return true;
    if (!parser->ignore_unknown)
        return fail(parser, value, "a number; --ignore-unknown leaves the value out");
    return puzzle_warn(parser->puzzle, parser->error, "ignored the value %s of %s",
                       fpuzzles_quote(value).text, name_entry(parser).text);
}

static bool take_each_cell(Parser *parser) {
    const json_t *cells = field(parser, "cells");
    if (!json_is_array(cells))
        return fail(parser, cells, "a list of cells");
    for (size_t i = 0; i < json_array_size(cells); i++) {
        parser->builder.clue.cell_count = 0;
        if (!take_cell(parser, json_array_get(cells, i)) ||
            !builder_add_to(&parser->builder, parser->puzzle, parser->error))
            return false;
    }
    return true;
}

static bool take_clue(Parser *parser) {
    const Clue *clue = &parser->builder.clue;
    if (!json_is_object(parser->object))
        return fail(parser, parser->object, "an object");
    if (parser->known->holds_notes && cage_is_note(parser->object))
        return true;
    if (parser->known->home == HOME_CELLS)
        return take_each_cell(parser);
    if (!take_shape(parser) || !take_value(parser) ||
        (clue->kind->list == LIST_VALUES && !take_numbers(parser)))
        return false;
    /* The editor saves a clue that was begun and never finished. */
    if (!clue->cell_count || (clue->kind->value_use == VALUE_REQUIRED && clue->value == NO_VALUE))
        return puzzle_warn(parser->puzzle, parser->error, "ignored %s, which has no %s",
                           name_entry(parser).text,
                           clue->cell_count              ? "value"
                           : parser->known->fewest_cells ? "whole line"
                                                         : "cells");
    return builder_add_to(&parser->builder, parser->puzzle, parser->error);
}

bool fpuzzles_read_clue(Puzzle *puzzle, const KindKey *known, const json_t *list, size_t index,
                        bool ignore_unknown, cluecore_error **error) {
    Parser parser = {.known = known,
                     .ignore_unknown = ignore_unknown,
                     .puzzle = puzzle,
                     .error = error,
                     .object = json_array_get(list, index),
                     .index = index};
    builder_begin(&parser.builder, known->kind, &puzzle->canvas);
    const bool taken = take_clue(&parser);
    builder_free(&parser.builder);
    return taken;
}
