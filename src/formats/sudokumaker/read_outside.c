/* Reading Sudoku Maker's JSON: the clues outside the grid. */
#include "formats/sudokumaker/parser.h"

/* The way in along a rising (1) or falling (-1) diagonal. */
static const Direction *along_diagonal(const Direction *inward, const json_t *diagonal) {
    const int slope = (json_number_value(diagonal) == -1) - (json_number_value(diagonal) == 1);
    const int rows = inward->rows ? inward->rows : inward->columns * slope;
    const int columns = inward->columns ? inward->columns : inward->rows * slope;
    return rows && columns && (!slope || rows * columns == slope) ? direction_of(rows, columns)
                                                                  : NULL;
}

static bool take_ray(MakerParser *parser, const json_t *item) {
    const Canvas *canvas = &parser->puzzle->canvas;
    const json_t *outer = json_object_get(item, "outerCell");
    const bool is_diagonal = parser->builder.clue.kind->shape == SHAPE_DIAGONAL;
    const Place place = outer_place(canvas, fpuzzles_number(outer));
    const Direction *way = fpuzzles_number(outer) < 0 ? NULL : direction_inward(canvas, place);
    if (way && is_diagonal)
        way = along_diagonal(way, json_object_get(item, "diagonal"));
    if (way && is_diagonal == (way->rows && way->columns))
        builder_add_ray(&parser->builder, place, way);
    return parser->builder.clue.cell_count ||
           parser_fail(parser, outer,
                       is_diagonal ? "a place whose diagonal runs into the grid"
                                   : "a place beside a row or column");
}

/* Adds a clue with two members in place of the one that was begun. */
static bool add_both(MakerParser *parser, MakerKind kind, const Clue *members, Name name) {
    Clue *clue = &parser->builder.clue;
    *clue = (Clue){.kind = maker_kind(kind),
                   .value = NO_VALUE,
                   .cells = clue->cells,
                   .cell_count = clue->cell_count,
                   .members = members,
                   .member_count = 2,
                   .name = name.text};
    const bool added = parser_add(parser);
    parser_begin(parser, clue->kind);
    return added;
}

/* The editor sees no building of height 0, and we see one in the first cell. */
static bool add_skyscraper_from_zero(MakerParser *parser) {
    const Clue seen = parser->builder.clue;
    Clue one_more = seen;
    one_more.value++;
    const int first = seen.cells[0];
    const Candidates above_zero = puzzle_all_values(parser->puzzle) & ~candidates_of(1);
    const Clue cases[2][2] = {{candidates_clue(first, above_zero), seen},
                              {given_clue(first, 1), one_more}};
    Clue members[2];
    for (int i = 0; i < 2; i++)
        members[i] = (Clue){.kind = maker_kind(KIND_AND),
                            .value = NO_VALUE,
                            .members = cases[i],
                            .member_count = 2};
    const Name name = name_printf("%d %s", seen.value, seen.kind->noun);
    return add_both(parser, KIND_OR, members, name);
}

/* Accepts a line whose first two crusts enclose `sum`. In between, the state is the sum so far. */
static void write_filling(Text *text, const Puzzle *puzzle, int sum) {
    const int lowest = puzzle->lowest;
    const int highest = puzzle_highest(puzzle);
    text_printf(text,
                "start before; accept after; before -> 0 on %d %d; %d -> after on %d %d; after -> "
                "after on any",
                lowest, highest, sum, lowest, highest);
    for (int number = lowest + 1; number < highest; number++) {
        text_printf(text, "; before -> before on %d", number);
        for (int state = 0; state + number <= sum; state++)
            text_printf(text, "; %d -> %d on %d", state, state + number, number);
    }
}

/* Our sandwich needs a line without repeats. The editor's takes the first two crusts, and asks that
 * both digits occur. */
static bool add_sandwich_with_repeats(MakerParser *parser) {
    const Puzzle *puzzle = parser->puzzle;
    Clue *clue = &parser->builder.clue;
    const Name name = name_printf("%d %s", clue->value, clue->kind->noun);
    const int unreachable = clue->cell_count * puzzle_highest(puzzle);
    Text text = {0};
    write_filling(&text, puzzle, clue->value < unreachable ? clue->value : unreachable);
    const Definition filling = {.text = text_view(&text)};
    const Value crusts[] = {1, (Value)puzzle->value_count};
    const int length = clue->cell_count;
    const Clue members[] = {
        {.kind = maker_kind(KIND_AUTOMATON),
         .value = NO_VALUE,
         .cells = clue->cells,
         .cell_count = length,
         .part_lengths = &length,
         .part_count = 1,
         .definition = &filling},
        {.kind = maker_kind(KIND_CONTAINS),
         .value = NO_VALUE,
         .cells = clue->cells,
         .cell_count = length,
         .listed = crusts,
         .listed_count = 2},
    };
    const bool added =
        text.failed ? error_no_memory(parser->error) : add_both(parser, KIND_AND, members, name);
    text_free(&text);
    return added;
}

bool maker_read_outside(MakerParser *parser, const json_t *item) {
    const int type = parser->type->number;
    const Clue *clue = &parser->builder.clue;
    if (!parser_take_value(parser, json_object_get(item, "value")))
        return false;
    if (clue->value == NO_VALUE || (!clue->value && parser->zero_is_blank && type != TYPE_SANDWICH))
        return true;
    if (!take_ray(parser, item))
        return false;
    if (clue->value > MAX_CLUE_VALUE)
        return parser_fail(parser, json_object_get(item, "value"), "a million at most");
    if (type == TYPE_SKYSCRAPER && parser->puzzle->lowest == 0)
        return add_skyscraper_from_zero(parser);
    if (type == TYPE_SANDWICH && parser->puzzle->is_raw)
        return add_sandwich_with_repeats(parser);
    return parser_add(parser);
}
