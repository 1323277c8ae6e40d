#include "formats/sudokumaker/parser.h"

#include "base/memory.h"

#include <stdlib.h>

void parser_free(MakerParser *parser) {
    builder_free(&parser->builder);
    free(parser->origins);
    free(parser->rules);
    free(parser->regions);
}

bool parser_enter(MakerParser *parser, size_t index) {
    parser->at = (MakerOrigin){index, ITEM_WHOLE};
    parser->constraint = json_array_get(parser->constraints, index);
    parser->type = maker_type_of(parser->constraint);
    return constraint_is_active(parser->constraint);
}

static Token own_name(const MakerParser *parser) {
    return token_trim(fpuzzles_string(json_object_get(parser->constraint, "name")), " \t\r\n");
}

static Name name_constraint(const MakerParser *parser) {
    const json_t *definition = json_object_get(parser->constraint, "definition");
    const Token name = own_name(parser).length
                           ? own_name(parser)
                           : fpuzzles_string(json_object_get(definition, "name"));
    if (name.length)
        return quote_text(name);
    if (parser->type)
        return name_printf("%s", parser->type->label);
    return name_printf("type %s", fpuzzles_quote(json_object_get(parser->constraint, "type")).text);
}

Name parser_place(const MakerParser *parser) {
    const Name item =
        parser->at.item < 0 ? (Name){""} : name_printf("item %d of ", parser->at.item + 1);
    return name_printf("%sconstraint %zu (%s)", item.text, parser->at.constraint + 1,
                       name_constraint(parser).text);
}

bool parser_fail(const MakerParser *parser, const json_t *found, const char *expected) {
    return error_set(parser->error, CLUECORE_ERROR_INPUT, "%s has %s, expected %s",
                     parser_place(parser).text, fpuzzles_quote(found).text, expected);
}

bool parser_refuse(const MakerParser *parser, const char *what) {
    if (parser->ignore_unknown)
        return puzzle_warn(parser->puzzle, parser->error, "ignored %s, which %s",
                           parser_place(parser).text, what);
    return error_set(parser->error, CLUECORE_ERROR_INPUT,
                     "%s %s, and a verdict without it could be wrong; --ignore-unknown leaves it "
                     "out",
                     parser_place(parser).text, what);
}

bool parser_list(const MakerParser *parser, const char *key, const json_t **list) {
    *list = json_object_get(parser->constraint, key);
    return !*list || json_is_array(*list) ||
           parser_fail(parser, *list, name_printf("a list as '%s'", key).text);
}

void parser_begin(MakerParser *parser, const ClueKind *kind) {
    builder_free(&parser->builder);
    builder_begin(&parser->builder, kind, &parser->puzzle->canvas);
}

bool parser_cell(const MakerParser *parser, const json_t *value, int *cell) {
    const int count = parser->puzzle->cell_count;
    *cell = fpuzzles_number(value);
    return (*cell >= 0 && *cell < count) ||
           parser_fail(parser, value, name_printf("a cell from 0 to %d", count - 1).text);
}

bool parser_take_cells(MakerParser *parser, const json_t *list) {
    if (!json_is_array(list))
        return parser_fail(parser, list, "a list of cells");
    if (json_array_size(list) > MAX_CLUE_CELLS)
        return error_set(parser->error, CLUECORE_ERROR_TOO_LARGE, "%s has more than %d cells",
                         parser_place(parser).text, MAX_CLUE_CELLS);
    for (size_t i = 0; i < json_array_size(list); i++) {
        int cell = 0;
        if (!parser_cell(parser, json_array_get(list, i), &cell))
            return false;
        builder_add(&parser->builder, cell);
    }
    return true;
}

bool parser_take_value(MakerParser *parser, const json_t *value) {
    if (!value || json_is_null(value) || (json_is_string(value) && !json_string_length(value)))
        return true;
    parser->builder.clue.value = fpuzzles_number(value);
    return parser->builder.clue.value >= 0 || parser_fail(parser, value, "a whole number");
}

/* A name would hide a clue's number from the reports. */
static bool takes_name(const Clue *clue) {
    return clue->value == NO_VALUE || clue->kind->shape == SHAPE_LINES;
}

bool parser_add(MakerParser *parser) {
    Puzzle *puzzle = parser->puzzle;
    Clue *clue = &parser->builder.clue;
    if (!clue->cell_count)
        return true;
    MakerOrigin *origins = memory_reserve(parser->origins, &parser->origin_capacity,
                                          (size_t)puzzle->clue_count + 1, sizeof *origins);
    if (!origins)
        return error_no_memory(parser->error);
    parser->origins = origins;
    origins[puzzle->clue_count] = parser->at;
    Text name = {0};
    if (!clue->name && takes_name(clue) && own_name(parser).length) {
        text_add_bytes(&name, own_name(parser).text, (size_t)own_name(parser).length);
        clue->name = name.data;
    }
    const bool added = name.failed ? error_no_memory(parser->error)
                                   : builder_add_to(&parser->builder, puzzle, parser->error);
    clue->name = NULL;
    text_free(&name);
    return added;
}

bool parser_add_implied(MakerParser *parser) {
    const int item = parser->at.item;
    parser->at.item = ITEM_IMPLIED;
    const bool added = parser_add(parser);
    parser->at.item = item;
    return added;
}

bool parser_add_rules(MakerParser *parser, RuleSet rules) {
    parser->rules[parser->at.constraint] = rules;
    return puzzle_add_rules(parser->puzzle, rules, parser->error);
}
