#include "formats/iss/output.h"

#include "formats/iss/layout.h"
#include "formats/iss/packing.h"
#include "puzzle/variables.h"

#include <inttypes.h>
#include <stdlib.h>

/* The cells in no region must not look like one more. */
static bool has_regions(const Puzzle *puzzle, int chaos_size) {
    const Canvas *canvas = &puzzle->canvas;
    const Box box = iss_box(canvas, puzzle->region_size);
    const int longer = iss_longer_side(canvas);
    const int rest = canvas->cell_count - puzzle->region_count * puzzle->region_size;
    if (puzzle->is_raw || !puzzle->region_count ||
        (chaos_size && chaos_size != puzzle->region_size))
        return !puzzle->region_count;
    return (box.height && box.height == puzzle->box_height) ||
           (puzzle->region_size >= longer && (rest < longer || rest > puzzle->value_count));
}

static bool has_doppelganger(const IssOutput *output) {
    const Puzzle *puzzle = output->puzzle;
    const int side = puzzle->canvas.rows;
    bool is_alike =
        rules_meet(puzzle->rules, iss_rules(iss_type(ISS_DOPPELGANGER))) &&
        (!output->chaos_size || output->chaos_size == side) &&
        (!puzzle->region_count || puzzle->region_size == side) &&
        (!puzzle->box_height || puzzle->box_height == iss_box(&puzzle->canvas, side).height);
    for (int i = 0; is_alike && i < GROUP_OF_ZERO; i++) {
        const VariableGroup theirs = iss_doppelganger_group(&puzzle->canvas, i);
        const VariableGroup *ours = variables_named(puzzle, theirs.name, (int)strlen(theirs.name));
        is_alike = !ours || (ours->count == theirs.count && ours->columns == theirs.columns &&
                             (i != GROUP_OF_BOXES || puzzle->box_height));
    }
    return is_alike;
}

void output_begin(IssOutput *output, const Puzzle *puzzle, Text *text) {
    const ClueKind *chaos = iss_kind(iss_type(ISS_CHAOS_CONSTRUCTION));
    output->puzzle = puzzle;
    output->text = text;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind == chaos)
            output->chaos_size = puzzle->clues[i].value;
    output->has_regions = has_regions(puzzle, output->chaos_size);
    output->has_doppelganger = has_doppelganger(output);
}

bool output_implies(const IssOutput *output, const VariableGroup *group) {
    for (int i = 0; output->has_doppelganger && i < GROUP_OF_ZERO; i++)
        if (strcmp(group->name, iss_doppelganger_group(&output->puzzle->canvas, i).name) == 0)
            return true;
    return output->chaos_size && strcmp(group->name, ISS_REGION_GROUP) == 0;
}

void output_group(IssOutput *output, const VariableGroup *group) {
    text_printf(output->text, "%s%s", output_implies(output, group) ? "" : "V", group->name);
}

void output_refuse(IssOutput *output, Name obstacle) {
    if (!output->obstacle.text[0])
        output->obstacle = obstacle;
}

void output_type(IssOutput *output, const IssType *type) {
    text_printf(output->text, ".%s", iss_is(type, ISS_GIVEN) ? "" : type->name);
    if (type->argument)
        text_printf(output->text, "~%s", type->argument);
}

void output_number(IssOutput *output, int number) {
    text_printf(output->text, "~%d", number);
}

void output_cell(IssOutput *output, int cell) {
    static const char coordinates[] = "123456789abcdefg";
    const VariableGroup *group = variables_group_of(output->puzzle, cell);
    const int columns = output->puzzle->canvas.columns;
    if (!group) {
        text_printf(output->text, "~R%cC%c", coordinates[cell / columns],
                    coordinates[cell % columns]);
        return;
    }
    text_add_char(output->text, '~');
    output_group(output, group);
    if (group->count > 1)
        text_printf(output->text, "%d", cell - group->first + 1);
}

void output_cells(IssOutput *output, Span cells) {
    for (int i = 0; i < cells.count; i++)
        output_cell(output, cells.cells[i]);
}

void output_values(IssOutput *output, const Value *values, int count) {
    for (int i = 0; i < count; i++)
        text_printf(output->text, "%c%d", i ? '_' : '~', puzzle_number(output->puzzle, values[i]));
}

void output_table(IssOutput *output, Relation relation) {
    const int count = output->puzzle->value_count;
    int sextets[ISS_MAX_CELLS / 6 + 1] = {0};
    int length = 0;
    for (int a = 1; a <= count; a++) {
        FOR_EACH_VALUE (b, relation.supports[0][a - 1]) {
            const int bit = (a - 1) * count + b - 1;
            sextets[bit / 6] |= 1 << bit % 6;
            length = bit / 6 + 1;
        }
    }
    text_add_char(output->text, '~');
    for (int i = 0; i < length; i++)
        text_add_char(output->text, iss_sextet_character(sextets[i]));
}

void output_given(IssOutput *output, int cell, Candidates allowed) {
    output_cell(output, cell);
    FOR_EACH_VALUE (value, allowed)
        text_printf(output->text, "_%d", puzzle_number(output->puzzle, value));
}

void output_distinct(IssOutput *output, Span cells) {
    output_type(output, iss_type(ISS_ALL_DIFFERENT));
    output_cells(output, cells);
}

/* A cell whose weight is more than ISS allows is listed several times. */
void output_sum(IssOutput *output, Span cells, const int *weights, int64_t target) {
    enum { MOST = 100 };
    output_type(output, iss_type(ISS_SUM));
    text_printf(output->text, "~%" PRId64 "%s", target, weights ? "_=" : "");
    for (int i = 0; weights && i < cells.count; i++) {
        int left = abs(weights[i]);
        for (; left > MOST; left -= MOST)
            text_printf(output->text, "_%d", weights[i] < 0 ? -MOST : MOST);
        text_printf(output->text, "_%d", weights[i] < 0 ? -left : left);
    }
    for (int i = 0; i < cells.count; i++)
        for (int copies = weights ? (abs(weights[i]) - 1) / MOST : 0; copies >= 0; copies--)
            output_cell(output, cells.cells[i]);
}

void output_undo(IssOutput *output, size_t length) {
    output->joinable = NULL;
    if (output->text->data) {
        output->text->length = length;
        output->text->data[length] = '\0';
    }
}

void output_wrap(IssOutput *output, size_t length) {
    const char *written = text_view(output->text) + length;
    output->joinable = NULL;
    if (*written && !strchr(written + 1, '.'))
        return;
    Text items = {0};
    text_add(&items, written);
    output_undo(output, length);
    output_type(output, iss_type(ISS_AND));
    text_add(output->text, text_view(&items));
    output_type(output, iss_type(ISS_END));
    output->text->failed = output->text->failed || items.failed;
    text_free(&items);
}

bool output_are_neighbours(const Puzzle *puzzle, int a, int b) {
    const int first = a < b ? a : b;
    const int second = a + b - first;
    return variable_offset(puzzle, first, 0, 1) == second ||
           variable_offset(puzzle, first, 1, 0) == second;
}
