/* Reading Sudoku Maker's JSON: regions and the rules of the whole grid. Where a grid of ours cannot
 * have such a rule, its sets of cells become clues. */
#include "base/memory.h"
#include "formats/sudokumaker/groups.h"
#include "formats/sudokumaker/parser.h"
#include "puzzle/geometry.h"
#include "puzzle/regions.h"

#include <stdlib.h>

enum { SQUARE_CELLS = 4 };

/* States that cells with the same label differ. Labels run from 0 without gaps. */
static bool add_sets(MakerParser *parser, const int *labels, const char *noun) {
    for (int label = 0;; label++) {
        parser_begin(parser, maker_kind(KIND_DIFFERENT));
        for (int cell = 0; cell < parser->puzzle->cell_count; cell++)
            if (labels[cell] == label)
                builder_add(&parser->builder, cell);
        if (!parser->builder.clue.cell_count)
            return true;
        parser->builder.clue.name = noun;
        if (!parser_add_implied(parser))
            return false;
    }
}

static bool take_regions(const MakerParser *parser, int *regions) {
    const int count = parser->puzzle->cell_count;
    const json_t *list = NULL;
    if (!parser_list(parser, "regions", &list))
        return false;
    if (json_array_size(list) != (size_t)count)
        return error_set(parser->error, CLUECORE_ERROR_INPUT, "%s lists %zu cells, expected %d",
                         parser_place(parser).text, json_array_size(list), count);
    int ranks[MAX_CELLS] = {0};
    for (int cell = 0; cell < count; cell++) {
        const json_t *value = json_array_get(list, (size_t)cell);
        regions[cell] = fpuzzles_number(value);
        if (regions[cell] >= MAX_CELLS || (regions[cell] < 0 && json_number_value(value) != -1))
            return parser_fail(parser, value, "the number of a region, or -1");
        if (regions[cell] != NO_REGION)
            ranks[regions[cell]] = 1;
    }
    for (int region = 1; region < MAX_CELLS; region++)
        ranks[region] += ranks[region - 1];
    for (int cell = 0; cell < count; cell++)
        if (regions[cell] != NO_REGION)
            regions[cell] = ranks[regions[cell]] - 1;
    return true;
}

/* A custom grid may have regions of any sizes. In a Sudoku that is a slip. */
static bool set_regions(MakerParser *parser) {
    if (!token_is(fpuzzles_string(json_object_get(parser->body, "type")), "custom"))
        return cluecore_puzzle_set_regions(parser->puzzle, parser->regions, parser->error);
    if (cluecore_puzzle_set_regions(parser->puzzle, parser->regions, NULL) &&
        !parser->puzzle->has_uneven_regions)
        return true;
    return cluecore_puzzle_set_regions(parser->puzzle, NULL, parser->error) &&
           add_sets(parser, parser->regions, "region");
}

/* The last list of regions is the one that other constraints go by. */
bool maker_read_regions(MakerParser *parser) {
    if (!cluecore_puzzle_set_regions(parser->puzzle, NULL, parser->error))
        return false;
    for (size_t i = 0; i < json_array_size(parser->constraints); i++) {
        if (!parser_enter(parser, i) || !constraint_is(parser->constraint, TYPE_REGIONS))
            continue;
        if (parser->regions && !add_sets(parser, parser->regions, "region"))
            return false;
        free(parser->regions);
        parser->regions = memory_new((size_t)parser->puzzle->cell_count, sizeof(int));
        parser->regions_from = i;
        if (!parser->regions)
            return error_no_memory(parser->error);
        if (!take_regions(parser, parser->regions))
            return false;
    }
    return !parser->regions || (parser_enter(parser, parser->regions_from) && set_regions(parser));
}

/* It starts in a top corner, and ends at a side if the grid is not square. */
static bool add_diagonal(MakerParser *parser) {
    const bool is_falling = parser->type->number == TYPE_FALLING_DIAGONAL;
    parser_begin(parser, maker_kind(KIND_DIFFERENT));
    Place place = {1, is_falling ? 1 : parser->puzzle->canvas.columns};
    while (builder_add_cell(&parser->builder, place))
        place = (Place){place.row + 1, place.column + (is_falling ? 1 : -1)};
    parser->builder.clue.name = parser->type->label;
    return parser_add(parser);
}

static bool add_disjoint(MakerParser *parser) {
    const Puzzle *puzzle = parser->puzzle;
    int sizes[MAX_CELLS] = {0};
    int places[MAX_CELLS] = {0};
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const int region = parser->regions ? parser->regions[cell] : NO_REGION;
        places[cell] = region == NO_REGION ? NO_REGION : sizes[region]++;
        count = region < count ? count : region + 1;
    }
    bool are_equal = count > 0;
    for (int region = 1; region < count; region++)
        are_equal = are_equal && sizes[region] == sizes[0];
    if (!are_equal)
        return parser_refuse(parser, "lacks regions of one size");
    if (!puzzle->is_raw && regions_cover(puzzle) && count <= puzzle->value_count)
        return parser_add_rules(parser, rules_parse(parser->type->rule));
    return add_sets(parser, places, "disjoint group");
}

bool maker_read_rule(MakerParser *parser) {
    const Puzzle *puzzle = parser->puzzle;
    const int number = parser->type->number;
    if (number == TYPE_NONCONSECUTIVE) /* it is read with the negative constraints */
        return true;
    if (number == TYPE_DISJOINT)
        return add_disjoint(parser);
    if ((number == TYPE_FALLING_DIAGONAL || number == TYPE_RISING_DIAGONAL) &&
        (puzzle->is_raw || puzzle->canvas.rows != puzzle->canvas.columns))
        return add_diagonal(parser);
    return parser_add_rules(parser, rules_parse(parser->type->rule));
}

/* Each square is a line that goes round it. */
static bool add_squares(MakerParser *parser, const DigitGroups *groups) {
    const Canvas *canvas = &parser->puzzle->canvas;
    const GroupsText text = groups_text(parser->puzzle, groups);
    const Definition definition = {.text = text.text};
    parser_begin(parser, maker_kind(KIND_DIVERSE));
    for (int row = 1; row < canvas->rows; row++) {
        for (int column = 1; column < canvas->columns; column++) {
            for (int i = 0; i < SQUARE_CELLS; i++)
                builder_add_cell(&parser->builder,
                                 (Place){row + i / 2, column + (i == 1 || i == 2)});
            builder_end_part(&parser->builder);
        }
    }
    parser->builder.clue.value = SQUARE_CELLS;
    parser->builder.clue.definition = &definition;
    parser->builder.clue.name = parser->type->label;
    return parser_add(parser);
}

bool maker_read_squares(MakerParser *parser) {
    DigitGroups groups;
    const char *problem = groups_read(parser->puzzle, parser->constraint, &groups);
    if (problem)
        return parser_refuse(parser, problem);
    const RuleSet rule = groups_rule(parser->puzzle, &groups);
    return rules_any(rule) ? parser_add_rules(parser, rule) : add_squares(parser, &groups);
}
