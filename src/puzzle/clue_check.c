#include "puzzle/clue_check.h"

#include "puzzle/names.h"

#include <stdlib.h>

/* Each of these returns what is wrong, to follow the clue's name, or NULL. */

static const char *check_distinct(const Clue *clue) {
    return span_has_repeat(clue_cells(clue)) ? "lists a cell twice" : NULL;
}

static const char *check_parts(const Clue *clue, int fewest) {
    int total = 0;
    for (int part = 0; part < clue->part_count; part++) {
        if (clue->part_lengths[part] < 1)
            return "has a part with no cells";
        total += clue->part_lengths[part];
    }
    return clue->part_count < fewest || total != clue->cell_count ? "lacks a part" : NULL;
}

static const char *check_ray(const Canvas *canvas, const Clue *clue, int axes) {
    const int rows = abs(clue->row_step);
    const int columns = abs(clue->column_step);
    if (rows > 1 || columns > 1 || rows + columns != axes)
        return "has no direction";
    for (int i = 1; i < clue->cell_count; i++)
        if (clue->cells[i] !=
            cell_offset(canvas, clue->cells[i - 1], clue->row_step, clue->column_step))
            return "has cells that do not follow its direction";
    return NULL;
}

/* Whether the two ends of a straight run of cells are those of a row or column of some grid. */
static bool spans_a_grid(const Canvas *canvas, const Clue *clue) {
    const Position first = canvas_position(canvas, clue->cells[0]);
    const Position last = canvas_position(canvas, clue->cells[clue->cell_count - 1]);
    if (clue->cell_count != (clue->row_step ? canvas->grid_rows : canvas->grid_columns))
        return false;
    for (int grid = 0; grid < canvas->grid_count; grid++)
        if (canvas_grid_has(canvas, grid, first) && canvas_grid_has(canvas, grid, last))
            return true;
    return false;
}

static const char *check_shape(const Canvas *canvas, const Clue *clue) {
    switch (clue->kind->shape) {
    case SHAPE_CELL:
        return clue->cell_count == 1 ? NULL : "has several cells, expected one";
    case SHAPE_PAIR:
        return clue->cell_count == 2 ? check_distinct(clue) : "does not have two cells";
    case SHAPE_SET:
        return check_distinct(clue);
    case SHAPE_LINES:
    case SHAPE_ARROW:
        return check_parts(clue, 1);
    case SHAPE_CLONE:
        if (clue->part_count != 2 || clue->part_lengths[0] != clue->part_lengths[1])
            return "does not have two parts with equally many cells";
        return check_parts(clue, 2);
    case SHAPE_OUTSIDE:
        return spans_a_grid(canvas, clue) ? check_ray(canvas, clue, 1) : "does not span the grid";
    case SHAPE_DIAGONAL:
        return check_ray(canvas, clue, 2);
    case SHAPE_MEMBERS:
        break;
    }
    return NULL;
}

static const char *check_numbers(const Puzzle *puzzle, const Clue *clue) {
    if (clue->value == NO_VALUE && clue->kind->value_use == VALUE_REQUIRED)
        return "has no value, and needs one";
    if (clue->value != NO_VALUE && clue->kind->value_use == VALUE_NEVER)
        return "has a value, and takes none";
    if (clue->value < NO_VALUE || clue->value > MAX_CLUE_VALUE)
        return "has a value that is negative or above a million";
    if (clue->listed_count && clue->kind->list != LIST_VALUES && clue->kind->list != LIST_TUPLES)
        return "has a list of values, and takes none";
    for (int i = 0; i < clue->listed_count; i++)
        if (clue->listed[i] < 1 || clue->listed[i] > puzzle->value_count)
            return "lists a value that the grid does not have";
    if (clue->kind->list == LIST_TUPLES && clue->listed_count % clue->cell_count)
        return "has a tuple of the wrong length";
    return NULL;
}

static const char *check_content(const Clue *clue) {
    if ((clue->kind->shape == SHAPE_MEMBERS) != (clue->member_count > 0))
        return clue->member_count ? "has other clues in it, and takes none" : "has no clues in it";
    if (!clue->kind->compile != !clue->definition)
        return clue->definition ? "has a text in quotes, and takes none"
                                : "needs its definition, in quotes";
    return NULL;
}

static const char *check_cells(const Puzzle *puzzle, const Clue *clue) {
    if (clue->cell_count < 1)
        return "has no cells";
    if (clue->cell_count > MAX_CLUE_CELLS)
        return "has more than 4096 cells";
    const bool is_ray = clue->kind->shape == SHAPE_OUTSIDE || clue->kind->shape == SHAPE_DIAGONAL;
    for (int i = 0; i < clue->cell_count; i++)
        if (clue->cells[i] >= (is_ray ? puzzle->canvas.cell_count : puzzle->cell_count))
            return "has a cell off the grid";
    return check_shape(&puzzle->canvas, clue);
}

bool clue_check(const Puzzle *puzzle, Clue *clue, cluecore_error **error) {
    const char *problem = check_content(clue);
    if (!problem)
        problem = check_cells(puzzle, clue);
    if (!problem)
        problem = check_numbers(puzzle, clue);
    if (clue->value == NO_VALUE && clue->kind->usual_number && !problem)
        clue->value = clue->kind->usual_number(puzzle);
    if (!problem && clue->kind->complete)
        problem = clue->kind->complete(puzzle, clue);
    return !problem ||
           error_set(error, CLUECORE_ERROR_INPUT, "%s %s", name_clue(puzzle, clue).text, problem);
}
