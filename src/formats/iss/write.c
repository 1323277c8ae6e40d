#include "formats/iss/write.h"

#include "base/memory.h"
#include "formats/common/source.h"
#include "formats/iss/iss.h"
#include "formats/iss/items.h"
#include "formats/iss/layout.h"
#include "formats/iss/packing.h"
#include "formats/iss/write_clues.h"
#include "formats/iss/write_lowered.h"
#include "formats/mending/difference.h"
#include "formats/writers.h"
#include "puzzle/variables.h"

#include <stdlib.h>

#define SITE "https://sigh.github.io/Interactive-Sudoku-Solver/?q="

static Name geometry_obstacle(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    if (canvas->grid_count > 1 || canvas->rows * canvas->columns != canvas->cell_count ||
        canvas->rows > ISS_MAX_SIDE || canvas->columns > ISS_MAX_SIDE ||
        puzzle->value_count > ISS_MAX_SIDE || puzzle->lowest > 1)
        return name_geometry(puzzle);
    if (puzzle->has_uneven_regions)
        return (Name){"regions of several sizes"};
    if (puzzle->cell_count > ISS_MAX_VARIABLES)
        return name_printf("more than %d cells and variables", ISS_MAX_VARIABLES);
    for (int i = 0; i < puzzle->group_count; i++)
        if (puzzle->groups[i].columns > ISS_MAX_SIDE)
            return name_printf("variables in rows of more than %d", ISS_MAX_SIDE);
    return (Name){""};
}

static void write_shape(IssOutput *output) {
    const Puzzle *puzzle = output->puzzle;
    const Canvas *canvas = &puzzle->canvas;
    const bool is_usual = puzzle->lowest == 1 && puzzle->value_count == iss_longer_side(canvas);
    if (is_usual && canvas->rows == 9 && canvas->columns == 9 && !puzzle->is_raw)
        return;
    output_type(output, iss_type(ISS_SHAPE));
    text_printf(output->text, "~%dx%d", canvas->rows, canvas->columns);
    if (!is_usual)
        text_printf(output->text, "~%s%d", puzzle->lowest ? "" : "0-", puzzle_highest(puzzle));
    if (puzzle->is_raw)
        text_add(output->text, is_usual ? "~~Raw" : "~Raw");
}

static void write_variables(IssOutput *output, const VariableGroup *group) {
    const bool has_size = group->count > 1 || group->columns;
    output_type(output, iss_type(ISS_VAR));
    text_printf(output->text, "~%s%s", group->name, has_size || group->label ? "~" : "");
    iss_escape(output->text, group->label ? group->label : "");
    if (group->columns)
        text_printf(output->text, "~%dx%d", group->count / group->columns, group->columns);
    else if (has_size)
        output_number(output, group->count);
}

/* The first cell of each region stands for it. */
static void write_pieces(IssOutput *output, bool as_jigsaw) {
    static const char labels[] = "0123456789abcdefg";
    const Puzzle *puzzle = output->puzzle;
    const int cell_count = puzzle->canvas.cell_count;
    char map[ISS_MAX_CELLS + 1] = "";
    for (int first = 0, count = 0; first < cell_count; first++) {
        Cell cells[ISS_MAX_CELLS];
        Span piece = {cells, 0};
        if (map[first])
            continue;
        for (int cell = first; cell < cell_count; cell++) {
            if (puzzle->regions[cell] == puzzle->regions[first]) {
                map[cell] = labels[as_jigsaw ? count : 0];
                cells[piece.count++] = (Cell)cell;
            }
        }
        count++;
        if (!as_jigsaw && puzzle->regions[first] != NO_REGION)
            output_distinct(output, piece);
    }
    if (as_jigsaw) {
        output_type(output, iss_type(ISS_JIGSAW));
        text_printf(output->text, "~%s", map);
    }
}

static bool has_boxes(const IssOutput *output) {
    const Puzzle *puzzle = output->puzzle;
    return puzzle->box_height && output->has_regions &&
           iss_box(&puzzle->canvas, puzzle->region_size).height == puzzle->box_height;
}

/* What RegionSize states, or 0. */
static int stated_size(const IssOutput *output) {
    const int size = output->chaos_size    ? output->chaos_size
                     : output->has_regions ? output->puzzle->region_size
                                           : 0;
    return size == iss_longer_side(&output->puzzle->canvas) ? 0 : size;
}

void iss_write_regions(IssOutput *output) {
    const Puzzle *puzzle = output->puzzle;
    if (stated_size(output)) {
        output_type(output, iss_type(ISS_REGION_SIZE));
        output_number(output, stated_size(output));
    }
    if (has_boxes(output))
        return;
    if (!puzzle->is_raw)
        output_type(output, iss_type(ISS_NO_BOXES));
    if (puzzle->region_count)
        write_pieces(output, output->has_regions);
}

/* Whether it is what the reader adds to a dot under AntiConsecutive. */
static bool is_kept_apart(const Puzzle *puzzle, const Clue *clue) {
    return clue->kind == iss_kind(iss_type(ISS_PAIR)) && clue->cell_count == 2 &&
           clue->part_count == 1 && strcmp(clue->definition->text, ISS_NOT_CONSECUTIVE) == 0 &&
           clue->cells[0] < puzzle->canvas.cell_count &&
           output_are_neighbours(puzzle, clue->cells[0], clue->cells[1]);
}

/* Whether no dot lets its cells be consecutive. */
static bool spares_no_pair(const Puzzle *puzzle, const RuleKind *rule) {
    bool is_bound[2 * ISS_MAX_CELLS] = {false};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < puzzle->clue_count; i++) {
            const Clue *clue = &puzzle->clues[i];
            if (!(pass ? clue_exempts_from(clue, rule) : is_kept_apart(puzzle, clue)) ||
                clue->cells[0] >= puzzle->canvas.cell_count ||
                !output_are_neighbours(puzzle, clue->cells[0], clue->cells[1]))
                continue;
            const int gap = abs(clue->cells[0] - clue->cells[1]);
            const int edge = clue->cells[0] + clue->cells[1] - gap + (gap > 1);
            if (pass && !is_bound[edge])
                return false;
            is_bound[edge] = true;
        }
    }
    return true;
}

static bool has_all_dots(const Puzzle *puzzle, const RuleKind *rule) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue_exempts_from(&puzzle->clues[i], rule) && !iss_has_dot(puzzle, &puzzle->clues[i]))
            return false;
    return true;
}

/* Whether the type means in this puzzle just what its rules do. */
static bool means_the_same(const IssOutput *output, const IssType *type) {
    const Puzzle *puzzle = output->puzzle;
    const RuleSet rules = iss_rules(type);
    if (!rules_any(rules) || !rules_contain(puzzle->rules, rules) || iss_unmet_need(type, puzzle))
        return false;
    const RuleKind *rule = rule_at(rules_next(rules, 0));
    if (iss_is(type, ISS_ANTI_CONSECUTIVE))
        return spares_no_pair(puzzle, rule);
    if (rule->allows_ties)
        return puzzle->value_count == puzzle->canvas.columns;
    if (iss_is(type, ISS_WINDOKU))
        return iss_has_usual_windows(puzzle, stated_size(output));
    if (iss_is(type, ISS_DISJOINT_SETS))
        return has_boxes(output);
    if (iss_is(type, ISS_DOPPELGANGER))
        return output->has_doppelganger;
    if (iss_is(type, ISS_REGION_SAME_VALUES))
        return output->has_regions;
    return !rule->is_negative || has_all_dots(puzzle, rule);
}

void iss_write_rules(IssOutput *output, RuleSet rules) {
    for (size_t i = 0; iss_type(i); i++) {
        const IssType *type = iss_type(i);
        if (rules_meet(rules, iss_rules(type)) && means_the_same(output, type)) {
            output_type(output, type);
            rules = rules_minus(rules, iss_rules(type));
        }
    }
    FOR_EACH_RULE (rule, rules)
        iss_write_lowered_rule(output, rule_at(rule));
}

static void write_items(IssOutput *output) {
    const Puzzle *puzzle = output->puzzle;
    write_shape(output);
    for (int i = 0; i < puzzle->group_count; i++)
        if (!output_implies(output, &puzzle->groups[i]))
            write_variables(output, &puzzle->groups[i]);
    iss_write_regions(output);
    iss_write_rules(output, puzzle->rules);
    const bool is_anti_consecutive = means_the_same(output, iss_type(ISS_ANTI_CONSECUTIVE));
    for (int i = 0; i < puzzle->clue_count && output->text->length <= MAX_RECORD_BYTES; i++)
        if (!is_anti_consecutive || !is_kept_apart(puzzle, &puzzle->clues[i]))
            iss_write_clue(output, &puzzle->clues[i]);
    if (output->text->length > MAX_RECORD_BYTES)
        output_refuse(output, name_printf("more than %d MiB", MAX_RECORD_MIB));
    /* Lines with one constraint each would read as one puzzle. A last dot counts as a second. */
    const char *items = text_view(output->text);
    int depth = 0;
    if (strncmp(items, ".~", 2) != 0 && iss_count_constraints(token_of(items), &depth) < 2)
        text_add(output->text, *items ? "." : ".Shape~9x9.");
}

bool iss_drops_names(const Clue *clues, int count) {
    for (int i = 0; i < count; i++) {
        const ClueKind *kind = clues[i].kind;
        const bool has_place = kind == iss_kind(iss_type(ISS_PAIR)) ||
                               kind == iss_kind(iss_type(ISS_PAIR_X)) ||
                               kind == iss_kind(iss_type(ISS_NFA));
        if ((clues[i].name && !has_place) ||
            iss_drops_names(clues[i].members, clues[i].member_count))
            return true;
    }
    return false;
}

bool iss_renumbers(const Puzzle *puzzle, const Clue *clues, int count) {
    for (const Clue *clue = clues; clue < clues + count; clue++) {
        const bool reads_numbers =
            clue_is_in_cell(clue) || (clue->kind->reading != READS_IDENTITY &&
                                      !(clue->kind->is_distinct && clue->value == NO_VALUE));
        for (int i = 0; reads_numbers && !clue->member_count && i < clue->cell_count; i++)
            if (cell_of_region_variable(puzzle, clue->cells[i]) != NO_CELL)
                return true;
        if (iss_renumbers(puzzle, clue->members, clue->member_count))
            return true;
    }
    return false;
}

void iss_add_to_link(Text *link, const char *items) {
    for (; *items; items++)
        text_add(link, *items == '%' ? "%25" : (const char[]){*items, '\0'});
}

Name iss_write(Text *text, const Puzzle *puzzle, bool as_link) {
    Name obstacle = geometry_obstacle(puzzle);
    IssOutput *output = obstacle.text[0] ? NULL : memory_new(1, sizeof *output);
    Text items = {0};
    if (output) {
        output_begin(output, puzzle, &items);
        write_items(output);
        obstacle = output->obstacle;
        layout_free(&output->layout);
    }
    text_add(text, as_link ? SITE : "");
    (as_link ? iss_add_to_link : text_add)(text, text_view(&items));
    text_add_char(text, '\n');
    text->failed = text->failed || items.failed || !output;
    free(output);
    text_free(&items);
    return obstacle;
}

static Name obstacle_in_writing(const Puzzle *puzzle) {
    Text text = {0};
    const Name name = iss_write(&text, puzzle, false);
    text_free(&text);
    return name;
}

const Writer writer_iss = {"iss", "text", obstacle_in_writing, NULL, NULL};
const Writer writer_iss_link = {"iss-link", "text", obstacle_in_writing, NULL, NULL};
