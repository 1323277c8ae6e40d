/* A line that states a clue. Its grammar follows from the kind's shape and use of values. Any may
 * have a name after `as`. The members of an `or` stand in braces, with semicolons between them. */
#include "formats/text/directives.h"

#include "base/memory.h"
#include "formats/common/alphabet.h"
#include "formats/common/clue_builder.h"
#include "formats/text/quoted.h"
#include "puzzle/variables.h"

#include <stdlib.h>

typedef struct {
    const Input *input;
    const Puzzle *puzzle;
    cluecore_error **error;
    Arena *arena;     /* for what the clue borrows, until it is added */
    const char *next; /* in the line */
    int depth;        /* of the braces around the clue */
    Alphabet alphabet;
    ClueBuilder builder;
    Place outside; /* where a clue beside the grid stands */
    bool is_outside;
    const Direction *direction;
    bool divided; /* a slash has been seen */
    bool after_colon;
    bool awaits_name; /* the last word was `as` */
    size_t tuple_end; /* how many numbers came before the last comma */
} Parser;

static bool has_parts(ClueShape shape) {
    return shape == SHAPE_LINES || shape == SHAPE_ARROW || shape == SHAPE_CLONE;
}

static bool is_ray(ClueShape shape) {
    return shape == SHAPE_OUTSIDE || shape == SHAPE_DIAGONAL;
}

static bool fail(const Parser *parser, Token word, const char *expected) {
    return input_fail(parser->input, word.text, parser->error, "the %s has %s, expected %s",
                      parser->builder.clue.kind->noun, input_quote(parser->input, word).text,
                      expected);
}

/* A line that is typed without its start begins at the nearest cell of the bulb. */
static void start_arrow_line(ClueBuilder *builder, Place first) {
    Place nearest = first;
    int least = 2 * MAX_CELLS;
    for (int i = 0; i < builder->part_lengths[0]; i++) {
        if (builder->cells[i] >= builder->canvas->cell_count)
            continue;
        const Place bulb = builder_place(builder, i);
        const int distance = abs(bulb.row - first.row) + abs(bulb.column - first.column);
        if (distance < least) {
            least = distance;
            nearest = bulb;
        }
    }
    if (least == 2 * MAX_CELLS)
        builder_add(builder, builder->cells[0]);
    else if (least)
        builder_add_cell(builder, nearest);
}

static bool starts_arrow_line(const ClueBuilder *builder, Token word) {
    const Clue *clue = &builder->clue;
    return clue->kind->shape == SHAPE_ARROW && clue->part_count && word.text[0] != '(' &&
           builder->part_start == clue->cell_count;
}

static bool take_variable(Parser *parser, Token word) {
    ClueBuilder *builder = &parser->builder;
    const VariableGroup *group = variables_named(parser->puzzle, word.text + 1, word.length - 1);
    const ClueShape shape = builder->clue.kind->shape;
    if (group && !is_ray(shape) && shape != SHAPE_ARROW) {
        for (int i = 0; i < group->count; i++)
            builder_add(builder, group->first + i);
        return true;
    }
    const int cell = variable_named(parser->puzzle, token_trim(word, "()"));
    if (cell == NO_CELL || is_ray(shape))
        return fail(parser, word,
                    cell == NO_CELL ? "one that a line such as 'variables A 5' above declares"
                                    : "a cell of the grid");
    if (starts_arrow_line(builder, word) &&
        !span_has((Span){builder->cells, builder->part_lengths[0]}, cell))
        builder_add(builder, builder->cells[0]);
    builder_add(builder, cell);
    return true;
}

static bool take_cell(Parser *parser, Token word, Place place) {
    ClueBuilder *builder = &parser->builder;
    const Canvas *canvas = builder->canvas;
    const Clue *clue = &builder->clue;
    if (place_cell(canvas, place) != NO_CELL) {
        if (starts_arrow_line(builder, word))
            start_arrow_line(builder, place);
        return builder_add_cell(builder, place);
    }
    if (!is_ray(clue->kind->shape) || clue->cell_count || parser->is_outside)
        return input_fail(
            parser->input, word.text, parser->error, "the %s has %s, which is %s", clue->kind->noun,
            input_quote(parser->input, word).text,
            canvas->cell_of_place || canvas->grid_count > 1
                ? "in no grid"
                : name_printf("off the %dx%d grid", canvas->rows, canvas->columns).text);
    parser->outside = place;
    parser->is_outside = true;
    return true;
}

/* Where every value is one character, "123" is three of them. */
static bool take_values(Parser *parser, Token word) {
    const Alphabet *alphabet = &parser->alphabet;
    const int step = alphabet->symbols[0] || alphabet_highest(alphabet) <= 9 ? 1 : word.length;
    for (int i = 0; i < word.length; i += step) {
        const int value = alphabet_value(alphabet, (Token){word.text + i, step});
        if (value < 1)
            return fail(parser, (Token){word.text + i, step}, alphabet_name(alphabet).text);
        builder_add_number(&parser->builder, value);
    }
    return true;
}

static bool take_value(Parser *parser, Token word) {
    Clue *clue = &parser->builder.clue;
    if (clue->kind->value_use == VALUE_NEVER || clue->value != NO_VALUE)
        return fail(parser, word, "a cell such as r1c2");
    if (clue_is_given(clue)) {
        clue->value = alphabet_value(&parser->alphabet, word);
        return clue->value > 0 || fail(parser, word, alphabet_name(&parser->alphabet).text);
    }
    clue->value = clue_number(clue->kind, word);
    return clue->value >= 0 ||
           fail(parser, word,
                clue->kind->has_digit_pairs ? "a cell, or pairs of digits with any 00 last"
                                            : "a number or a cell such as r1c2");
}

/* A line from the first cell to the edge of the grid. */
static bool take_arm(Parser *parser, Token word, const Direction *direction) {
    ClueBuilder *builder = &parser->builder;
    if (!builder->clue.cell_count || builder->cells[0] >= builder->canvas->cell_count)
        return fail(parser, word, "a cell of the grid before it");
    builder_end_part(builder);
    for (int cell = builder->cells[0]; cell != NO_CELL;
         cell = cell_offset(builder->canvas, cell, direction->rows, direction->columns))
        builder_add(builder, cell);
    builder_end_part(builder);
    return parser->divided = true;
}

static bool take_word(Parser *parser, Token word) {
    const ClueKind *kind = parser->builder.clue.kind;
    Place place;
    if (token_cell(token_trim(word, "()"), &place.row, &place.column))
        return take_cell(parser, word, place);
    if (*token_trim(word, "(").text == '$' && word.length > 1 &&
        is_letter(token_trim(word, "(").text[1]))
        return take_variable(parser, word);
    for (size_t i = 0; direction_at(i); i++) {
        if (!token_is(word, direction_at(i)->word))
            continue;
        if (kind->reads_regions)
            return take_arm(parser, word, direction_at(i));
        if (is_ray(kind->shape) && !parser->direction) {
            parser->direction = direction_at(i);
            return true;
        }
    }
    /* Where there may be both, the number stands before the cells or the colon. */
    const bool is_listed =
        kind->list != LIST_NONE &&
        (kind->value_use == VALUE_NEVER || parser->builder.clue.cell_count || parser->after_colon);
    return is_listed ? take_values(parser, word) : take_value(parser, word);
}

/* Commas between a table's tuples are optional, but must be in the right places. */
static bool take_comma(Parser *parser, const char *comma) {
    const ClueBuilder *builder = &parser->builder;
    const size_t length = builder->numbers.length - parser->tuple_end;
    parser->tuple_end = builder->numbers.length;
    return builder->clue.kind->list != LIST_TUPLES || !length || builder->numbers.failed ||
           length == (size_t)builder->clue.cell_count ||
           input_fail(parser->input, comma, parser->error,
                      "the %s has a tuple of %zu before this comma, expected %d values",
                      builder->clue.kind->noun, length, builder->clue.cell_count);
}

static bool take_quoted(Parser *parser) {
    Clue *clue = &parser->builder.clue;
    const bool is_name = parser->awaits_name;
    const char *start = parser->next;
    const char *text = quoted_read(parser->input, &parser->next, parser->arena, parser->error);
    parser->awaits_name = false;
    if (!text)
        return false;
    if (is_name) {
        clue->name = *text ? text : NULL;
        return true;
    }
    if (clue->definition || !clue->kind->compile)
        return fail(parser, token_between(start, parser->next), "'as' before a name");
    const Definition typed = {.text = text};
    clue->definition = arena_copy(parser->arena, &typed, 1, sizeof typed);
    return clue->definition || error_no_memory(parser->error);
}

static bool take_members(Parser *parser);

static bool ends_clue(const Parser *parser) {
    return !*parser->next || is_one_of(*parser->next, parser->depth ? "#;}" : "#");
}

static bool take_mark(Parser *parser) {
    if (*parser->next == ',' && !take_comma(parser, parser->next))
        return false;
    parser->after_colon |= *parser->next == ':';
    if (*parser->next++ == '/') {
        builder_end_part(&parser->builder);
        parser->divided = true;
    }
    return true;
}

static bool take_next(Parser *parser, const char *stops) {
    const Clue *clue = &parser->builder.clue;
    if (*parser->next == '"' &&
        (parser->awaits_name || clue->kind->list == LIST_NONE || clue->kind->compile))
        return take_quoted(parser);
    const bool has_members = clue->kind->shape == SHAPE_MEMBERS;
    if (*parser->next == '{' && has_members && !clue->member_count)
        return take_members(parser);
    const Token word = {parser->next, (int)strcspn(parser->next, stops)};
    if (!word.length)
        return take_mark(parser);
    parser->next += word.length;
    parser->awaits_name = token_is(word, "as") && parser->next[strspn(parser->next, " \t")] == '"';
    if (parser->awaits_name)
        return true;
    return has_members ? fail(parser, word, "its clues in braces, with ; between them")
                       : take_word(parser, word);
}

static bool take_words(Parser *parser) {
    static const char *const stops[2][2] = {{" \t:,#", " \t:,#/"}, {" \t:,#;}", " \t:,#;}/"}};
    const bool parts = has_parts(parser->builder.clue.kind->shape);
    while (!ends_clue(parser))
        if (!take_next(parser, stops[parser->depth > 0][parts]))
            return false;
    return true;
}

/* Without a slash, an arrow's first cell is its bulb and a clone is cut in the middle. */
static void complete_parts(Parser *parser) {
    ClueBuilder *builder = &parser->builder;
    const int count = builder->clue.cell_count;
    const ClueShape shape = builder->clue.kind->shape;
    if (!parser->divided && shape == SHAPE_ARROW && count > 1 && count < MAX_CLUE_CELLS) {
        memmove(builder->cells + 1, builder->cells, (size_t)count * sizeof(Cell));
        builder->clue.cell_count++;
        builder->part_lengths[builder->clue.part_count++] = builder->part_start = 1;
    } else if (!parser->divided && shape == SHAPE_CLONE && count == 2) {
        builder->part_lengths[builder->clue.part_count++] = builder->part_start = 1;
    }
    builder_end_part(builder);
}

static const Direction *implied_direction(const Parser *parser, Place start) {
    const ClueBuilder *builder = &parser->builder;
    const int second = parser->is_outside ? 0 : 1;
    if (builder->clue.cell_count <= second)
        return direction_inward(builder->canvas, start);
    const Place next = builder_place(builder, second);
    return direction_of(next.row - start.row, next.column - start.column);
}

/* A start and a direction reach to the edge or to a second cell. Otherwise all cells are listed. */
static bool complete_ray(Parser *parser, const Puzzle *puzzle) {
    ClueBuilder *builder = &parser->builder;
    Clue *clue = &builder->clue;
    const int places = clue->cell_count + parser->is_outside;
    if (!places)
        return true;
    const Place start = parser->is_outside ? parser->outside : builder_place(builder, 0);
    const Direction *direction =
        parser->direction ? parser->direction : implied_direction(parser, start);
    if (!direction)
        return error_set(parser->error, CLUECORE_ERROR_INPUT,
                         "the %s has no direction, expected one such as right or down-left",
                         clue->kind->noun);
    clue->row_step = direction->rows;
    clue->column_step = direction->columns;
    if (places > (parser->direction ? 2 : 1)) {
        const Place first = builder_place(builder, 0);
        return !parser->is_outside ||
               direction_of(first.row - start.row, first.column - start.column) == direction ||
               error_set(parser->error, CLUECORE_ERROR_INPUT,
                         "the %s at r%dc%d going %s does not start at r%dc%d", clue->kind->noun,
                         start.row, start.column, direction->word, first.row, first.column);
    }
    const int last = places == 2 ? builder->cells[clue->cell_count - 1] : -1;
    clue->cell_count = 0;
    builder_add_ray(builder, start, direction);
    while (last >= 0 && clue->cell_count && builder->cells[clue->cell_count - 1] != last)
        clue->cell_count--;
    return clue->cell_count || error_set(parser->error, CLUECORE_ERROR_INPUT,
                                         "the %s from r%dc%d going %s does not reach %s",
                                         clue->kind->noun, start.row, start.column, direction->word,
                                         last < 0 ? "the grid" : name_cell(puzzle, last).text);
}

static bool parse(Parser *parser) {
    const ClueShape shape = parser->builder.clue.kind->shape;
    if (!take_words(parser))
        return false;
    if (has_parts(shape))
        complete_parts(parser);
    return !is_ray(shape) || complete_ray(parser, parser->puzzle);
}

static bool parse_member(Parser *outer, Clue *member) {
    const Token word = {outer->next, (int)strcspn(outer->next, " \t:#;{}")};
    const ClueKind *kind = keyword_kind(word);
    if (!kind)
        return fail(outer, word.length ? word : (Token){word.text, 1}, "a kind of clue");
    /* A builder is large, and these calls nest. */
    Parser *parser = memory_new(1, sizeof *parser);
    if (!parser)
        return error_no_memory(outer->error);
    parser->input = outer->input;
    parser->puzzle = outer->puzzle;
    parser->error = outer->error;
    parser->arena = outer->arena;
    parser->next = token_end(word);
    parser->depth = outer->depth + 1;
    parser->alphabet = outer->alphabet;
    builder_begin(&parser->builder, kind, &outer->puzzle->canvas);
    const bool parsed =
        parse(parser) && builder_keep(&parser->builder, outer->arena, member, outer->error);
    outer->next = parser->next;
    builder_free(&parser->builder);
    free(parser);
    return parsed;
}

static bool take_members(Parser *parser) {
    const char *brace = parser->next++;
    if (parser->depth == MAX_NESTING)
        return error_set(parser->error, CLUECORE_ERROR_TOO_LARGE,
                         "clues are nested more than %d deep", MAX_NESTING);
    Clue *members = NULL;
    size_t capacity = 0;
    size_t count = 0;
    bool sound = true;
    while (sound && *(parser->next += strspn(parser->next, " \t;")) != '}') {
        Clue *grown = memory_reserve(members, &capacity, count + 1, sizeof *members);
        members = grown ? grown : members;
        if (!grown)
            sound = error_no_memory(parser->error);
        else if (!*parser->next || *parser->next == '#')
            sound = input_fail(parser->input, brace, parser->error,
                               "this brace is not closed on its line");
        else
            sound = parse_member(parser, &members[count++]);
    }
    Clue *clue = &parser->builder.clue;
    if (sound && count) {
        clue->members = arena_copy(parser->arena, members, count, sizeof *members);
        clue->member_count = (int)count;
        sound = clue->members || error_no_memory(parser->error);
    }
    parser->next += sound;
    free(members);
    return sound;
}

static bool add_clues(Parser *parser, Puzzle *puzzle) {
    ClueBuilder *builder = &parser->builder;
    const int count = builder->clue.cell_count;
    if (builder->clue.kind->shape != SHAPE_CELL || !count || count > MAX_CLUE_CELLS)
        return builder_add_to(builder, puzzle, parser->error);
    /* "odd r1c1 r2c2" is a clue for each cell. */
    builder->clue.cell_count = 1;
    for (int i = 0; i < count; i++) {
        builder->clue.cells = builder->cells + i;
        if (!builder_add_to(builder, puzzle, parser->error))
            return false;
    }
    return true;
}

bool directive_add_clues(const Input *input, Puzzle *puzzle, Directive directive,
                         cluecore_error **error) {
    Arena arena = {0};
    Parser parser = {.input = input,
                     .puzzle = puzzle,
                     .error = error,
                     .arena = &arena,
                     .next = directive.rest,
                     .alphabet = alphabet_of(puzzle)};
    builder_begin(&parser.builder, directive.kind, &puzzle->canvas);
    const bool added = parse(&parser) && add_clues(&parser, puzzle);
    builder_free(&parser.builder);
    arena_free(&arena);
    return added || input_locate(input, directive.word.text, error);
}
