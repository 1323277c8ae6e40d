/* Reading Sudoku Maker's JSON: the constraints that list clues. */
#include "formats/sudokumaker/groups.h"
#include "formats/sudokumaker/parser.h"

static bool read_cell(MakerParser *parser, const json_t *item) {
    int cell = 0;
    if (!parser_cell(parser, item, &cell))
        return false;
    builder_add(&parser->builder, cell);
    return parser_add(parser);
}

static bool read_edge(MakerParser *parser, const json_t *item) {
    const json_t *edge = json_object_get(item, "edge");
    Cell cells[2];
    if (!edge_cells(&parser->puzzle->canvas, fpuzzles_number(edge), cells))
        return parser_fail(parser, edge, "an edge between two cells");
    builder_add(&parser->builder, cells[0]);
    builder_add(&parser->builder, cells[1]);
    const Clue *clue = &parser->builder.clue;
    if (!parser_take_value(parser, json_object_get(item, "value")))
        return false;
    /* A blank mark only lifts the negative constraint. */
    return (parser->type->number == TYPE_XV && !clue_number_name(clue->kind, clue->value)) ||
           parser_add(parser);
}

static bool read_corner(MakerParser *parser, const json_t *item) {
    const Puzzle *puzzle = parser->puzzle;
    const json_t *corner = json_object_get(item, "corner");
    const json_t *digits = json_object_get(item, "digits");
    Cell cells[4];
    const int count = corner_cells(&puzzle->canvas, fpuzzles_number(corner), cells);
    if (!count)
        return parser_fail(parser, corner, "a corner of the grid");
    if (!json_is_array(digits))
        return parser_fail(parser, digits, "a list of digits");
    for (int i = 0; i < count; i++)
        builder_add(&parser->builder, cells[i]);
    for (size_t i = 0; i < json_array_size(digits); i++) {
        const int number = fpuzzles_number(json_array_get(digits, i));
        if (number < puzzle->lowest || number > puzzle_highest(puzzle))
            return parser_fail(parser, json_array_get(digits, i), "a digit that the grid has");
        builder_add_number(&parser->builder, puzzle_value(puzzle, number));
    }
    return parser_add(parser);
}

static bool read_cage(MakerParser *parser, const json_t *item) {
    Clue *clue = &parser->builder.clue;
    if (!parser_take_cells(parser, json_object_get(item, "cells")) ||
        !parser_take_value(parser, json_object_get(item, "value")))
        return false;
    /* That is no sum, even where 0 is a digit. */
    if (clue->value == 0)
        clue->value = NO_VALUE;
    return parser_add(parser);
}

/* Its text is pairs of digits. Our number has room for a few, and none for a 00 in front. */
static bool read_look_and_say(MakerParser *parser, const json_t *item) {
    enum { MOST_DIGITS = 6 };
    const json_t *value = json_object_get(item, "value");
    const Token text = fpuzzles_string(value);
    if (value && !json_is_null(value) &&
        (!json_is_string(value) || text.length % 2 ||
         (int)strspn(text.text, "0123456789") < text.length))
        return parser_fail(parser, value, "a text with pairs of digits");
    if (!parser_take_cells(parser, json_object_get(item, "cells")))
        return false;
    for (int start = 0, length = 0; start < text.length; start += length) {
        const int most = strncmp(text.text + start, "00", 2) == 0 ? 2 : MOST_DIGITS;
        length = text.length - start < most ? text.length - start : most;
        parser->builder.clue.value = token_number((Token){text.text + start, length});
        if (!(length == text.length ? parser_add : parser_add_implied)(parser))
            return false;
    }
    return true;
}

/* All the cells of a group are equal, so each is the clone of the one before. */
static bool read_clones(MakerParser *parser, const json_t *item) {
    ClueBuilder *builder = &parser->builder;
    if (!parser_take_cells(parser, item))
        return false;
    const int last = builder->clue.cell_count - 1;
    if (last < 1)
        return true;
    const Cell final = builder->cells[last];
    builder->clue.cell_count = last;
    builder_end_part(builder);
    for (int i = 1; i < last; i++)
        builder_add(builder, builder->cells[i]);
    builder_add(builder, final);
    builder_end_part(builder);
    return parser_add(parser);
}

static bool take_line(MakerParser *parser, const json_t *line) {
    const bool taken = parser_take_cells(parser, line);
    builder_end_part(&parser->builder);
    return taken;
}

static bool read_line(MakerParser *parser, const json_t *item) {
    const int number = parser->type->number;
    const size_t fewest = number == TYPE_DOUBLE_ARROW ? 3 : number == TYPE_LOCKOUT ? 2 : 1;
    return take_line(parser, item) && (json_array_size(item) < fewest || parser_add(parser));
}

/* A bulb is read as a number in the order of the grid, however it was drawn. */
static bool read_arrow(MakerParser *parser, const json_t *item) {
    const json_t *bulb = json_object_get(item, "bulbCells");
    const json_t *arrows = json_object_get(item, "arrows");
    if (!json_array_size(bulb))
        return parser_fail(parser, bulb, "the cells of its bulb");
    if (!json_is_array(arrows))
        return parser_fail(parser, arrows, "a list of arrows");
    if (!take_line(parser, bulb))
        return false;
    cells_sort(parser->builder.cells, parser->builder.clue.cell_count);
    for (size_t i = 0; i < json_array_size(arrows); i++) {
        const json_t *arrow = json_array_get(arrows, i);
        if (json_array_size(arrow) != 1 && !take_line(parser, arrow))
            return false;
    }
    return parser_add(parser);
}

static bool read_item(MakerParser *parser, const json_t *item) {
    switch (parser->type->form) {
    case FORM_CELLS:
        return read_cell(parser, item);
    case FORM_CLONES:
        return read_clones(parser, item);
    case FORM_LINES:
        return read_line(parser, item);
    default:
        break;
    }
    if (!json_is_object(item))
        return parser_fail(parser, item, "an object");
    switch (parser->type->form) {
    case FORM_EDGES:
        return read_edge(parser, item);
    case FORM_CORNERS:
        return read_corner(parser, item);
    case FORM_CAGES:
        return (parser->type->number == TYPE_LOOK_AND_SAY ? read_look_and_say : read_cage)(parser,
                                                                                           item);
    case FORM_ARROWS:
        return read_arrow(parser, item);
    default:
        return maker_read_outside(parser, item);
    }
}

/* Reads each item as a clue with the kind, number and definition of `model`. */
static bool read_items(MakerParser *parser, const json_t *list, Clue model) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        parser->at.item = (int)i;
        parser_begin(parser, model.kind);
        parser->builder.clue.value = model.value;
        parser->builder.clue.definition = model.definition;
        if (!read_item(parser, json_array_get(list, i)))
            return false;
    }
    return true;
}

static bool read_entropy_lines(MakerParser *parser, const json_t *list) {
    DigitGroups groups;
    const char *problem = groups_read(parser->puzzle, parser->constraint, &groups);
    if (problem)
        return !json_array_size(list) || parser_refuse(parser, problem);
    const GroupsText text = groups_text(parser->puzzle, &groups);
    const Definition definition = {.text = text.text};
    Clue model = groups_line(parser->puzzle, &groups);
    model.definition = model.kind->compile ? &definition : NULL;
    return read_items(parser, list, model);
}

/* Our mark excuses each neighbour with such a mark, and the editor's only those of its own list. */
static bool add_rivals(MakerParser *parser, const ClueKind *kind, int first_own) {
    const Puzzle *puzzle = parser->puzzle;
    enum { EARLIER = 1, OWN = 2 };
    uint8_t marks[MAX_CELLS] = {0};
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind == kind)
            marks[puzzle->clues[i].cells[0]] |= i < first_own ? EARLIER : OWN;
    const bool is_minimum = parser->type->number == TYPE_MINIMUM;
    for (int edge = 0; edge < 2 * puzzle->cell_count; edge++) {
        Cell cells[2];
        if (!edge_cells(&puzzle->canvas, edge, cells) || !marks[cells[0]] || !marks[cells[1]])
            continue;
        for (int side = 0; side < 2; side++) {
            if (!(marks[cells[side]] & ~marks[cells[!side]]))
                continue;
            parser_begin(parser, maker_kind(KIND_GREATER));
            builder_add(&parser->builder, cells[side != is_minimum]);
            builder_add(&parser->builder, cells[side == is_minimum]);
            if (!parser_add_implied(parser))
                return false;
        }
    }
    return true;
}

bool maker_read_clues(MakerParser *parser) {
    enum { USUAL_WHISPER = 5 };
    const MakerType *type = parser->type;
    const int first_own = parser->puzzle->clue_count;
    const json_t *list = NULL;
    Clue model = {.kind = clue_kind_find(type->word), .value = NO_VALUE};
    if (!parser_list(parser, type->list, &list))
        return false;
    const json_t *least = json_object_get(parser->constraint, "minDifference");
    switch (type->number) {
    case TYPE_ENTROPY_LINE:
        return read_entropy_lines(parser, list);
    case TYPE_MAXIMUM:
    case TYPE_MINIMUM:
        return read_items(parser, list, model) &&
               (!json_array_size(list) || add_rivals(parser, model.kind, first_own));
    case TYPE_THERMOMETER:
        if (json_is_true(json_object_get(parser->constraint, "slow")))
            model.kind = maker_kind(KIND_SLOW_THERMOMETER);
        break;
    case TYPE_WHISPERS:
        model.value = least ? fpuzzles_number(least) : USUAL_WHISPER;
        if (model.value < 0)
            return parser_fail(parser, least, "a whole number as 'minDifference'");
        break;
    default:
        break;
    }
    if (type->form != FORM_SET)
        return read_items(parser, list, model);
    parser_begin(parser, model.kind);
    return !list || (parser_take_cells(parser, list) && parser_add(parser));
}
