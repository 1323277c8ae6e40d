/* The editor forbids a list of differences, ratios or sums on each edge that no mark excuses. Our
 * negative rules have fixed lists and other excuses, so `pair` clues state whatever differs. */
#include "formats/sudokumaker/negatives.h"

#include "base/memory.h"
#include "formats/sudokumaker/parser.h"

#include <stdlib.h>

enum { MAX_NEGATIVE_CONSTRAINTS = 64, MAX_FORBIDDEN = 20 };

/* How a formula starts to forbid a number. */
static const struct {
    int type;
    const char *opening;
    const char *name;
} formulas[] = {
    {TYPE_DIFFERENCE, "|a - b| != ", "negative differences"},
    {TYPE_RATIO, "a != ", "negative ratios"},
    {TYPE_XV, "a + b != ", "negative XV"},
};

typedef struct {
    int type; /* of the marks whose relation it forbids */
    int numbers[MAX_FORBIDDEN];
    int count;
    bool binds[MAX_EDGES];
} Negative;

static bool lists(const Negative *negative, int number) {
    for (int i = 0; i < negative->count; i++)
        if (negative->numbers[i] == number)
            return true;
    return false;
}

static bool forbids(const Negative *negative, int a, int b) {
    if (negative->type != TYPE_RATIO)
        return lists(negative, negative->type == TYPE_XV ? a + b : abs(a - b));
    for (int i = 0; i < negative->count; i++)
        if (a == b * negative->numbers[i] || b == a * negative->numbers[i])
            return true;
    return false;
}

static bool take_numbers(const MakerParser *parser, Negative *negative) {
    if (parser->type->number == TYPE_NONCONSECUTIVE) {
        *negative = (Negative){.type = TYPE_DIFFERENCE, .numbers = {1}, .count = 1};
        return true;
    }
    const json_t *list = NULL;
    if (!parser_list(parser, "negative", &list))
        return false;
    if (json_array_size(list) > MAX_FORBIDDEN)
        return error_set(parser->error, CLUECORE_ERROR_TOO_LARGE, "%s forbids more than %d numbers",
                         parser_place(parser).text, MAX_FORBIDDEN);
    negative->type = parser->type->number;
    negative->count = (int)json_array_size(list);
    for (int i = 0; i < negative->count; i++) {
        const json_t *item = json_array_get(list, (size_t)i);
        negative->numbers[i] = fpuzzles_number(item);
        if (negative->numbers[i] < 0 || negative->numbers[i] > MAX_CLUE_VALUE)
            return parser_fail(parser, item, "a whole number in 'negative'");
    }
    return true;
}

static bool overrides(const json_t *constraint, const char *key) {
    return !json_is_false(json_object_get(constraint, key));
}

/* Whether a dot of another constraint lifts the whole list from its edge. */
static bool excuses(const Puzzle *puzzle, const json_t *constraint, const Clue *dot,
                    const Negative *negative) {
    if (constraint_is(constraint, TYPE_DIFFERENCE))
        return negative->type == TYPE_RATIO
                   ? overrides(constraint, "overrideNegativeRatios")
                   : negative->type == TYPE_DIFFERENCE && dot->value == 1 && lists(negative, 1);
    if (!constraint_is(constraint, TYPE_RATIO) || negative->type != TYPE_DIFFERENCE ||
        !overrides(constraint, "overrideNegativeDifferences"))
        return false;
    for (int low = 1; dot->value && low * dot->value <= puzzle_highest(puzzle); low++)
        if (lists(negative, low * (dot->value - 1)))
            return true;
    return false;
}

/* The edge of a clue that is a mark on one, otherwise NO_PLACE. */
static int edge_of(const Puzzle *puzzle, const Clue *clue) {
    return clue->kind->negative_rule ? edge_between(&puzzle->canvas, clue->cells[0], clue->cells[1])
                                     : NO_PLACE;
}

static void find_edges(const MakerParser *parser, Negative *negative) {
    const Puzzle *puzzle = parser->puzzle;
    Cell cells[2];
    for (int edge = 0; edge < MAX_EDGES; edge++)
        negative->binds[edge] = edge_cells(&puzzle->canvas, edge, cells);
    const json_t *own = json_object_get(parser->constraint, "clues");
    for (size_t i = 0; parser->type->form == FORM_EDGES && i < json_array_size(own); i++)
        negative->binds[fpuzzles_number(json_object_get(json_array_get(own, i), "edge"))] = false;
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        const int edge = edge_of(puzzle, clue);
        if (edge != NO_PLACE &&
            excuses(puzzle, json_array_get(parser->constraints, parser->origins[i].constraint),
                    clue, negative))
            negative->binds[edge] = false;
    }
}

/* A grid with too few values for an X still tells the rules of X and V apart. */
static bool forbids_alike(const Puzzle *puzzle, const RuleKind *rule, const Negative *negative) {
    enum { HALF_AN_X = 5 };
    const int highest = negative->type == TYPE_XV && puzzle_highest(puzzle) < HALF_AN_X
                            ? HALF_AN_X
                            : puzzle_highest(puzzle);
    for (int a = puzzle->lowest; a <= highest; a++)
        for (int b = a; b <= highest; b++)
            if (rule->forbids(puzzle, 0, 1, a, b) != forbids(negative, a, b))
                return false;
    return true;
}

/* Whether a mark allows some two values that the list forbids. */
static bool clashes(const Puzzle *puzzle, const Clue *mark, const Negative *negative) {
    static const Cell both[] = {0, 1};
    Clue moved = *mark;
    moved.cells = both;
    for (int a = 1; a <= puzzle->value_count; a++)
        for (int b = a; b <= puzzle->value_count; b++)
            if (mark->kind->holds(puzzle, &moved, (Value[]){(Value)a, (Value)b}) &&
                forbids(negative, puzzle_number(puzzle, a), puzzle_number(puzzle, b)))
                return true;
    return false;
}

/* If the rule says no more than the constraint, this leaves only the edges where it says less. */
static bool subtract_rule(const Puzzle *puzzle, const RuleKind *rule, Negative *negative) {
    if (!forbids_alike(puzzle, rule, negative))
        return false;
    bool is_exempt[MAX_EDGES] = {false};
    bool is_left[MAX_EDGES] = {false};
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        const int edge = edge_of(puzzle, clue);
        if (edge == NO_PLACE || !clue_exempts_from(clue, rule) || is_exempt[edge])
            continue;
        is_exempt[edge] = true;
        is_left[edge] = negative->binds[edge] && clashes(puzzle, clue, negative);
    }
    Cell cells[2];
    for (int edge = 0; edge < MAX_EDGES; edge++)
        if (edge_cells(&puzzle->canvas, edge, cells) && !negative->binds[edge] && !is_exempt[edge])
            return false;
    memcpy(negative->binds, is_left, sizeof is_left);
    return true;
}

/* Makes a part of each run of bound edges along the rows, or along the columns. */
static void take_runs(ClueBuilder *builder, const Negative *negative, bool is_down) {
    const Canvas *canvas = builder->canvas;
    const int lines = is_down ? canvas->columns : canvas->rows;
    const int stride = is_down ? canvas->columns : 1;
    for (int line = 0; line < lines; line++) {
        int cell = is_down ? line : line * canvas->columns;
        for (int left = canvas->cell_count / lines - 1; left > 0; left--, cell += stride) {
            if (!negative->binds[edge_between(canvas, cell, cell + stride)]) {
                builder_end_part(builder);
                continue;
            }
            if (builder->clue.cell_count == builder->part_start)
                builder_add(builder, cell);
            builder_add(builder, cell + stride);
        }
        builder_end_part(builder);
    }
}

static bool add_pairs(MakerParser *parser, const Negative *negative) {
    size_t row = 0;
    while (formulas[row].type != negative->type)
        row++;
    Text formula = {0};
    for (int i = 0; i < negative->count; i++) {
        const int number = negative->numbers[i];
        text_printf(&formula, "%s%s%d", i ? " and " : "", formulas[row].opening, number);
        if (negative->type == TYPE_RATIO)
            text_printf(&formula, "b and b != %da", number);
    }
    const Definition definition = {.text = text_view(&formula)};
    parser_begin(parser, maker_kind(KIND_PAIR));
    take_runs(&parser->builder, negative, false);
    take_runs(&parser->builder, negative, true);
    parser->builder.clue.definition = &definition;
    parser->builder.clue.name = formulas[row].name;
    const bool added = formula.failed ? error_no_memory(parser->error) : parser_add(parser);
    text_free(&formula);
    return added;
}

static bool add_negative(MakerParser *parser, Negative *negative) {
    find_edges(parser, negative);
    parser->at.item = ITEM_NEGATIVES;
    for (Rule rule = 0; rule < rule_count && parser->at.item == ITEM_NEGATIVES; rule++) {
        if (!maker_type_states(parser->type, rule) ||
            !subtract_rule(parser->puzzle, rule_at(rule), negative))
            continue;
        parser->at.item = ITEM_IMPLIED;
        if (!parser_add_rules(parser, rules_of(rule)))
            return false;
    }
    return add_pairs(parser, negative);
}

bool maker_read_negatives(MakerParser *parser) {
    Negative negative = {0};
    int count = 0;
    for (size_t i = 0; i < json_array_size(parser->constraints); i++) {
        if (!parser_enter(parser, i) || !parser->type ||
            (parser->type->form != FORM_EDGES && parser->type->number != TYPE_NONCONSECUTIVE))
            continue;
        if (!take_numbers(parser, &negative))
            return false;
        if (negative.count && ++count > MAX_NEGATIVE_CONSTRAINTS)
            return error_set(parser->error, CLUECORE_ERROR_TOO_LARGE,
                             "the puzzle has more than %d negative constraints",
                             MAX_NEGATIVE_CONSTRAINTS);
        if (negative.count && !add_negative(parser, &negative))
            return false;
    }
    return true;
}

const MakerType *negatives_of_clue(Editor *editor, const Clue *clue, json_t **numbers) {
    for (size_t row = 0; clue->kind == maker_kind(KIND_PAIR) && row < COUNT_OF(formulas); row++) {
        const char *opening = formulas[row].opening;
        const char *next = clue->definition->text;
        if (!token_starts_with(token_of(next), opening))
            continue;
        *numbers = json_array();
        while ((next = strstr(next, opening))) {
            next += strlen(opening);
            const Token digits = {next, (int)strspn(next, "0123456789")};
            editor_append(editor, *numbers, json_integer(token_number(digits)));
        }
        return maker_type_find(formulas[row].type);
    }
    return NULL;
}
