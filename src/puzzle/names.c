#include "puzzle/names.h"

#include "base/printable.h"
#include "puzzle/geometry.h"
#include "puzzle/variables.h"

#include <stdio.h>
#include <string.h>

Name name_printf(const char *format, ...) {
    Name name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

char *name_string(Name name, cluecore_error **error) {
    Text text = {0};
    text_add(&text, name.text);
    return text_finish(&text, error);
}

static Name name_variable(const VariableGroup *group, int index) {
    if (group->count == 1)
        return name_printf("$%s", group->name);
    if (!group->columns)
        return name_printf("$%s%d", group->name, index + 1);
    return name_printf("$%s.r%dc%d", group->name, index / group->columns + 1,
                       index % group->columns + 1);
}

Name name_cell(const Puzzle *puzzle, int cell) {
    if (cell >= puzzle->cell_count)
        return name_printf("cell %d", cell);
    if (cell >= puzzle->canvas.cell_count) {
        const VariableGroup *group = variables_group_of(puzzle, cell);
        return name_variable(group, cell - group->first);
    }
    const Position position = canvas_position(&puzzle->canvas, cell);
    return name_printf("r%dc%d", position.row + 1, position.column + 1);
}

Name name_cell_in_words(const Puzzle *puzzle, int cell) {
    const int owner = cell_of_region_variable(puzzle, cell);
    return owner == NO_CELL ? name_cell(puzzle, cell)
                            : name_printf("the region of %s", name_cell(puzzle, owner).text);
}

Name name_square_cell(int size, int cell) {
    return name_printf("r%dc%d", cell / size + 1, cell % size + 1);
}

Name name_value(const Puzzle *puzzle, int value) {
    if (value < 1 || value > puzzle->value_count)
        return name_printf("%d", value);
    if (puzzle->symbols[0])
        return (Name){{puzzle->symbols[value - 1]}};
    return name_printf("%d", puzzle_number(puzzle, value));
}

Name name_number(const ClueKind *kind, int number) {
    const NumberName *name = clue_number_name(kind, number);
    const Name digits = name_printf("%d", number);
    if (kind->has_digit_pairs && strlen(digits.text) % 2)
        return name_printf("0%s", digits.text);
    return name ? name_printf("%s", name->letter) : digits;
}

static Name name_grids(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    const Name sides = name_printf("%dx%d%s", canvas->grid_rows, canvas->grid_columns,
                                   puzzle->is_raw ? " raw" : "");
    const bool is_an = sides.text[0] == '8' || canvas->grid_rows == 11 || canvas->grid_rows == 18;
    const Name grids = canvas->grid_count > 1
                           ? name_printf("%d overlapping %s grids", canvas->grid_count, sides.text)
                           : name_printf("%s %s grid", is_an ? "an" : "a", sides.text);
    if (geometry_has_usual_values(puzzle))
        return grids;
    return name_printf("%s with values from %d to %d", grids.text, puzzle->lowest,
                       puzzle_highest(puzzle));
}

Name name_geometry(const Puzzle *puzzle) {
    return name_printf("%s%s", name_grids(puzzle).text,
                       puzzle->group_count ? " and variables off it" : "");
}

void name_values(const Puzzle *puzzle, Candidates values, Text *text) {
    size_t index = 0;
    FOR_EACH_VALUE (value, values) {
        text_separate(text, index++, (size_t)candidates_count(values), "or");
        text_add(text, name_value(puzzle, value).text);
    }
}

/* NULL for a unit that is the only one of its kind in a grid. */
static const char *unit_noun(const Puzzle *puzzle, UnitName unit) {
    if (unit.kind == UNIT_OF_RULE)
        return rule_at(unit.rule)->unit_noun;
    if (unit.kind == UNIT_REGION)
        return puzzle->box_height ? "box" : "region";
    return unit.kind == UNIT_ROW ? "row" : "column";
}

/* Rows and columns are numbered on the canvas, as cells are. */
static int unit_number(const Puzzle *puzzle, UnitName unit) {
    const Position corner = puzzle->canvas.corners[unit.grid];
    return unit.index + 1 +
           (unit.kind == UNIT_ROW      ? corner.row
            : unit.kind == UNIT_COLUMN ? corner.column
                                       : 0);
}

static Name name_grid_of(const Puzzle *puzzle, UnitName unit) {
    const bool is_jigsaw = unit.kind == UNIT_REGION && !puzzle->box_height;
    return puzzle->canvas.grid_count == 1 || is_jigsaw ? (Name){""}
                                                       : name_printf(" of grid %d", unit.grid + 1);
}

Name name_unit(const Puzzle *puzzle, UnitName unit) {
    const char *noun = unit_noun(puzzle, unit);
    const Name grid = name_grid_of(puzzle, unit);
    return noun ? name_printf("%s %d%s", noun, unit_number(puzzle, unit), grid.text)
                : name_printf("%s%s", rule_at(unit.rule)->phrase, grid.text);
}

void name_units(const Puzzle *puzzle, const UnitName *units, int count, Text *text) {
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && units_are_alike(units[end], units[first]))
            end++;
        text_add(text, first ? "; " : "");
        if (end - first == 1) {
            text_add(text, name_unit(puzzle, units[first]).text);
            continue;
        }
        const bool boxes = units[first].kind == UNIT_REGION && puzzle->box_height;
        text_printf(text, "%s%s ", unit_noun(puzzle, units[first]), boxes ? "es" : "s");
        for (int i = first; i < end; i++) {
            text_separate(text, (size_t)(i - first), (size_t)(end - first), "and");
            text_printf(text, "%d", unit_number(puzzle, units[i]));
        }
        text_add(text, name_grid_of(puzzle, units[first]).text);
    }
}

/* A setter's own name, in quotes. It is cut short so that the cells still fit behind it, and has a
 * space for each character that a terminal would obey. */
static Name name_own(const char *own) {
    enum { LONGEST = 36 };
    char shown[LONGEST + sizeof(uint32_t)] = "";
    int length = 0;
    while (*own && length < LONGEST) {
        uint32_t code = 0;
        const int bytes = utf8_decode(own, &code);
        const bool is_shown = bytes && !is_control_character(code);
        memcpy(shown + length, is_shown ? own : " ", is_shown ? (size_t)bytes : 1);
        length += is_shown ? bytes : 1;
        own += bytes ? bytes : 1;
    }
    return name_printf("'%s%s'", shown, *own ? "..." : "");
}

/* "15 cage", "X", "white dot", "'Knight's path'" */
Name name_clue_sort(const Puzzle *puzzle, const Clue *clue) {
    if (clue->name)
        return name_own(clue->name);
    const ClueKind *kind = clue->kind;
    const NumberName *number = clue_number_name(kind, clue->value);
    if (number)
        return name_printf("%s", number->letter);
    if (kind->usual_noun && clue_has_usual_number(puzzle, clue))
        return name_printf("%s", kind->usual_noun);
    if (clue->value == NO_VALUE || kind->is_named_without_number)
        return name_printf("%s", kind->noun);
    return name_printf("%s %s", name_number(kind, clue->value).text, kind->noun);
}

/* "left of row 3", or "left of r3c13" where several grids have that row. */
static Name name_outside(const Puzzle *puzzle, const Clue *clue) {
    const char *side = clue->column_step > 0   ? "left of"
                       : clue->column_step < 0 ? "right of"
                       : clue->row_step > 0    ? "above"
                                               : "below";
    if (puzzle->canvas.grid_count > 1 || clue->cells[0] >= puzzle->canvas.cell_count)
        return name_printf("%s %s", side, name_cell(puzzle, clue->cells[0]).text);
    const Position start = canvas_position(&puzzle->canvas, clue->cells[0]);
    return clue->column_step ? name_printf("%s row %d", side, start.row + 1)
                             : name_printf("%s column %d", side, start.column + 1);
}

/* Several such clues may have the same cells, so their values tell them apart. */
static Name name_covering(const Puzzle *puzzle, const Clue *clue, Name thing) {
    Name name = name_printf("the %s", thing.text);
    for (int i = 0; i < clue->listed_count && !clue->name; i++)
        name = name_printf("%s %s%s", name.text, i ? "" : "of ",
                           name_value(puzzle, clue->listed[i]).text);
    const VariableGroup *group = variables_spanned(puzzle, clue_cells(clue));
    if (clue_covers_grid(puzzle, clue))
        return name;
    return group ? name_printf("%s in $%s", name.text, group->name)
                 : name_printf("%s at %s", name.text, name_cell(puzzle, clue->cells[0]).text);
}

Name name_clue(const Puzzle *puzzle, const Clue *clue) {
    const Name thing = name_clue_sort(puzzle, clue);
    if (clue->cell_count < 1)
        return name_printf("the %s", thing.text);
    const ClueShape shape = clue->kind->shape;
    const Name first = name_cell(puzzle, clue->cells[0]);
    const Name last = name_cell(puzzle, clue->cells[clue->cell_count - 1]);
    if (clue_is_given(clue))
        return name_printf("%s=%s", first.text, name_value(puzzle, clue->value).text);
    if (clue_is_candidates(clue) && !clue->name)
        return name_printf("the candidates of %s", first.text);
    if (clue->kind->covers_grid)
        return name_covering(puzzle, clue, thing);
    if (shape == SHAPE_PAIR && clue->kind->order != ORDER_FIXED)
        return name_printf("the %s between %s and %s", thing.text, first.text, last.text);
    if (shape == SHAPE_OUTSIDE)
        return name_printf("the %s %s", thing.text, name_outside(puzzle, clue).text);
    if (shape == SHAPE_CELL || shape == SHAPE_SET || clue->kind->reads_regions ||
        shape == SHAPE_MEMBERS || clue->cell_count == 1)
        return name_printf("the %s at %s", thing.text, first.text);
    return name_printf("the %s from %s to %s", thing.text, first.text, last.text);
}
