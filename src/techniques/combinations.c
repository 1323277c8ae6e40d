/* Going through the combinations of one clue or total, with its cells that see each other kept
 * different: three cells of an arrow in one box make 6 at least. That can rule out a candidate in
 * it, or one outside it that would leave it no combination. */
#include "techniques/condition_wording.h"
#include "techniques/fillings.h"
#include "techniques/technique.h"
#include "techniques/wording.h"

#include <string.h>

static void read_places(const Trail *trail, const Condition *condition, Candidates *places) {
    for (int i = 0; i < condition->cells.count; i++)
        places[i] = trail->cells[condition->cells.cells[i]];
}

/* The reviser has already gone through a lone list of sets, or a pair, in this way. */
static bool has_more_to_say(const Fillings *fillings) {
    const Condition *condition = fillings->condition;
    Places any = 0;
    for (int i = 0; i < condition->cells.count; i++)
        any |= fillings->seen[i];
    return any && (condition->constraint_count > 1 ||
                   condition->constraints->cell_count < condition->cells.count ||
                   condition->constraints->kind != CONSTRAINT_SETS);
}

/* Leaves in `combined` the candidates that some filling uses. Returns whether there is one. */
static bool combine(Trail *trail, Condition *condition) {
    const int count = condition->cells.count;
    Candidates *used = condition->combined;
    Candidates places[MAX_COMBINED_CELLS] = {0};
    Fillings fillings;
    if (count < 2 || count > MAX_COMBINED_CELLS)
        return true;
    const size_t size = (size_t)count * sizeof *places;
    read_places(trail, condition, places);
    if (memcmp(places, used + count, size) == 0)
        return used[0] != 0;
    memcpy(used + count, places, size);
    fillings_init(&fillings, trail, condition);
    const bool searches = has_more_to_say(&fillings);
    memset(used, 0, size);
    for (int i = 0; searches && i < count && (!i || used[0]); i++) {
        const Candidates open = places[i];
        FOR_EACH_VALUE (value, open) {
            places[i] = candidates_of(value);
            if (candidates_has(used[i], value) || !fillings_find(&fillings, places))
                continue;
            used[i] |= places[i];
            for (int j = 0; fillings.nodes_left >= 0 && j < count; j++)
                used[j] |= fillings.found[j];
        }
        places[i] = used[i];
    }
    if (!searches)
        memcpy(used, places, size);
    return used[0] != 0;
}

static bool has_no_filling(Trail *trail, const Step *step) {
    return !combine(trail, step->condition);
}

static bool has_filling(Trail *trail, const Step *step) {
    const int count = step->condition->cells.count;
    return count >= 2 && count <= MAX_COMBINED_CELLS && combine(trail, step->condition);
}

static void remove_unused(const Trail *trail, const Step *step, Marks *removed) {
    (void)trail;
    const Condition *condition = step->condition;
    for (int i = 0; i < condition->cells.count; i++)
        marks_add(removed, condition->cells.cells[i], ~condition->combined[i]);
}

static void find(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    int index = trail->conditions.premise_count;
    for (Condition *condition; (condition = next_changed_condition(trail, since, &index));)
        if (condition->kind != CONDITION_RULE)
            technique_offer(trail, &(Step){.technique = technique, .condition = condition}, found);
}

static void find_joints(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    (void)since;
    for (int i = 0; i < trail->conditions.joint_count; i++) {
        Condition *joint = &trail->conditions.joints[i];
        if ((joint->clue_count == 1) == (technique == &clue_and_unit))
            technique_offer(trail,
                            &(Step){.technique = technique,
                                    .condition = joint,
                                    .cover = {(uint16_t)joint->unit}},
                            found);
    }
}

static bool fills_without(Fillings *fillings, int value, Places barred) {
    Candidates places[MAX_COMBINED_CELLS] = {0};
    read_places(fillings->trail, fillings->condition, places);
    for (int i = 0; i < fillings->condition->cells.count; i++)
        places[i] &= barred >> i & 1 ? ~candidates_of(value) : UINT64_MAX;
    return fillings_find(fillings, places);
}

/* Lists in the conditions' `outsiders` the cells where the value would leave no filling. */
static bool find_outsiders(Fillings *fillings, int value) {
    Trail *trail = fillings->trail;
    Marks *outsiders = &trail->conditions.outsiders;
    outsiders->count = 0;
    fillings->nodes_left = MAX_FILLING_NODES;
    if (fills_without(fillings, value, UINT64_MAX) || !fills_without(fillings, value, 0))
        return false;
    Places of_one = 0;
    for (int i = 0; i < fillings->condition->cells.count; i++)
        of_one |= (Places)candidates_has(fillings->found[i], value) << i;
    for (int cell = 0; cell < trail->layout->cell_count; cell++) {
        const Places seen =
            candidates_has(trail->cells[cell], value) ? fillings_seen_by(fillings, cell, true) : 0;
        if ((seen & of_one) && !fills_without(fillings, value, seen))
            marks_add(outsiders, cell, candidates_of(value));
    }
    return outsiders->count > 0;
}

static bool has_outsiders(Trail *trail, const Step *step) {
    Fillings fillings;
    return fillings_init(&fillings, trail, step->condition) &&
           find_outsiders(&fillings, step->values[0]);
}

static void remove_outsiders(const Trail *trail, const Step *step, Marks *removed) {
    (void)step;
    const Marks outsiders = trail->conditions.outsiders;
    for (int i = 0; i < outsiders.count; i++)
        marks_add(removed, outsiders.items[i].cell, outsiders.items[i].values);
}

/* A value that is needed is in every filling, so one filling lists all that are worth trying. */
static void find_pointing(const Technique *technique, Trail *trail, Moment since, Steps *found) {
    int index = trail->conditions.premise_count;
    Fillings fillings;
    for (Condition *condition; (condition = next_changed_condition(trail, since, &index));) {
        if (!fillings_init(&fillings, trail, condition) || !fills_without(&fillings, 1, 0))
            continue;
        Candidates values = 0;
        for (int i = 0; i < condition->cells.count; i++)
            values |= trail->placed_by[condition->cells.cells[i]] < 0 ? fillings.found[i] : 0;
        FOR_EACH_VALUE (value, values)
            if (find_outsiders(&fillings, value))
                steps_add(found, &(Step){.technique = technique,
                                         .condition = condition,
                                         .values = {(Value)value}});
    }
}

static void word_combined(const Trail *trail, const Step *step, Text *text) {
    text_add(text, "with no repeat among cells that see each other, ");
    wording_narrowed(trail, step, text);
}

static void word_joint(const Trail *trail, const Step *step, Text *text) {
    const Condition *joint = step->condition;
    const Clue *clues = trail->puzzle->clues;
    text_printf(text, "%s and %s, taken together, mean that ",
                name_clue(trail->puzzle, &clues[joint->clues[0]]).text,
                joint->clue_count > 1
                    ? name_clue(trail->puzzle, &clues[joint->clues[1]]).text
                    : name_printf("the rest of %s", wording_unit(trail, joint->unit).text).text);
    wording_removed(trail, trail_last_removed(trail), text);
}

#define JOINT                                                                                      \
    .band = CLUECORE_BAND_HARD, .tier = TIER_NEVER, .effect = EFFECT_REMOVE, .find = find_joints,  \
    .needs = marks_gone_from_condition, .holds = has_filling, .removes = remove_unused,            \
    .word = word_joint

const Technique clue_and_unit = {
    .name = "clue-and-unit", .title = "a clue and a unit", .cost = 42, .cover_count = 1, JOINT};
const Technique two_clues = {.name = "two-clues", .title = "two clues", .cost = 45, JOINT};

const Technique combinations = {
    .name = "combinations",
    .title = "combinations",
    .cost = 9,
    .band = CLUECORE_BAND_MEDIUM,
    .tier = TIER_PATTERN,
    .effect = EFFECT_REMOVE,
    .find = find,
    .needs = marks_gone_from_condition,
    .holds = has_filling,
    .removes = remove_unused,
    .word = word_combined,
};

const Technique clue_pointing = {
    .name = "clue-pointing",
    .title = "pointing by a clue",
    .cost = 14,
    .band = CLUECORE_BAND_MEDIUM,
    .tier = TIER_PATTERN,
    .effect = EFFECT_REMOVE,
    .value_count = 1,
    .find = find_pointing,
    .needs = marks_gone_from_condition,
    .holds = has_outsiders,
    .removes = remove_outsiders,
    .word = wording_pointed,
};

const Technique no_combination = {
    .name = "broken",
    .title = "broken clue",
    .effect = EFFECT_END,
    .find = find,
    .needs = marks_gone_from_condition,
    .holds = has_no_filling,
    .word = wording_crowded,
};
