/* What one condition says by itself: it rules out a candidate that no way to meet it uses, it may
 * need a value that a unit then has nowhere else, and it may be impossible to meet. */
#include "base/tuning.h"
#include "techniques/condition_wording.h"
#include "techniques/technique.h"
#include "techniques/wording.h"

Condition *next_changed_condition(Trail *trail, Moment since, int *index) {
    while (*index < trail->conditions.count) {
        Condition *condition = &trail->conditions.items[(*index)++];
        const Span span = condition->active ? condition->cells : (Span){NULL, 0};
        trail->work += CONDITION_SCAN_EFFORT;
        if (condition->active && !since)
            return condition;
        for (int i = 0; i < span.count; i++)
            if (trail->cell_changed[span.cells[i]] >= since)
                return condition;
    }
    return NULL;
}

static const Revision *revised(Trail *trail, Condition *condition) {
    return condition_revise(&trail->conditions, condition, trail->cells);
}

static void find_of_kind(ConditionKind kind, const Technique *technique, Trail *trail, Moment since,
                         Steps *found) {
    int index = trail->conditions.premise_count;
    for (Condition *condition; (condition = next_changed_condition(trail, since, &index));)
        if (condition->kind == kind)
            technique_offer(trail, &(Step){.technique = technique, .condition = condition}, found);
}

static void find_clues(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    find_of_kind(CONDITION_CLUE, technique, trail, since, found);
}

static void find_rules(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    if (rules_any(trail->puzzle->rules))
        find_of_kind(CONDITION_RULE, technique, trail, since, found);
}

static void find_totals(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    find_of_kind(CONDITION_TOTAL, technique, trail, since, found);
}

static void find_broken(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    /* An empty cell breaks every condition on it, through no fault of theirs. */
    if (found->count)
        return;
    int index = trail->conditions.premise_count;
    for (Condition *condition; (condition = next_changed_condition(trail, since, &index));)
        if (!revised(trail, condition)->met)
            steps_add(found, &(Step){.technique = technique, .condition = condition});
}

static bool lies_in_cover(const Trail *trail, const Step *step) {
    const Span span = step->condition->cells;
    for (int i = 0; i < span.count; i++)
        if (candidates_has(trail->cells[span.cells[i]], step->values[0]) &&
            !layout_unit_has(trail->layout, step->cover[0], span.cells[i]))
            return false;
    return true;
}

/* Any unit that holds all places of a value holds the first. */
static void find_claims_of(Trail *trail, Step step, Candidates required, Steps *found) {
    const Span span = step.condition->cells;
    for (int i = 0; i < span.count; i++) {
        const Candidates first_here = required & trail->cells[span.cells[i]];
        const CellUnits *of_cell = &trail->layout->of_cell[span.cells[i]];
        required &= ~first_here;
        for (int j = 0; trail->placed_by[span.cells[i]] < 0 && j < of_cell->count; j++) {
            step.cover[0] = of_cell->units[j];
            FOR_EACH_VALUE (value, first_here) {
                step.values[0] = (Value)value;
                trail->work += CONDITION_REQUIRED_EFFORT;
                if (lies_in_cover(trail, &step))
                    technique_offer(trail, &step, found);
            }
        }
    }
}

static void find_claims(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    int index = trail->conditions.premise_count;
    for (Condition *condition; (condition = next_changed_condition(trail, since, &index));)
        if (revised(trail, condition)->met)
            find_claims_of(trail, (Step){.technique = technique, .condition = condition},
                           condition->revision.required, found);
}

void marks_gone_from_condition(const Trail *trail, const Step *step, Marks *gone) {
    const Span span = step->condition->cells;
    for (int i = 0; i < span.count; i++)
        marks_add(gone, span.cells[i], ~trail->cells[span.cells[i]]);
}

static bool is_met(Trail *trail, const Step *step) {
    return revised(trail, step->condition)->met;
}

static bool is_broken(Trail *trail, const Step *step) {
    return !is_met(trail, step);
}

static bool is_claimed(Trail *trail, const Step *step) {
    return is_met(trail, step) &&
           candidates_has(step->condition->revision.required, step->values[0]) &&
           lies_in_cover(trail, step);
}

static void remove_unused(const Trail *trail, const Step *step, Marks *removed) {
    (void)trail;
    const Condition *condition = step->condition;
    for (int i = 0; i < condition->cells.count; i++)
        marks_add(removed, condition->cells.cells[i], ~condition->revision.kept[i]);
}

static void remove_claimed(const Trail *trail, const Step *step, Marks *removed) {
    const Span span = step->condition->cells;
    const Span cover = layout_unit_cells(trail->layout, step->cover[0]);
    for (int i = 0; i < cover.count; i++) {
        const Cell cell = cover.cells[i];
        int at = 0;
        while (at < span.count && span.cells[at] != cell)
            at++;
        if (at == span.count)
            marks_add(removed, cell, step_values(step));
    }
}

#define NARROWING                                                                                  \
    .effect = EFFECT_REMOVE, .needs = marks_gone_from_condition, .holds = is_met,                  \
    .removes = remove_unused, .word = wording_narrowed

const Technique single_clue = {"clue", "clue", .cost = 3, .find = find_clues, NARROWING};
const Technique pair_rule = {"rule", "rule", .cost = 3, .find = find_rules, NARROWING};
const Technique unit_total = {"unit-total",        "unit total",
                              .cost = 5,           .band = CLUECORE_BAND_MEDIUM,
                              .find = find_totals, NARROWING};

const Technique clue_claiming = {
    .name = "clue-claiming",
    .title = "claiming by a clue",
    .cost = 8,
    .band = CLUECORE_BAND_MEDIUM,
    .tier = TIER_CROSSING,
    .effect = EFFECT_REMOVE,
    .cover_count = 1,
    .value_count = 1,
    .find = find_claims,
    .needs = marks_gone_from_condition,
    .holds = is_claimed,
    .removes = remove_claimed,
    .word = wording_claimed,
    .conclude = wording_so_removed,
};

const Technique broken_condition = {
    .name = "broken",
    .title = "broken clue",
    .effect = EFFECT_END,
    .find = find_broken,
    .needs = marks_gone_from_condition,
    .holds = is_broken,
    .word = wording_broken,
};
