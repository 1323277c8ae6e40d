#include "formats/iss/write_clues.h"

#include "formats/iss/areas.h"
#include "formats/iss/layout.h"
#include "formats/iss/write_lowered.h"
#include "formats/iss/write_own.h"
#include "puzzle/variables.h"

enum { GREATEST_SUM_LINE = 30 };

/* Each of these writes a clue as a type of one form, or returns false if the type cannot state it.
 */

static bool write_composite(IssOutput *output, const IssType *type, const Clue *clue) {
    output_type(output, type);
    output->depth++;
    for (const Clue *member = clue->members; member < clue->members + clue->member_count;
         member++) {
        const size_t start = output->text->length;
        iss_write_clue(output, member);
        if (iss_is(type, ISS_OR) && !member->member_count)
            output_wrap(output, start);
    }
    output->depth--;
    output_type(output, iss_type(ISS_END));
    return true;
}

static void write_line(IssOutput *output, const IssType *type, const Clue *clue, Span line) {
    const bool is_loop = iss_is(type, ISS_SUM_LINE) && iss_is_closed(line);
    output_type(output, type);
    if (type->form == FORM_NUMBERED)
        output_number(output, clue->value == NO_VALUE ? 0 : clue->value);
    for (int i = 0; i < line.count - is_loop; i++)
        if (!iss_is(type, ISS_RENBAN) || !span_has((Span){line.cells, i}, line.cells[i]))
            output_cell(output, line.cells[i]);
    text_add(output->text, is_loop ? "~LOOP" : "");
}

/* To ISS a cage of 0 has no sum. */
static bool write_lines(IssOutput *output, const IssType *type, const Clue *clue) {
    if (clue->kind->is_distinct && clue->value != NO_VALUE)
        type = iss_type(ISS_CAGE);
    if (iss_is(type, ISS_CAGE) ? clue->value == 0
                               : (clue->value == NO_VALUE) == (type->form == FORM_NUMBERED))
        return false;
    if (iss_is(type, ISS_REGION_SUM_LINE) && (!output->has_regions || output->chaos_size))
        return false;
    if (iss_is(type, ISS_SUM_LINE) && clue->value > GREATEST_SUM_LINE)
        return false;
    for (int part = 0; part < clue->part_count; part++)
        write_line(output, type, clue, clue_part(clue, part));
    if (!clue->part_count)
        write_line(output, type, clue, clue_cells(clue));
    return true;
}

static bool is_dot(const Puzzle *puzzle, const IssType *type, const Clue *clue) {
    return clue->value == (type->number ? type->number : NO_VALUE) &&
           output_are_neighbours(puzzle, clue->cells[0], clue->cells[1]);
}

bool iss_has_dot(const Puzzle *puzzle, const Clue *clue) {
    for (size_t i = 0; iss_type(i); i++)
        if (iss_type(i)->form == FORM_DOTS && iss_kind(iss_type(i)) == clue->kind &&
            is_dot(puzzle, iss_type(i), clue))
            return true;
    return false;
}

/* A dot within an And would exempt its cells, which ours does not. */
static bool write_dot(IssOutput *output, const IssType *type, const Clue *clue) {
    output_type(output, type);
    output_cells(output, clue_cells(clue));
    return is_dot(output->puzzle, type, clue) &&
           !(output->depth && clue->kind->negative_rule &&
             rules_any(rules_negative(output->puzzle->rules)));
}

static bool write_arrow(IssOutput *output, const IssType *type, const Clue *clue) {
    const Puzzle *puzzle = output->puzzle;
    const Span bulb = clue_part(clue, 0);
    if (iss_is(type, ISS_PILL_ARROW)
            ? bulb.count < 2 || bulb.count > 3 || puzzle_highest(puzzle) > 9
            : bulb.count > 1)
        return false;
    for (int i = 1; i < bulb.count; i++)
        if (!iss_pill_goes_on(puzzle, bulb.cells[i - 1], bulb.cells[i]))
            return false;
    for (int part = 1; part < clue->part_count; part++) {
        const Span line = clue_part(clue, part);
        if (line.count < 2)
            return false;
        output_type(output, type);
        if (bulb.count > 1)
            output_number(output, bulb.count);
        /* ISS draws the line from the last cell that is listed, and sorts them to read the pill. */
        const bool is_reversed = line.cells[0] == bulb.cells[0];
        for (int i = 0; i < bulb.count; i++)
            output_cell(output, bulb.cells[is_reversed ? bulb.count - 1 - i : i]);
        output_cells(output, (Span){line.cells + 1, line.count - 1});
    }
    return true;
}

static bool write_listed(IssOutput *output, const IssType *type, const Clue *clue) {
    output_type(output, type);
    output_values(output, clue->listed, clue->listed_count);
    output_cells(output, clue_cells(clue));
    return clue->listed_count;
}

/* ISS takes each value once. */
static bool write_counts(IssOutput *output, const IssType *type, const Clue *clue) {
    const Name digits = name_number(clue->kind, clue->value);
    unsigned seen = 0;
    for (const char *pair = digits.text; pair[0] && pair[1]; pair += 2) {
        const int value = puzzle_value(output->puzzle, pair[1] - '0');
        if (value < 1 || value > output->puzzle->value_count || seen >> value & 1)
            return false;
        seen |= 1U << value;
    }
    output_type(output, type);
    text_printf(output->text, "~%s", digits.text);
    output_cells(output, clue_cells(clue));
    return true;
}

static bool write_parts(IssOutput *output, const IssType *type, const Clue *clue) {
    output_type(output, type);
    if (type->form == FORM_SETS)
        output_number(output, clue->part_count);
    for (int part = 0; part < clue->part_count; part++) {
        if (type->form == FORM_SETS && clue->part_lengths[part] != clue->part_lengths[0])
            return false;
        text_add(output->text, part && type->form == FORM_SEGMENTS ? "~-" : "");
        output_cells(output, clue_part(clue, part));
    }
    return clue->part_count > 1;
}

/* Starts an item of a type of which ISS keeps one to a place. Any other needs an And of its own,
 * and the result says whether it has one. */
static bool begin_at(IssOutput *output, const IssType *type, int cell, bool is_upright) {
    const uint64_t bit = (uint64_t)1 << (type - iss_type(0)) % 64;
    const bool is_taken = output->taken[cell][is_upright] & bit;
    output->taken[cell][is_upright] |= bit;
    if (is_taken)
        output_type(output, iss_type(ISS_AND));
    output_type(output, type);
    return is_taken;
}

static bool end_at(IssOutput *output, bool is_wrapped) {
    if (is_wrapped)
        output_type(output, iss_type(ISS_END));
    return true;
}

static bool write_quad(IssOutput *output, const IssType *type, const Clue *clue) {
    int corner = clue->cells[0];
    for (int i = 1; i < clue->cell_count; i++)
        corner = clue->cells[i] < corner ? clue->cells[i] : corner;
    for (int i = 0; i < 4; i++)
        if (clue->cell_count != 4 || !clue->listed_count ||
            !span_has(clue_cells(clue), variable_offset(output->puzzle, corner, i / 2, i % 2)))
            return write_listed(output, iss_type(ISS_CONTAIN_AT_LEAST), clue);
    const bool is_wrapped = begin_at(output, type, corner, false);
    output_cell(output, corner);
    for (int i = 0; i < clue->listed_count; i++)
        output_number(output, puzzle_number(output->puzzle, clue->listed[i]));
    return end_at(output, is_wrapped);
}

static Name line_name(const Puzzle *puzzle, const Clue *clue) {
    const Position first = canvas_position(&puzzle->canvas, clue->cells[0]);
    return clue->row_step ? name_printf("C%d", first.column + 1)
                          : name_printf("R%d", first.row + 1);
}

static bool write_both_ends(IssOutput *output, const IssType *type, const Clue *clue) {
    if (clue->value < type->number || (iss_is(type, ISS_SKYSCRAPER) && output->puzzle->lowest == 0))
        return false;
    const bool is_wrapped = begin_at(output, type, clue->cells[0], clue->row_step);
    text_printf(output->text, clue->row_step + clue->column_step > 0 ? "~%s~%d~" : "~%s~~%d",
                line_name(output->puzzle, clue).text, clue->value);
    return end_at(output, is_wrapped);
}

static int last_cell(const Clue *clue) {
    return clue->cells[clue->cell_count - 1];
}

static bool write_one_end(IssOutput *output, const IssType *type, const Clue *clue) {
    if (clue->value == NO_VALUE || clue->cell_count < output->puzzle->value_count)
        return false;
    const int first = clue->cells[0] < last_cell(clue) ? clue->cells[0] : last_cell(clue);
    const bool is_wrapped = begin_at(output, type, first, clue->row_step);
    text_printf(output->text, "~%d~%s", clue->value, line_name(output->puzzle, clue).text);
    return end_at(output, is_wrapped);
}

static bool write_diagonal(IssOutput *output, const IssType *type, const Clue *clue) {
    const Canvas *canvas = &output->puzzle->canvas;
    for (int sign = 1; clue->value != NO_VALUE && sign >= -1; sign -= 2) {
        const int first = sign > 0 ? clue->cells[0] : last_cell(clue);
        const int last = sign > 0 ? last_cell(clue) : clue->cells[0];
        const Direction *way = iss_diagonal_from(canvas, first);
        if (way != direction_of(sign * clue->row_step, sign * clue->column_step) ||
            cell_offset(canvas, last, way->rows, way->columns) != NO_CELL)
            continue;
        const bool is_wrapped = begin_at(output, type, first, false);
        output_number(output, clue->value);
        output_cell(output, first);
        return end_at(output, is_wrapped);
    }
    return false;
}

static bool (*const writers[FORM_HINT + 1])(IssOutput *, const IssType *, const Clue *) = {
    [FORM_COMPOSITE] = write_composite,
    [FORM_CELLS] = write_lines,
    [FORM_NUMBERED] = write_lines,
    [FORM_EACH_CELL] = write_lines,
    [FORM_DOTS] = write_dot,
    [FORM_ARROW] = write_arrow,
    [FORM_LISTED] = write_listed,
    [FORM_COUNTS] = write_counts,
    [FORM_QUAD] = write_quad,
    [FORM_SEGMENTS] = write_parts,
    [FORM_SETS] = write_parts,
    [FORM_BOTH_ENDS] = write_both_ends,
    [FORM_ONE_END] = write_one_end,
    [FORM_DIAGONAL] = write_diagonal,
    [FORM_SUM] = iss_write_sum,
    [FORM_RELATION] = iss_write_relation,
    [FORM_REGEX] = iss_write_regex,
    [FORM_NFA] = iss_write_nfa,
    [FORM_CONNECTED] = iss_write_connected,
    [FORM_CHAOS] = iss_write_chaos,
    [FORM_ARMS] = iss_write_arms,
};

static void write_given(IssOutput *output, const Clue *clue) {
    const bool is_joined = output->joinable && !output->joinable->definition &&
                           output->joinable_end == output->text->length;
    if (!is_joined)
        output_type(output, iss_type(ISS_GIVEN));
    output_given(output, clue->cells[0],
                 clue_is_given(clue) ? candidates_of(clue->value) : clue->allowed);
    output->joinable = clue;
    output->joinable_end = output->text->length;
}

static unsigned faults_of_line(Span line) {
    return (span_has_repeat(line) ? FAILS_ON_REPEAT : 0U) |
           (line.count < 3 ? FAILS_ON_TWO_CELLS : 0U);
}

/* Each FAILS_ flag that the clue would set off. */
static unsigned faults_of(const IssOutput *output, const Clue *clue) {
    const int count = clue->cell_count;
    unsigned faults = clue->part_count ? 0 : faults_of_line(clue_cells(clue));
    for (int part = 0; part < clue->part_count; part++)
        faults |= faults_of_line(clue_part(clue, part));
    faults |= output->depth ? FAILS_AS_MEMBER : 0;
    faults |= count % 2 ? FAILS_ON_ODD_CELLS : 0;
    faults |= count > output->puzzle->value_count ? FAILS_ON_MANY_CELLS : 0;
    faults |= clue->value > count || clue->listed_count > count ? FAILS_ON_EXCESS : 0;
    return faults;
}

void iss_write_clue(IssOutput *output, const Clue *clue) {
    if (clue_is_given(clue) || clue_is_candidates(clue)) {
        write_given(output, clue);
        return;
    }
    const size_t start = output->text->length;
    for (const IssType *type = iss_type(0); type;
         type = iss_type((size_t)(type - iss_type(0)) + 1)) {
        if (!type->word || strcmp(type->word, clue->kind->word) != 0 || !writers[type->form] ||
            iss_unmet_need(type, output->puzzle) ||
            (type->fails && type->fails & faults_of(output, clue)) ||
            (output->depth && type->needs & NEEDS_TOP_LEVEL))
            continue;
        if (writers[type->form](output, type, clue))
            return;
        if (output->text->length > start)
            output_undo(output, start);
    }
    iss_write_lowered_clue(output, clue);
}
