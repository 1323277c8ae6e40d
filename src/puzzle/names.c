#include "puzzle/names.h"

#include <stdio.h>

Name name_printf(const char *format, ...) {
    Name name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

Name name_cell(int size, int cell) {
    return name_printf("r%dc%d", cell / size + 1, cell % size + 1);
}

Name name_value(const Puzzle *puzzle, int value) {
    if (puzzle->symbols[0] && value >= 1 && value <= puzzle->size)
        return (Name){{puzzle->symbols[value - 1]}};
    return name_printf("%d", value);
}

void name_values(const Puzzle *puzzle, Candidates values, Text *text) {
    size_t index = 0;
    FOR_EACH_VALUE (value, values) {
        text_separate(text, index++, (size_t)candidates_count(values), "or");
        text_add(text, name_value(puzzle, value).text);
    }
}

static const char *unit_noun(const Puzzle *puzzle, UnitKind kind) {
    static const char *const nouns[UNIT_KIND_COUNT] = {
        [UNIT_ROW] = "row",       [UNIT_COLUMN] = "column",           [UNIT_REGION] = "region",
        [UNIT_WINDOW] = "window", [UNIT_DISJOINT] = "disjoint group",
    };
    return kind == UNIT_REGION && puzzle->box_height ? "box" : nouns[kind];
}

Name name_unit(const Puzzle *puzzle, UnitName unit) {
    if (unit.kind == UNIT_RISING)
        return name_printf("%s", rule_phrase(RULE_DIAGONAL_RISING));
    if (unit.kind == UNIT_FALLING)
        return name_printf("%s", rule_phrase(RULE_DIAGONAL_FALLING));
    return name_printf("%s %d", unit_noun(puzzle, unit.kind), unit.index + 1);
}

void name_units(const Puzzle *puzzle, const UnitName *units, int count, Text *text) {
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && units[end].kind == units[first].kind)
            end++;
        text_add(text, first ? "; " : "");
        if (end - first == 1) {
            text_add(text, name_unit(puzzle, units[first]).text);
            continue;
        }
        const bool boxes = units[first].kind == UNIT_REGION && puzzle->box_height;
        text_printf(text, "%s%s ", unit_noun(puzzle, units[first].kind), boxes ? "es" : "s");
        for (int i = first; i < end; i++) {
            text_separate(text, (size_t)(i - first), (size_t)(end - first), "and");
            text_printf(text, "%d", units[i].index + 1);
        }
    }
}

/* "15 cage", "X", "white dot" */
static Name name_thing(const Clue *clue) {
    const ClueKind *kind = clue->kind;
    if (kind == &clue_xv && (clue->value == 10 || clue->value == 5))
        return name_printf("%s", clue->value == 10 ? "X" : "V");
    if (kind == &clue_difference && clue->value == 1)
        return name_printf("white dot");
    if (kind == &clue_ratio && clue->value == 2)
        return name_printf("black dot");
    if (clue->value == NO_VALUE || kind == &clue_whispers)
        return name_printf("%s", kind->noun);
    return name_printf("%d %s", clue->value, kind->noun);
}

/* "left of row 3" */
static Name name_outside(int size, const Clue *clue) {
    const int cell = clue->cells[0];
    if (clue->column_step)
        return name_printf("%s of row %d", clue->column_step > 0 ? "left" : "right",
                           cell / size + 1);
    return name_printf("%s column %d", clue->row_step > 0 ? "above" : "below", cell % size + 1);
}

Name name_clue(const Puzzle *puzzle, const Clue *clue) {
    const Name thing = name_thing(clue);
    if (clue->cell_count < 1)
        return name_printf("the %s", thing.text);
    const int size = puzzle->size;
    const ClueShape shape = clue->kind->shape;
    const Name first = name_cell(size, clue->cells[0]);
    const Name last = name_cell(size, clue->cells[clue->cell_count - 1]);
    if (clue->kind == &clue_given)
        return name_printf("%s=%s", first.text, name_value(puzzle, clue->value).text);
    if (clue->kind == &clue_candidates)
        return name_printf("the candidates of %s", first.text);
    if (shape == SHAPE_PAIR)
        return name_printf("the %s between %s and %s", thing.text, first.text, last.text);
    if (shape == SHAPE_OUTSIDE)
        return name_printf("the %s %s", thing.text, name_outside(size, clue).text);
    if (shape == SHAPE_CELL || shape == SHAPE_SET || clue->cell_count == 1)
        return name_printf("the %s at %s", thing.text, first.text);
    return name_printf("the %s from %s to %s", thing.text, first.text, last.text);
}
