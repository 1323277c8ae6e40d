#include "techniques/patterns.h"

#include "base/tuning.h"

void marks_elsewhere_in_unit(const Trail *trail, const Step *step, Marks *marks) {
    const Span span = layout_unit_cells(trail->layout, step->units[0]);
    const Candidates values = step_values(step);
    for (int i = 0; i < span.count; i++)
        if (!step_has_cell(step, span.cells[i]))
            marks_add(marks, span.cells[i], values);
}

void marks_of_other_values(const Trail *trail, const Step *step, Marks *marks) {
    (void)trail;
    for (int i = 0; i < step->technique->cell_count; i++)
        marks_add(marks, step->cells[i], ~step_values(step));
}

static void mark_difference(const Layout *layout, const Step *step, const uint16_t *units,
                            const uint16_t *without, Marks *marks) {
    const int order = step->technique->unit_count;
    for (int i = 0; i < order; i++) {
        for (int j = 0; j < layout->units[units[i]].cell_count; j++) {
            const int cell = layout->units[units[i]].cells[j];
            bool shared = false;
            for (int k = 0; k < order; k++)
                shared |= layout_unit_has(layout, without[k], cell);
            if (!shared)
                marks_add(marks, cell, candidates_of(step->values[0]));
        }
    }
}

void marks_outside_cover(const Trail *trail, const Step *step, Marks *marks) {
    mark_difference(trail->layout, step, step->units, step->cover, marks);
}

void marks_outside_units(const Trail *trail, const Step *step, Marks *marks) {
    mark_difference(trail->layout, step, step->cover, step->units, marks);
}

static void extend(HallSearch *search, Candidates left, Candidates items, Candidates options,
                   int missing) {
    if (!missing) {
        Step step = search->step;
        /* Fewer options are a contradiction, which simpler steps will bring out. */
        if (candidates_count(options) < search->order)
            return;
        search->complete(search, items, options, &step);
        technique_offer(search->trail, &step, search->found);
        return;
    }
    for (; left; left = candidates_drop_lowest(left)) {
        const int item = candidates_lowest(left);
        const Candidates more = options | search->options[item - 1];
        search->trail->work += PATTERN_CHOICE_EFFORT;
        if (candidates_count(more) <= search->order)
            extend(search, candidates_drop_lowest(left), items | candidates_of(item), more,
                   missing - 1);
    }
}

void hall_search(HallSearch *search) {
    const int value_count = search->trail->layout->value_count;
    Candidates items = 0;
    int open = 0;
    for (int i = 0; i < search->item_count; i++) {
        const int count = candidates_count(search->options[i]);
        open += count >= 2;
        items |= count >= 2 && count <= search->order ? candidates_of(i + 1) : 0;
    }
    search->trail->work += PATTERN_ITEM_EFFORT * (uint64_t)search->item_count;
    /* With as many items as options, the other items form a set with the same effect, and a smaller
     * one is found first. */
    if (2 * search->order <= open || search->item_count < value_count)
        extend(search, items, 0, 0, search->order);
}
