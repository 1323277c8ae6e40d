#include "formats/notations/json_rules.h"

#include "formats/common/cells.h"
#include "formats/common/clue_builder.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/notations/cages.h"
#include "formats/notations/json_hints.h"
#include "formats/tables/rule_words.h"

static bool is_off(const json_t *value) {
    if (json_is_number(value))
        return json_number_value(value) == 0;
    return !json_is_true(value) && !json_array_size(value) && !json_object_size(value) &&
           !json_string_length(value);
}

bool json_refuse_field(const Input *input, const char *name, const json_t *value, Puzzle *puzzle,
                       cluecore_error **error) {
    if (is_off(value))
        return true;
    const Name field = quote_text(token_of(name));
    if (input->settings.ignore_unknown)
        return puzzle_warn(puzzle, error, "ignored the field %s", field.text);
    return error_set(error, CLUECORE_ERROR_INPUT,
                     "the field %s is %s, which is not understood, and a verdict without it could "
                     "be wrong; --ignore-unknown leaves it out",
                     field.text, fpuzzles_quote(value).text);
}

static bool set_boxes(const JsonField *field, Puzzle *puzzle, cluecore_error **error) {
    const int side = fpuzzles_number(field->value);
    if (side < 1 || puzzle->value_count % side)
        return error_set(error, CLUECORE_ERROR_INPUT,
                         "the field %s is %s, expected a divisor of %d",
                         quote_text(token_of(field->name)).text, fpuzzles_quote(field->value).text,
                         puzzle->value_count);
    const int height = field->role == FIELD_BOX_HEIGHT ? side : puzzle->value_count / side;
    return cluecore_puzzle_set_boxes(puzzle, height, puzzle->value_count / height, error);
}

static bool set_regions(Input *input, const JsonField *field, Puzzle *puzzle,
                        cluecore_error **error) {
    int regions[MAX_CELLS];
    const bool is_map =
        json_is_grid(field->value, true) &&
        json_cut_grid(input, field->value, input->cells, NULL) == puzzle->cell_count;
    return is_map && regions_from_labels(input->cells, puzzle->value_count, regions)
               ? cluecore_puzzle_set_regions(puzzle, regions, error)
               : json_refuse_field(input, field->name, field->value, puzzle, error);
}

/* Only a name such as "r1c2" leaves no doubt about a cell: numbers may count from 0 or 1, and may
 * put the column first. */
static bool take_cage(const json_t *cage, ClueBuilder *builder) {
    const json_t *cells = json_object_get(cage, "cells");
    const json_t *sum = json_object_get(cage, "sum");
    builder->clue.value = fpuzzles_number(sum ? sum : json_object_get(cage, "value"));
    for (size_t i = 0; i < json_array_size(cells); i++) {
        const char *name = json_string_value(json_array_get(cells, i));
        Place place = {0};
        if (!name || !token_cell(token_of(name), &place.row, &place.column) ||
            !builder_add_cell(builder, place))
            return false;
    }
    return json_array_size(cells) && builder->clue.value > 0;
}

static bool add_cages(const Input *input, const JsonField *field, Puzzle *puzzle,
                      cluecore_error **error) {
    bool understood = json_is_array(field->value);
    for (size_t i = 0; i < json_array_size(field->value); i++) {
        ClueBuilder builder;
        builder_begin(&builder, cage_kind(), &puzzle->canvas);
        const bool taken = take_cage(json_array_get(field->value, i), &builder);
        const bool failed = taken && !builder_add_to(&builder, puzzle, error);
        builder_free(&builder);
        if (failed)
            return false;
        understood = understood && taken;
    }
    return understood || json_refuse_field(input, field->name, field->value, puzzle, error);
}

static bool has_cages(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind == cage_kind())
            return true;
    return false;
}

static bool is_jigsaw(const Puzzle *puzzle) {
    return puzzle->region_count && !puzzle->box_height;
}

/* "killer" and "jigsaw" are understood only where the cages or regions came too. */
static bool take_words(Input *input, const char *words, const Puzzle *puzzle) {
    Variant variant = {0};
    if (!variant_take_words(&variant, words, puzzle->value_count) ||
        (variant.killer && !has_cages(puzzle)) || (variant.jigsaw && !is_jigsaw(puzzle)) ||
        (is_jigsaw(puzzle) && (variant.latin || variant.box_height)))
        return false;
    variant_apply(&variant, &input->record);
    return true;
}

/* A rule is a word, or a name whose value is true. */
static bool take_rule(Input *input, const char *name, const json_t *value, Puzzle *puzzle,
                      cluecore_error **error) {
    const bool understood = json_is_true(value)
                                ? take_words(input, json_plain_name(name).text, puzzle)
                                : json_is_string(value) && json_field_role(name) == FIELD_VARIANT &&
                                      take_words(input, json_string_value(value), puzzle);
    return understood || json_refuse_field(input, name, value, puzzle, error);
}

static bool take_rules(Input *input, const JsonField *field, Puzzle *puzzle,
                       cluecore_error **error) {
    const json_t *rules = field->value;
    if (!json_is_array(rules) && !json_is_object(rules))
        return take_rule(input, field->name, rules, puzzle, error);
    bool sound = true;
    for (size_t i = 0; sound && i < json_array_size(rules); i++)
        sound = take_rule(input, field->name, json_array_get(rules, i), puzzle, error);
    const char *name = NULL;
    json_t *value = NULL;
    JSON_EACH_FIELD(rules, name, value) {
        sound = sound && take_rule(input, name, value, puzzle, error);
    }
    return sound;
}

static bool is_in_force(const Input *input, const json_t *hint, const Puzzle *puzzle) {
    const Variant variant = json_hinted_variant(hint);
    return !rules_any(
               rules_minus(variant.rules, rules_union(input->record.rules, puzzle->rules))) &&
           (!variant.latin || input->record.latin || input->settings.latin) &&
           (!variant.killer || has_cages(puzzle)) && (!variant.jigsaw || is_jigsaw(puzzle)) &&
           !json_hint_is_foreign(hint);
}

/* It may as well be a label, as in "level": "killer", so it is neither applied nor refused. */
static bool warn_of_hint(const Input *input, const JsonField *field, Puzzle *puzzle,
                         cluecore_error **error) {
    const json_t *hint = field->value;
    for (size_t i = 0; i < json_array_size(field->value) && is_in_force(input, hint, puzzle); i++)
        hint = json_array_get(field->value, i);
    return is_in_force(input, hint, puzzle) ||
           puzzle_warn(puzzle, error,
                       "the field %s says %s, which is not in force; --rules or a field named "
                       "'rules' adds a rule",
                       quote_text(token_of(field->name)).text, fpuzzles_quote(hint).text);
}

static bool apply_field(Input *input, const JsonField *field, Puzzle *puzzle,
                        cluecore_error **error) {
    switch (field->role) {
    case FIELD_BOX_HEIGHT:
    case FIELD_BOX_WIDTH:
        return set_boxes(field, puzzle, error);
    case FIELD_REGIONS:
        return set_regions(input, field, puzzle, error);
    case FIELD_CAGES:
        return add_cages(input, field, puzzle, error);
    case FIELD_RULE:
    case FIELD_VARIANT:
        return take_rules(input, field, puzzle, error);
    case FIELD_HINT:
        return warn_of_hint(input, field, puzzle, error);
    default:
        /* A number or a word under such a name is a count or a label, as in "region": "EU". */
        if (json_is_string(field->value) && !json_is_grid(field->value, true))
            return warn_of_hint(input, field, puzzle, error);
        return json_is_number(field->value) ||
               json_refuse_field(input, field->name, field->value, puzzle, error);
    }
}

bool json_apply_fields(Input *input, const JsonField *fields, int first, Puzzle *puzzle,
                       cluecore_error **error) {
    for (FieldRole role = FIELD_BOX_HEIGHT; role < FIELD_ROLE_COUNT; role++)
        for (int index = first; index != NO_FIELD; index = fields[index].next)
            if (fields[index].role == role && !is_off(fields[index].value) &&
                !apply_field(input, &fields[index], puzzle, error))
                return false;
    return true;
}
