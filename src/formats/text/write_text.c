/* The text form: a heading, the grid, then a line for each rule and clue. */
#include "formats/common/alphabet.h"
#include "formats/common/clue_builder.h"
#include "formats/common/token.h"
#include "formats/text/quoted.h"
#include "formats/writers.h"
#include "puzzle/geometry.h"
#include "puzzle/regions.h"
#include "puzzle/variables.h"

static void write_prose(Text *text, const char *keyword, Token prose) {
    text_printf(text, "%s%s", keyword, prose.length ? " " : "");
    text_add_escaped(text, prose, false);
    text_add_char(text, '\n');
}

static void write_geometry(Text *text, const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    if (canvas->grid_rows == canvas->grid_columns && canvas->grid_rows >= MIN_VALUES)
        text_printf(text, "size %d", canvas->grid_rows);
    else
        text_printf(text, "size %dx%d", canvas->grid_rows, canvas->grid_columns);
    text_add(text, puzzle->is_raw ? " raw\n" : "\n");
    if (!geometry_has_usual_values(puzzle) || !alphabet_check_numbers(puzzle, NULL))
        text_printf(text, "values %d-%d\n", puzzle->lowest, puzzle_highest(puzzle));
    if (canvas->grid_count == 1 && !canvas->cell_of_place)
        return;
    text_add(text, "grids");
    for (int grid = 0; grid < canvas->grid_count; grid++)
        text_printf(text, " %s", name_cell(puzzle, canvas_grid_cell(canvas, grid, 0, 0)).text);
    text_add_char(text, '\n');
}

static void write_heading(Text *text, const Puzzle *puzzle) {
    text_add(text, puzzle->headers ? puzzle->headers : "");
    write_geometry(text, puzzle);
    if (puzzle->symbols[0])
        text_printf(text, "symbols %s\n", puzzle->symbols);
    if (puzzle->box_height && (puzzle->is_raw || !regions_are_default(puzzle)))
        text_printf(text, "box %dx%d\n", puzzle->box_height, puzzle->box_width);
    if (puzzle->title)
        write_prose(text, "title", token_of(puzzle->title));
    if (puzzle->author)
        write_prose(text, "author", token_of(puzzle->author));
    for (const char *next = puzzle->ruleset; next;) {
        write_prose(text, "ruleset", (Token){next, (int)strcspn(next, "\n")});
        next = strchr(next, '\n') ? strchr(next, '\n') + 1 : NULL;
    }
}

static void write_rules(Text *text, const Puzzle *puzzle) {
    const bool is_latin = !puzzle->region_count && !puzzle->is_raw;
    if (!rules_any(puzzle->rules) && !is_latin)
        return;
    text_add(text, is_latin ? "rules latin" : "rules");
    FOR_EACH_RULE (rule, puzzle->rules)
        text_printf(text, " %s", rule_at(rule)->word);
    text_add_char(text, '\n');
}

static void write_regions(Text *text, const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    const int width = puzzle->value_count > 9 || puzzle->region_count > 9 ? 2 : 1;
    text_add(text, "regions\n");
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const int cell = canvas_cell(canvas, row, column);
            if (cell == NO_CELL || puzzle->regions[cell] == NO_REGION)
                text_printf(text, "%*s", width, ".");
            else
                text_printf(text, "%*d", width, puzzle->regions[cell] + 1);
            text_add_char(text, column + 1 < canvas->columns ? ' ' : '\n');
        }
    }
}

static void write_variables(Text *text, const VariableGroup *group) {
    text_printf(text, "variables %s", group->name);
    if (group->columns)
        text_printf(text, " %dx%d", group->count / group->columns, group->columns);
    else if (group->count > 1)
        text_printf(text, " %d", group->count);
    if (group->label)
        quoted_write(text, group->label);
    text_add_char(text, '\n');
}

static void write_cells(Text *text, const Puzzle *puzzle, Span span) {
    const VariableGroup *group = variables_spanned(puzzle, span);
    if (group)
        text_printf(text, " $%s", group->name);
    for (int i = 0; !group && i < span.count; i++)
        text_printf(text, " %s", name_cell(puzzle, span.cells[i]).text);
}

static void write_parts(Text *text, const Puzzle *puzzle, const Clue *clue) {
    const bool arrow = clue->kind->shape == SHAPE_ARROW;
    for (int part = 0; part < clue->part_count; part++) {
        const Span span = clue_part(clue, part);
        const bool adrift = arrow && !span_has(clue_part(clue, 0), span.cells[0]);
        text_printf(text, adrift ? "%s (%s)" : "%s %s", part ? " /" : "",
                    name_cell(puzzle, span.cells[0]).text);
        for (int i = 1; i < span.count; i++)
            text_printf(text, " %s", name_cell(puzzle, span.cells[i]).text);
    }
    if (arrow && clue->part_count == 1 && !clue->kind->reads_regions)
        text_add(text, " /");
}

static void write_ray(Text *text, const Puzzle *puzzle, const Clue *clue) {
    const Cell last = clue->cells[clue->cell_count - 1];
    text_printf(text, " %s %s", name_cell(puzzle, clue->cells[0]).text,
                direction_of(clue->row_step, clue->column_step)->word);
    if (cell_offset(&puzzle->canvas, last, clue->row_step, clue->column_step) >= 0)
        text_printf(text, " %s", name_cell(puzzle, last).text);
}

static void write_numbers(Text *text, const Puzzle *puzzle, const Clue *clue) {
    text_add(text, " :");
    FOR_EACH_VALUE (value, clue->allowed)
        text_printf(text, " %s", name_value(puzzle, value).text);
    for (int i = 0; i < clue->listed_count; i++) {
        const bool new_tuple = clue->kind->list == LIST_TUPLES && i && i % clue->cell_count == 0;
        text_printf(text, "%s %s", new_tuple ? "," : "", name_value(puzzle, clue->listed[i]).text);
    }
}

static void write_members(Text *text, const Puzzle *puzzle, const Clue *clue) {
    for (int i = 0; i < clue->member_count; i++) {
        text_add(text, i ? "; " : " { ");
        write_clue(text, puzzle, &clue->members[i]);
    }
    text_add(text, " }");
}

void write_clue(Text *text, const Puzzle *puzzle, const Clue *clue) {
    text_add(text, clue->kind->word);
    if (clue_is_given(clue))
        text_printf(text, " %s", name_value(puzzle, clue->value).text);
    else if (clue->value != NO_VALUE && (clue->value || !clue->kind->reads_regions))
        text_printf(text, " %s", name_number(clue->kind, clue->value).text);
    if (clue->definition)
        quoted_write(text, clue->definition->text);
    if (clue->member_count)
        write_members(text, puzzle, clue);
    else if (clue->kind->shape == SHAPE_OUTSIDE || clue->kind->shape == SHAPE_DIAGONAL)
        write_ray(text, puzzle, clue);
    else if (clue->part_count)
        write_parts(text, puzzle, clue);
    else if (!clue_covers_grid(puzzle, clue))
        write_cells(text, puzzle, clue_cells(clue));
    if (clue->kind->list != LIST_NONE)
        write_numbers(text, puzzle, clue);
    if (clue->name) {
        text_add(text, " as");
        quoted_write(text, clue->name);
    }
}

static void write_text(Text *text, const Puzzle *puzzle) {
    Value grid[MAX_CELLS];
    first_givens(puzzle, grid);
    write_heading(text, puzzle);
    writer_grid.write_values(text, puzzle, grid);
    write_rules(text, puzzle);
    if (puzzle->region_count && !puzzle->box_height)
        write_regions(text, puzzle);
    for (int i = 0; i < puzzle->group_count; i++)
        write_variables(text, &puzzle->groups[i]);
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue_is_shown_in_grid(puzzle, clue) && grid[clue->cells[0]]) {
            grid[clue->cells[0]] = 0;
            continue;
        }
        write_clue(text, puzzle, clue);
        text_add_char(text, '\n');
    }
    if (puzzle->intended) {
        text_add(text, "solution ");
        writer_line.write_values(text, puzzle, puzzle->intended);
    }
}

const Writer writer_text = {"text", NULL, NULL, NULL, write_text};
