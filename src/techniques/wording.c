#include "techniques/wording.h"

#include "puzzle/variables.h"

const char *wording_sentence(Text *text, Arena *arena) {
    text_add_char(text, '.');
    char *sentence = text->failed ? NULL : arena_string(arena, text_view(text));
    arena->failed |= text->failed;
    text_free(text);
    /* The name of a cell keeps its small letter. */
    if (sentence && sentence[0] >= 'a' && sentence[0] <= 'z' &&
        (sentence[1] < '0' || sentence[1] > '9'))
        sentence[0] = (char)(sentence[0] - 'a' + 'A');
    return sentence;
}

Name wording_cell(const Trail *trail, int cell) {
    return name_cell_in_words(trail->puzzle, cell);
}

Name wording_unit(const Trail *trail, int unit) {
    return name_unit(trail->puzzle, trail->layout->units[unit].name);
}

Name wording_value(const Trail *trail, const Step *step) {
    return name_value(trail->puzzle, step->values[0]);
}

void wording_cells(const Trail *trail, Span span, Text *text) {
    for (int i = 0; i < span.count; i++) {
        text_separate(text, (size_t)i, (size_t)span.count, "and");
        text_add(text, wording_cell(trail, span.cells[i]).text);
    }
}

void wording_units(const Trail *trail, const uint16_t *units, int count, Text *text) {
    UnitName names[MAX_SIDE] = {{0}};
    for (int i = 0; i < count; i++)
        names[i] = trail->layout->units[units[i]].name;
    name_units(trail->puzzle, names, count, text);
}

void wording_values(const Trail *trail, Candidates values, Text *text) {
    size_t index = 0;
    FOR_EACH_VALUE (value, values) {
        text_separate(text, index++, (size_t)candidates_count(values), "and");
        text_add(text, name_value(trail->puzzle, value).text);
    }
}

/* What went from a cell, or what is left if that is no longer to say. */
typedef struct {
    bool left;
    Candidates values;
} Outcome;

static Outcome outcome_of(const Trail *trail, Mark removed) {
    const Candidates left = trail->cells[removed.cell];
    if (left && candidates_count(left) <= candidates_count(removed.values) &&
        trail_last(trail)->condition)
        return (Outcome){true, left};
    return (Outcome){false, removed.values & layout_all_values(trail->layout)};
}

void wording_removed(const Trail *trail, Marks removed, Text *text) {
    bool told[MAX_CELLS] = {false};
    Cell cells[MAX_CELLS];
    for (int i = 0; i < removed.count; i++) {
        if (told[i])
            continue;
        const Outcome outcome = outcome_of(trail, removed.items[i]);
        const bool is_region =
            cell_of_region_variable(trail->puzzle, removed.items[i].cell) != NO_CELL;
        int count = 0;
        for (int j = i; j < removed.count; j++) {
            const Outcome other = outcome_of(trail, removed.items[j]);
            const int owner = cell_of_region_variable(trail->puzzle, removed.items[j].cell);
            if (other.left == outcome.left && other.values == outcome.values &&
                (owner != NO_CELL) == is_region) {
                cells[count++] = (Cell)(is_region ? owner : removed.items[j].cell);
                told[j] = true;
            }
        }
        text_add(text, i ? "; " : "");
        wording_cells(trail, (Span){cells, count}, text);
        text_add(text, outcome.left ? " can only be " : " cannot be ");
        text_add(text, is_region ? "in region " : "");
        name_values(trail->puzzle, outcome.values, text);
    }
}

void wording_so_removed(const Trail *trail, const Step *step, Text *text) {
    (void)step;
    text_add(text, "; so ");
    wording_removed(trail, trail_last_removed(trail), text);
}

void wording_so_cover_lacks(const Trail *trail, const Step *step, Text *text) {
    text_printf(text, "; so the rest of %s has no %s", wording_unit(trail, step->cover[0]).text,
                wording_value(trail, step).text);
}
