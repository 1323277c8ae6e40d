#include "bench/slips.h"

#include "base/memory.h"
#include "base/random.h"
#include "bench/run.h"

#include "formats/writers.h"
#include "result/result.h"

#include <cluecore/formats.h>

#include <stdlib.h>
#include <string.h>

enum { ROOM = 2 * MAX_SIDE, TRIES_PER_SLIP = 3000 };

/* A slip being made. It starts as a copy of one clue, chosen at random, in its own place. */
typedef struct {
    Random *random;
    const Puzzle *puzzle;
    Amendment slip;
    Replacement replacements[ROOM];
    Clue *clue;
    Cell cells[2][ROOM];
    int parts[ROOM];
    Transfer transfer;
} Spoiler;

static int below(Spoiler *s, int limit) {
    return random_below(s->random, limit);
}

static Position some_step(Spoiler *s, int choices) {
    static const Position steps[] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                     {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    return steps[below(s, choices)];
}

static int beside(Spoiler *s, int cell, int choices) {
    const Position step = some_step(s, choices);
    return cell_offset(&s->puzzle->canvas, cell, step.row, step.column);
}

static bool has_shape(const Spoiler *s, ClueShape shape) {
    return s->clue->kind->shape == shape && !clue_is_given(s->clue);
}

static bool is_line(const Spoiler *s) {
    return has_shape(s, SHAPE_LINES) || (has_shape(s, SHAPE_ARROW) && s->clue->part_count > 1);
}

static bool put(Spoiler *s, int at, int cell) {
    if (cell == NO_CELL || span_has(clue_cells(s->clue), (Cell)cell))
        return false;
    s->cells[0][at] = (Cell)cell;
    return true;
}

static void reverse(Spoiler *s) {
    const Clue *old = &s->puzzle->clues[s->replacements->old];
    for (int i = 0; i < old->cell_count; i++)
        s->cells[0][i] = old->cells[old->cell_count - 1 - i];
}

static bool has_free_number(const Spoiler *s) {
    const ClueKind *kind = s->clue->kind;
    return !kind->is_given && s->clue->value != NO_VALUE && !kind->usual_number &&
           !kind->number_names;
}

static bool wrong_number(Spoiler *s) {
    const int distance = below(s, 4) ? 1 : 2 + below(s, 9);
    const bool is_free = has_free_number(s);
    s->clue->value += below(s, 2) ? distance : -distance;
    return is_free && s->clue->value > 0;
}

static bool digits_transposed(Spoiler *s) {
    const int old = s->clue->value;
    const bool is_free = has_free_number(s);
    s->clue->value = old % 10 * 10 + old / 10;
    return is_free && old > 10 && old < 100;
}

static bool line_short(Spoiler *s) {
    if (!is_line(s) || --s->parts[s->clue->part_count - 1] < 2)
        return false;
    s->clue->cell_count--;
    s->clue->cells += s->clue->part_count == 1 && !below(s, 6);
    return true;
}

static bool line_long(Spoiler *s) {
    const int count = s->clue->cell_count;
    const bool at_start = s->clue->part_count == 1 && !below(s, 6);
    if (!is_line(s) || !put(s, count, beside(s, s->cells[0][at_start ? 0 : count - 1], 8)))
        return false;
    if (at_start) {
        const Cell start = s->cells[0][count];
        memmove(s->cells[0] + 1, s->cells[0], (size_t)count * sizeof(Cell));
        s->cells[0][0] = start;
    }
    s->clue->cell_count++;
    s->parts[s->clue->part_count - 1]++;
    return true;
}

static bool line_reversed(Spoiler *s) {
    reverse(s);
    return has_shape(s, SHAPE_LINES) && s->clue->part_count == 1;
}

static bool line_rerouted(Spoiler *s) {
    if (!is_line(s) || s->parts[s->clue->part_count - 1] < 3)
        return false;
    const int at = s->clue->cell_count - 2 - below(s, s->parts[s->clue->part_count - 1] - 2);
    const int cell = beside(s, s->cells[0][at - 1], 8);
    return cell == beside(s, s->cells[0][at + 1], 8) && put(s, at, cell);
}

static bool take_other_kind(Spoiler *s) {
    const ClueKind *own = s->clue->kind;
    size_t count = 0;
    while (clue_kind_at(count))
        count++;
    const ClueKind *kind = NULL;
    for (int i = 0; i < TRIES_PER_SLIP && !(kind && kind->is_common && kind->shape == own->shape);
         i++)
        kind = clue_kind_at((size_t)below(s, (int)count));
    s->clue->kind = kind;
    s->clue->value = kind->number_names ? kind->number_names[below(s, 2)].number : NO_VALUE;
    return kind->shape == own->shape &&
           (own->shape != SHAPE_PAIR || !kind->number_names == !own->number_names);
}

static bool line_look_alike(Spoiler *s) {
    return has_shape(s, SHAPE_LINES) && take_other_kind(s);
}

static bool dot_colour(Spoiler *s) {
    return has_shape(s, SHAPE_PAIR) && take_other_kind(s);
}

static bool dot_edge(Spoiler *s) {
    const int moved = below(s, 2);
    if (!has_shape(s, SHAPE_PAIR) || !put(s, moved, beside(s, s->cells[0][!moved], 4)))
        return false;
    for (const Clue *dot = s->puzzle->clues; dot < s->puzzle->clues + s->puzzle->clue_count; dot++)
        if (dot->kind->shape == SHAPE_PAIR && span_has(clue_cells(dot), s->cells[0][0]) &&
            span_has(clue_cells(dot), s->cells[0][1]))
            return false;
    return true;
}

static bool dot_missing(Spoiler *s) {
    const bool is_dot = has_shape(s, SHAPE_PAIR);
    *s->clue = (Clue){0};
    return is_dot;
}

/* The cage takes a cell, from another cage if that has it. */
static bool cage_wall(Spoiler *s) {
    const int from = s->cells[0][below(s, s->clue->cell_count)];
    const int cell = beside(s, from, 4);
    if (!s->clue->kind->tiles || !put(s, s->clue->cell_count, cell))
        return false;
    s->clue->cell_count++;
    for (int i = 0; i < s->puzzle->clue_count && s->slip.replacement_count == 1; i++) {
        const Clue *other = &s->puzzle->clues[i];
        if (!other->kind->tiles || !span_has(clue_cells(other), (Cell)cell))
            continue;
        Clue smaller = *other;
        smaller.cells = s->cells[1];
        smaller.cell_count = 0;
        for (int j = 0; j < other->cell_count; j++)
            if (other->cells[j] != cell)
                s->cells[1][smaller.cell_count++] = other->cells[j];
        s->replacements[s->slip.replacement_count++] = (Replacement){i, smaller};
    }
    return true;
}

static bool cage_cell_missing(Spoiler *s) {
    s->clue->cell_count--;
    return s->clue->kind->tiles;
}

static bool shift(Spoiler *s) {
    const Position step = some_step(s, 4);
    for (int i = 0; i < s->clue->cell_count; i++) {
        const int cell = cell_offset(&s->puzzle->canvas, s->cells[0][i], step.row, step.column);
        if (cell == NO_CELL)
            return false;
        s->cells[0][i] = (Cell)cell;
    }
    return true;
}

static bool outside_row(Spoiler *s) {
    return has_shape(s, SHAPE_OUTSIDE) && shift(s);
}

static bool clue_shifted(Spoiler *s) {
    return (is_line(s) || has_shape(s, SHAPE_SET) || has_shape(s, SHAPE_CELL)) && shift(s);
}

static bool wrong_given(Spoiler *s) {
    s->clue->value = 1 + below(s, s->puzzle->value_count);
    return clue_is_given(s->clue);
}

static bool given_missing(Spoiler *s) {
    const bool is_given = clue_is_given(s->clue);
    *s->clue = (Clue){0};
    return is_given;
}

/* Moves the givens of the clue's row or column, along it or in exchange with the next. */
static bool move_givens(Spoiler *s, bool exchange) {
    const Canvas *canvas = &s->puzzle->canvas;
    const Position at = canvas_position(canvas, s->cells[0][0]);
    const Position step = some_step(s, 4);
    const bool is_row = exchange == (step.row != 0);
    if (!clue_is_given(s->clue))
        return false;
    s->slip.replacement_count = 0;
    for (int i = 0; i < s->puzzle->clue_count; i++) {
        const Clue *given = &s->puzzle->clues[i];
        const Position own = canvas_position(canvas, given->cells[0]);
        const int offset = is_row ? own.row - at.row : own.column - at.column;
        if (!clue_is_given(given) || (offset && !(exchange && offset == step.row + step.column)))
            continue;
        const int sign = offset ? -1 : 1;
        const int to = cell_offset(canvas, given->cells[0], sign * step.row, sign * step.column);
        if (to == NO_CELL || s->slip.replacement_count == ROOM)
            return false;
        s->replacements[s->slip.replacement_count++] =
            (Replacement){i, given_clue(to, given->value)};
    }
    return true;
}

static bool row_shifted(Spoiler *s) {
    return move_givens(s, false);
}

static bool rows_swapped(Spoiler *s) {
    return move_givens(s, true);
}

static bool rule_forgotten(Spoiler *s) {
    s->slip = (Amendment){.rules_off = rules_of(below(s, rule_count))};
    return rules_contain(s->puzzle->rules, s->slip.rules_off);
}

static bool rule_extra(Spoiler *s) {
    const Rule rule = below(s, rule_count);
    s->slip = (Amendment){.rules_on = rules_of(rule)};
    return rule_at(rule)->is_common &&
           (!rule_at(rule)->fits || rule_at(rule)->fits(s->puzzle, NULL));
}

static bool region_cell(Spoiler *s) {
    const int cell = below(s, s->puzzle->canvas.cell_count);
    const int other = beside(s, cell, 4);
    if (s->puzzle->box_height || !s->puzzle->region_count || other == NO_CELL)
        return false;
    s->transfer = (Transfer){(Cell)cell, s->puzzle->regions[other]};
    s->slip = (Amendment){.transfers = &s->transfer, .transfer_count = 1};
    return true;
}

#define SORT(spoil)                                                                                \
    { #spoil, spoil }
static const struct {
    const char *name;
    bool (*spoil)(Spoiler *s);
} sorts[] = {
    SORT(wrong_number),  SORT(digits_transposed), SORT(line_short),      SORT(line_long),
    SORT(line_reversed), SORT(line_rerouted),     SORT(line_look_alike), SORT(dot_colour),
    SORT(dot_edge),      SORT(dot_missing),       SORT(cage_wall),       SORT(cage_cell_missing),
    SORT(outside_row),   SORT(clue_shifted),      SORT(wrong_given),     SORT(given_missing),
    SORT(row_shifted),   SORT(rows_swapped),      SORT(rule_forgotten),  SORT(rule_extra),
    SORT(region_cell),
};

/* The spoilt puzzle, or NULL if this try made no slip. */
static Puzzle *spoil(Random *random, const Puzzle *puzzle, size_t sort) {
    Spoiler s = {.random = random, .puzzle = puzzle};
    if (!puzzle->clue_count || puzzle->cell_count > puzzle->canvas.cell_count)
        return NULL;
    const int index = below(&s, puzzle->clue_count);
    const Clue *clue = &puzzle->clues[index];
    if (clue->cell_count >= ROOM || clue->member_count)
        return NULL;
    memcpy(s.cells[0], clue->cells, (size_t)clue->cell_count * sizeof(Cell));
    for (int part = 0; part < clue->part_count; part++)
        s.parts[part] = clue->part_lengths[part];
    s.replacements[0] = (Replacement){index, *clue};
    s.slip = (Amendment){.replacements = s.replacements, .replacement_count = 1};
    s.clue = &s.replacements[0].with;
    s.clue->cells = s.cells[0];
    s.clue->part_lengths = s.parts;
    return sorts[sort].spoil(&s) ? amendment_apply(puzzle, &s.slip, NULL) : NULL;
}

static bool has_clue(const Puzzle *puzzle, const Clue *clue) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue_equivalent(&puzzle->clues[i], clue))
            return true;
    return false;
}

/* The directives that the first puzzle has and the second lacks. */
static json_t *difference(const Puzzle *a, const Puzzle *b) {
    json_t *array = required(json_array());
    for (int i = 0; i < a->clue_count; i++) {
        if (has_clue(b, &a->clues[i]))
            continue;
        Text text = {0};
        write_clue(&text, a, &a->clues[i]);
        json_array_append_new(array, json_string(text_view(&text)));
        text_free(&text);
    }
    FOR_EACH_RULE (rule, rules_minus(a->rules, b->rules))
        json_array_append_new(array, json_sprintf("rules %s", rule_at(rule)->word));
    for (int cell = 0; cell < a->canvas.cell_count; cell++)
        if (a->regions[cell] != b->regions[cell])
            json_array_append_new(
                array, json_sprintf("region %d %s", a->regions[cell] + 1, name_cell(a, cell).text));
    return array;
}

bool puzzles_agree(const Puzzle *a, const Puzzle *b) {
    json_t *more = difference(a, b);
    json_t *fewer = difference(b, a);
    const bool agree = !json_array_size(more) && !json_array_size(fewer);
    json_decref(more);
    json_decref(fewer);
    return agree;
}

/* NULL unless the slip breaks a puzzle that was sound. */
static json_t *record_of(const Puzzle *puzzle, const Puzzle *broken, size_t sort) {
    cluecore_result *after = required(cluecore_check(broken, NULL, NULL));
    cluecore_result *before =
        after->verdict == CLUECORE_UNIQUE ? NULL : required(cluecore_check(puzzle, NULL, NULL));
    json_t *record = NULL;
    if (before && before->verdict == CLUECORE_UNIQUE) {
        Text text = {0};
        Text solution = {0};
        writer_text.write_puzzle(&text, broken);
        writer_line.write_values(&solution, puzzle, before->solutions[0]);
        record = json_pack("{s:s, s:s, s:o, s:o, s:s%}", "slip", sorts[sort].name, "text",
                           text_view(&text), "remove", difference(broken, puzzle), "add",
                           difference(puzzle, broken), "solution", text_view(&solution),
                           strcspn(text_view(&solution), "\n"));
        text_free(&text);
        text_free(&solution);
    }
    cluecore_result_free(before);
    cluecore_result_free(after);
    return record;
}

json_t *slips_make(const Set *sound, uint64_t seed, int count) {
    Random random = {seed};
    json_t *records = required(json_array());
    for (size_t sort = 0; sound->count && sort < COUNT_OF(sorts); sort++) {
        for (int made = 0, tries = 0; made < count && tries < count * TRIES_PER_SLIP; tries++) {
            const Puzzle *puzzle = sound->items[random_below(&random, sound->count)].puzzle;
            Puzzle *broken = spoil(&random, puzzle, sort);
            json_t *record = broken ? record_of(puzzle, broken, sort) : NULL;
            made += record && json_array_append_new(records, record) == 0;
            cluecore_puzzle_free(broken);
        }
    }
    return records;
}

Set set_of_texts(Name name, char *lines) {
    Set set = {.name = name, .text = lines};
    size_t capacity = 0;
    for (const char *line; (line = take_line(&lines));) {
        json_t *record = json_loads(line, 0, NULL);
        const char *text = json_string_value(json_object_get(record, "text"));
        Puzzle *puzzle = text ? cluecore_puzzle_parse(text, NULL, NULL) : NULL;
        if (!puzzle)
            give_up("line %d of %s has no puzzle as its \"text\"", set.count + 1, name.text);
        set.items =
            required(memory_reserve(set.items, &capacity, (size_t)set.count + 1, sizeof(Item)));
        set.items[set.count++] = (Item){.puzzle = puzzle, .line = line};
        json_decref(record);
    }
    return set;
}

int print_slips(uint64_t seed, int count) {
    Set sound = set_of_texts((Name){"the input"}, file_content(stdin));
    json_t *records = slips_make(&sound, seed, count);
    for (size_t i = 0; i < json_array_size(records); i++) {
        json_dumpf(json_array_get(records, i), stdout, 0);
        putchar('\n');
    }
    json_decref(records);
    set_free(&sound);
    return 0;
}
