#include "techniques/condition_wording.h"

#include "base/tuning.h"
#include "techniques/wording.h"

#include <stdlib.h>

static Name name_condition(const Trail *trail, const Condition *condition) {
    if (condition->kind == CONDITION_RULE)
        return name_printf("%s", rule_at(condition->rule)->phrase);
    return name_clue(trail->puzzle, &trail->puzzle->clues[condition->clues[0]]);
}

/* "the cages at r1c1 and r1c4" */
static void add_summed_clues(const Trail *trail, const Condition *condition, Text *text) {
    const Clue *clues = trail->puzzle->clues;
    const int count = condition->clue_count;
    Cell corners[MAX_NAMED_CAGES];
    const ClueKind *kind = clues[condition->clues[0]].kind;
    const char *noun = kind->tiles ? kind->noun : "sum";
    for (int i = 0; i < count; i++) {
        noun = clues[condition->clues[i]].kind == kind ? noun : "sum";
        corners[i % MAX_NAMED_CAGES] = clues[condition->clues[i]].cells[0];
    }
    if (count > MAX_NAMED_CAGES) {
        text_printf(text, "the %d %ss that lie wholly or mostly there", count, noun);
        return;
    }
    text_printf(text, "the %s%s at ", noun, count > 1 ? "s" : "");
    wording_cells(trail, (Span){corners, count}, text);
}

/* "r1c1 + r1c2 - r2c1 = 7" */
static void add_equation(const Trail *trail, const Condition *condition, Text *text) {
    const Implied *total = condition->constraints->implied;
    const Span span = total->cells;
    bool plus = false; /* whether it is the cells inside the units that are added */
    for (int i = 0; i < span.count; i++)
        plus |= total->weights[i] > 0;
    const char *sign = "";
    for (int i = 0; i < span.count; i++) {
        if ((total->weights[i] > 0) == plus) {
            text_printf(text, "%s%s", sign, wording_cell(trail, span.cells[i]).text);
            sign = " + ";
        }
    }
    for (int i = 0; i < span.count; i++)
        if ((total->weights[i] > 0) != plus)
            text_printf(text, " - %s", wording_cell(trail, span.cells[i]).text);
    text_printf(text, " = %d", (plus ? 1 : -1) * (total->of_units - total->of_clues));
}

/* "row 1 adds up to 45 and the cages at r1c1 and r1c4 to 38, so r1c8 + r1c9 = 7" */
static void add_total(const Trail *trail, const Condition *condition, Text *text) {
    const Implied *total = condition->constraints->implied;
    const bool is_grid = total->is_whole_grid;
    uint16_t units[MAX_SIDE];
    for (int i = 0; i < total->unit_count; i++)
        units[i] = (uint16_t)(total->first_unit + i);
    if (is_grid)
        text_add(text, "the whole grid");
    else
        wording_units(trail, units, total->unit_count, text);
    const bool singular = is_grid || total->unit_count == 1;
    text_printf(text, " add%s up to %d", singular ? "s" : "", total->of_units);
    if (!condition->cells.count) {
        text_printf(text, ", but the %d sums that fill %s come to %d", condition->clue_count,
                    singular ? "it" : "them", total->of_clues);
        return;
    }
    text_add(text, " and ");
    add_summed_clues(trail, condition, text);
    text_printf(text, " to %d, so ", total->of_clues);
    add_equation(trail, condition, text);
}

/* Whether it is a sum of several cells that can be made in only a few ways. */
static bool has_few_fits(const Trail *trail, const Condition *condition) {
    const int count = condition->revision.fit_count;
    return trail_last(trail)->technique->tier != TIER_PATTERN && condition->clue_count && count &&
           count <= MAX_FITS && condition->cells.count > 1 &&
           trail->puzzle->clues[condition->clues[0]].value != NO_VALUE;
}

/* "1+4 or 2+3", between two other strings. */
static void add_fits(const Trail *trail, const Condition *condition, const char *before,
                     const char *after, Text *text) {
    const Revision *revision = &condition->revision;
    if (!has_few_fits(trail, condition))
        return;
    text_add(text, before);
    for (int i = 0; i < revision->fit_count; i++) {
        const Candidates fit = revision->fits[i];
        text_separate(text, (size_t)i, (size_t)revision->fit_count, "or");
        FOR_EACH_VALUE (value, fit)
            text_printf(text, "%s%d", value == candidates_lowest(fit) ? "" : "+",
                        puzzle_number(trail->puzzle, value));
    }
    text_add(text, after);
}

void wording_narrowed(const Trail *trail, const Step *step, Text *text) {
    const Condition *condition = step->condition;
    if (condition->kind == CONDITION_TOTAL) {
        add_total(trail, condition, text);
        add_fits(trail, condition, " (", ")", text);
        text_add(text, ", which means that ");
    } else {
        text_add(text, name_condition(trail, condition).text);
        add_fits(trail, condition, " is ", ", so ", text);
        if (condition->kind == CONDITION_RULE) {
            text_add(text, condition->cells.count == 2 ? " between " : " on ");
            wording_cells(trail, condition->cells, text);
        }
        text_add(text, has_few_fits(trail, condition) ? "" : " means that ");
    }
    wording_removed(trail, trail_last_removed(trail), text);
}

void wording_claimed(const Trail *trail, const Step *step, Text *text) {
    const bool is_total = step->condition->kind == CONDITION_TOTAL;
    if (is_total)
        add_total(trail, step->condition, text);
    else
        text_add(text, name_condition(trail, step->condition).text);
    add_fits(trail, step->condition, " (", ")", text);
    text_printf(text, "%s must have its %s in %s", is_total ? "; that sum" : "",
                wording_value(trail, step).text, wording_unit(trail, step->cover[0]).text);
}

void wording_pointed(const Trail *trail, const Step *step, Text *text) {
    const bool is_total = step->condition->kind == CONDITION_TOTAL;
    if (is_total)
        add_total(trail, step->condition, text);
    text_printf(text, "%s always has %s in a cell that ",
                is_total ? "; that sum" : name_condition(trail, step->condition).text,
                wording_value(trail, step).text);
    const Marks removed = trail_last_removed(trail);
    const int named = removed.count > MAX_CITED ? MAX_NAMED_CAGES : removed.count;
    for (int i = 0; i < named; i++) {
        text_separate(text, (size_t)i, (size_t)named + (named < removed.count), "and");
        text_add(text, wording_cell(trail, removed.items[i].cell).text);
    }
    if (named < removed.count)
        text_printf(text, " and %d others", removed.count - named);
    text_printf(
        text, removed.count > 1 ? " each see, so they cannot be %s" : " sees, so that cannot be %s",
        wording_value(trail, step).text);
}

/* Whether a relation holds only between equal values. */
static bool is_equality(const Trail *trail, const Constraint *constraint) {
    bool equal = constraint->kind == CONSTRAINT_RELATION;
    for (int value = 1; equal && value <= trail->layout->value_count; value++)
        equal = constraint->relation.supports[0][value - 1] == candidates_of(value);
    return equal;
}

/* Adds what is wrong with a clue whatever its cells hold, if that is plain. */
static bool add_flaw(const Trail *trail, const Condition *condition, Text *text) {
    if (condition->kind != CONDITION_CLUE)
        return false;
    for (int i = 0; i < condition->constraint_count; i++) {
        const Cell *pair = condition->constraints[i].cells;
        if (!is_equality(trail, &condition->constraints[i]) || !trail_sees(trail, pair[0], pair[1]))
            continue;
        const int unit = layout_shared_unit(trail->layout, pair[0], pair[1]);
        text_printf(text, ": it makes %s and %s equal, but %s%s", wording_cell(trail, pair[0]).text,
                    wording_cell(trail, pair[1]).text,
                    unit < 0 ? "the rules make them differ" : "both are in ",
                    unit < 0 ? "" : wording_unit(trail, unit).text);
        return true;
    }
    const Clue *clue = &trail->puzzle->clues[condition->clues[0]];
    const int count = clue->cell_count;
    if (clue->kind->is_distinct && count > trail->layout->value_count) {
        text_printf(text, ": its %d cells must differ, but there are only %d values", count,
                    trail->layout->value_count);
        return true;
    }
    if (!clue->kind->states_sum || clue->value == NO_VALUE)
        return false;
    const Range sums = clue->kind->is_distinct ? puzzle_distinct_sums(trail->puzzle, count)
                                               : (Range){count * trail->puzzle->lowest,
                                                         count * puzzle_highest(trail->puzzle)};
    const bool is_low = clue->value < sums.lowest;
    if (!is_low && clue->value <= sums.highest)
        return false;
    text_printf(text, ": %d %s at %s %d", count,
                count == 1                ? "cell holds"
                : clue->kind->is_distinct ? "different values add up to"
                                          : "values add up to",
                is_low ? "least" : "most", is_low ? sums.lowest : sums.highest);
    return true;
}

/* "the total of row 1 (45 against 38 in the cages, so r1c1 + r1c2 = 7) cannot be met" */
static void add_unmet_total(const Trail *trail, const Implied *implied, Text *text) {
    const Span span = implied->cells;
    const int *weights = implied->weights;
    const int sign = span.count && weights[0] < 0 ? -1 : 1;
    UnitName units[MAX_SIDE] = {{0}};
    for (int i = 0; i < implied->unit_count; i++)
        units[i] = trail->layout->units[implied->first_unit + i].name;
    text_add(text, "the total of ");
    if (implied->is_whole_grid)
        text_add(text, "the whole grid");
    else
        name_units(trail->puzzle, units, implied->unit_count, text);
    text_printf(text, " (%d against %d in the cages", implied->of_units, implied->of_clues);
    text_add(text, span.count ? ", so " : ")");
    for (int i = 0; i < span.count; i++)
        for (int times = abs(weights[i]); times > 0; times--)
            text_printf(text, "%s%s",
                        sign * weights[i] < 0          ? " - "
                        : i || times < abs(weights[i]) ? " + "
                                                       : "",
                        name_cell(trail->puzzle, span.cells[i]).text);
    if (span.count)
        text_printf(text, " = %d)", sign * (implied->of_units - implied->of_clues));
    text_add(text, " cannot be met");
}

static void add_broken(const Trail *trail, const Step *step, const char *proviso, Text *text) {
    const Condition *condition = step->condition;
    if (condition->kind == CONDITION_TOTAL &&
        condition->cells.count < condition->constraints->implied->cells.count) {
        add_unmet_total(trail, condition->constraints->implied, text);
    } else if (condition->kind == CONDITION_TOTAL) {
        add_total(trail, condition, text);
        text_add(text, condition->cells.count ? ", which cannot be met" : "");
    } else {
        text_printf(text, "%s cannot be met", name_condition(trail, condition).text);
    }
    if (add_flaw(trail, condition, text))
        return;
    text_add(text, proviso);
    /* With every value counted as removed, it is what is left that gets told. */
    Mark marks[MAX_CELLS];
    Marks narrowed = {marks, 0};
    for (int i = 0; i < condition->cells.count; i++) {
        const int cell = condition->cells.cells[i];
        if (trail->cells[cell] != layout_all_values(trail->layout))
            marks_add(&narrowed, cell, UINT64_MAX);
    }
    text_add(text, narrowed.count ? ": " : "");
    wording_removed(trail, narrowed, text);
}

/* Whether a clue's cells were taken to differ because of the units that they share. */
static bool leans_on_units(const Trail *trail, const Condition *condition) {
    if (condition->kind != CONDITION_CLUE ||
        trail->puzzle->clues[condition->clues[0]].kind->is_distinct)
        return false;
    for (int i = 0; i < condition->constraint_count; i++) {
        const Constraint *constraint = &condition->constraints[i];
        if (constraint->kind == CONSTRAINT_SUM &&
            constraint->sum.group_count < constraint->cell_count)
            return true;
    }
    return false;
}

void wording_broken(const Trail *trail, const Step *step, Text *text) {
    if (leans_on_units(trail, step->condition))
        wording_crowded(trail, step, text);
    else
        add_broken(trail, step, "", text);
}

void wording_crowded(const Trail *trail, const Step *step, Text *text) {
    add_broken(trail, step, " without a repeat among cells that see each other", text);
}
