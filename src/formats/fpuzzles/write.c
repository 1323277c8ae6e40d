/* Writing f-puzzles JSON. Jansson takes NULL for any value and reports it as a failure, so one
 * flag gathers them all. */
#include "formats/fpuzzles/fpuzzles.h"

#include "formats/common/clue_builder.h"
#include "formats/writers.h"

typedef struct {
    const Puzzle *puzzle;
    bool failed;
} Builder;

Name fpuzzles_obstacle(const Puzzle *puzzle) {
    bool marked[MAX_CELLS] = {false};
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue->kind == &clue_candidates) {
            if (!clue->allowed || marked[clue->cells[0]])
                return name_clue(puzzle, clue);
            marked[clue->cells[0]] = true;
        } else if (clue->kind != &clue_given && !fpuzzles_lists(clue->kind)) {
            return name_clue(puzzle, clue);
        }
    }
    RuleSet others = puzzle->rules;
    for (size_t i = 0; fpuzzles_rule_at(i); i++)
        others &= ~rules_of(fpuzzles_rule_at(i)->rule);
    Value grid[MAX_CELLS];
    return puzzle_givens(puzzle, grid) ? obstacle_among(others) : (Name){"two givens in one cell"};
}

/* These two hand `value` over, and return it for more to be added, or NULL. */

static json_t *set(Builder *builder, json_t *object, const char *key, json_t *value) {
    const bool failed = json_object_set_new(object, key, value) != 0;
    builder->failed = builder->failed || failed;
    return failed ? NULL : value;
}

static json_t *append(Builder *builder, json_t *array, json_t *value) {
    const bool failed = json_array_append_new(array, value) != 0;
    builder->failed = builder->failed || failed;
    return failed ? NULL : value;
}

static json_t *list_under(Builder *builder, json_t *object, const char *key) {
    json_t *list = json_object_get(object, key);
    return list ? list : set(builder, object, key, json_array());
}

static json_t *place_string(Place place) {
    return json_sprintf("R%dC%d", place.row, place.column);
}

static json_t *cell_list(Builder *builder, Span span) {
    json_t *list = json_array();
    for (int i = 0; i < span.count; i++)
        append(builder, list, place_string(place_of(builder->puzzle->size, span.cells[i])));
    return list;
}

static void set_shape(Builder *builder, json_t *object, const Clue *clue) {
    const ClueShape shape = clue->kind->shape;
    const Place first = place_of(builder->puzzle->size, clue->cells[0]);
    if (shape == SHAPE_CELL || shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL)
        set(builder, object, "cell",
            place_string((Place){first.row - clue->row_step, first.column - clue->column_step}));
    if (shape == SHAPE_DIAGONAL)
        set(builder, object, "direction",
            json_string(direction_of(clue->row_step, clue->column_step)->code));
    if (shape == SHAPE_PAIR || shape == SHAPE_SET || shape == SHAPE_DIAGONAL)
        set(builder, object, "cells", cell_list(builder, clue_cells(clue)));
    if (shape == SHAPE_ARROW || shape == SHAPE_CLONE)
        set(builder, object, "cells", cell_list(builder, clue_part(clue, 0)));
    if (shape == SHAPE_CLONE)
        set(builder, object, "cloneCells", cell_list(builder, clue_part(clue, 1)));
    if (shape == SHAPE_LINES || shape == SHAPE_ARROW) {
        json_t *lines = list_under(builder, object, "lines");
        for (int part = shape == SHAPE_ARROW; part < clue->part_count; part++)
            append(builder, lines, cell_list(builder, clue_part(clue, part)));
    }
}

static void add_listed_clue(Builder *builder, json_t *root, const Clue *clue) {
    json_t *object = append(builder, list_under(builder, root, clue->kind->key), json_object());
    set_shape(builder, object, clue);
    if (clue->kind == &clue_xv)
        set(builder, object, "value", json_string(clue->value == 10 ? "X" : "V"));
    else if (clue->value != NO_VALUE)
        set(builder, object, "value", json_sprintf("%d", clue->value));
    json_t *values = clue->kind->has_numbers ? list_under(builder, object, "values") : NULL;
    for (int i = 0; i < clue->number_count; i++)
        append(builder, values, json_integer(clue->numbers[i]));
}

static void add_clue(Builder *builder, json_t *root, const Clue *clue) {
    const size_t size = (size_t)builder->puzzle->size;
    const json_t *row = json_array_get(json_object_get(root, "grid"), clue->cells[0] / size);
    json_t *cell = json_array_get(row, clue->cells[0] % size);
    if (clue->kind == &clue_given) {
        set(builder, cell, "value", json_integer(clue->value));
        set(builder, cell, "given", json_true());
    } else if (clue->kind == &clue_candidates) {
        FOR_EACH_VALUE (value, clue->allowed)
            append(builder, list_under(builder, cell, "givenPencilMarks"), json_integer(value));
    } else {
        add_listed_clue(builder, root, clue);
    }
}

static void add_grid(Builder *builder, json_t *root) {
    const Puzzle *puzzle = builder->puzzle;
    const bool usual = puzzle->box_height && puzzle->box_height == default_box_height(puzzle->size);
    json_t *grid = list_under(builder, root, "grid");
    json_t *row = NULL;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (cell % puzzle->size == 0)
            row = append(builder, grid, json_array());
        json_t *object = append(builder, row, json_object());
        if (!usual)
            set(builder, object, "region",
                puzzle->regions[cell] == NO_REGION ? json_null()
                                                   : json_integer(puzzle->regions[cell]));
    }
}

static void add_rules(Builder *builder, json_t *root) {
    const RuleKey *known = NULL;
    for (size_t i = 0; (known = fpuzzles_rule_at(i)); i++) {
        if (!rules_has(builder->puzzle->rules, known->rule))
            continue;
        if (known->item)
            append(builder, list_under(builder, root, known->key), json_string(known->item));
        else
            set(builder, root, known->key, json_true());
    }
}

static void set_string(Builder *builder, json_t *root, const char *key, const char *string) {
    if (string)
        set(builder, root, key, json_string(string));
}

void fpuzzles_write(Text *text, const Puzzle *puzzle) {
    Builder builder = {.puzzle = puzzle};
    json_t *root = json_object();
    set(&builder, root, "size", json_integer(puzzle->size));
    set_string(&builder, root, "title", puzzle->title);
    set_string(&builder, root, "author", puzzle->author);
    set_string(&builder, root, "ruleset", puzzle->ruleset);
    add_grid(&builder, root);
    add_rules(&builder, root);
    for (int i = 0; i < puzzle->clue_count; i++)
        add_clue(&builder, root, &puzzle->clues[i]);
    for (int cell = 0; puzzle->intended && cell < puzzle->cell_count; cell++)
        append(&builder, list_under(&builder, root, "solution"),
               json_integer(puzzle->intended[cell]));
    if (builder.failed || json_dump_callback(root, text_take_dump, text, JSON_COMPACT) != 0)
        text->failed = true;
    json_decref(root);
}

static void write_line(Text *text, const Puzzle *puzzle) {
    fpuzzles_write(text, puzzle);
    text_add_char(text, '\n');
}

const Writer writer_fpuzzles = {"fpuzzles", "text", fpuzzles_obstacle, NULL, write_line};
