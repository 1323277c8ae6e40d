/* The text form: a heading, the grid, then a line for each rule and clue. */
#include "clues/kinds.h"
#include "formats/common/clue_builder.h"
#include "formats/common/token.h"
#include "formats/writers.h"
#include "puzzle/regions.h"

static void write_prose(Text *text, const char *keyword, Token prose) {
    text_printf(text, "%s%s", keyword, prose.length ? " " : "");
    for (int i = 0; i < prose.length; i++) {
        const unsigned char byte = (unsigned char)prose.text[i];
        if (control_length(prose.text + i) == 2)
            text_printf(text, "\\x%02x", (unsigned char)prose.text[++i]);
        else if (byte < ' ' || byte == 0x7f || (byte == ' ' && (i == 0 || i + 1 == prose.length)))
            text_printf(text, "\\x%02x", byte);
        else if (byte == '\\')
            text_add(text, "\\\\");
        else
            text_add_char(text, prose.text[i]);
    }
    text_add_char(text, '\n');
}

static void write_heading(Text *text, const Puzzle *puzzle) {
    text_add(text, puzzle->headers ? puzzle->headers : "");
    text_printf(text, "size %d\n", puzzle->value_count);
    if (puzzle->symbols[0])
        text_printf(text, "symbols %s\n", puzzle->symbols);
    if (puzzle->box_height &&
        puzzle->box_height != default_box(puzzle->value_count, puzzle->value_count).height)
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
    if (!rules_any(puzzle->rules) && puzzle->region_count)
        return;
    text_add(text, puzzle->region_count ? "rules" : "rules latin");
    FOR_EACH_RULE (rule, puzzle->rules)
        text_printf(text, " %s", rule_at(rule)->word);
    text_add_char(text, '\n');
}

static void write_regions(Text *text, const Puzzle *puzzle) {
    const int width = puzzle->value_count > 9 ? 2 : 1;
    text_add(text, "regions\n");
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->regions[cell] == NO_REGION)
            text_printf(text, "%*s", width, ".");
        else
            text_printf(text, "%*d", width, puzzle->regions[cell] + 1);
        text_add_char(text, (cell + 1) % puzzle->value_count ? ' ' : '\n');
    }
}

static bool is_in(Span span, Cell cell) {
    for (int i = 0; i < span.count; i++)
        if (span.cells[i] == cell)
            return true;
    return false;
}

static void write_cells(Text *text, const Puzzle *puzzle, Span span) {
    for (int i = 0; i < span.count; i++)
        text_printf(text, " %s", name_cell(puzzle, span.cells[i]).text);
}

static void write_parts(Text *text, const Puzzle *puzzle, const Clue *clue) {
    const bool arrow = clue->kind->shape == SHAPE_ARROW;
    for (int part = 0; part < clue->part_count; part++) {
        const Span span = clue_part(clue, part);
        const bool adrift = arrow && !is_in(clue_part(clue, 0), span.cells[0]);
        text_printf(text, adrift ? "%s (%s)" : "%s %s", part ? " /" : "",
                    name_cell(puzzle, span.cells[0]).text);
        write_cells(text, puzzle, (Span){span.cells + 1, span.count - 1});
    }
    if (arrow && clue->part_count == 1)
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
        const bool new_tuple = clue->kind == &clue_table && i && i % clue->cell_count == 0;
        text_printf(text, "%s %s", new_tuple ? "," : "", name_value(puzzle, clue->listed[i]).text);
    }
}

void write_clue(Text *text, const Puzzle *puzzle, const Clue *clue) {
    text_add(text, clue->kind->word);
    if (clue_is_given(clue))
        text_printf(text, " %s", name_value(puzzle, clue->value).text);
    else if (clue->kind == &clue_xv)
        text_add(text, clue->value == 10 ? " X" : " V");
    else if (clue->value != NO_VALUE)
        text_printf(text, " %d", clue->value);
    if (clue->kind->shape == SHAPE_OUTSIDE || clue->kind->shape == SHAPE_DIAGONAL)
        write_ray(text, puzzle, clue);
    else if (clue->part_count)
        write_parts(text, puzzle, clue);
    else
        write_cells(text, puzzle, clue_cells(clue));
    if ((clue->kind->list >= LIST_VALUES) || clue_is_candidates(clue))
        write_numbers(text, puzzle, clue);
}

static void write_text(Text *text, const Puzzle *puzzle) {
    Value grid[MAX_CELLS];
    first_givens(puzzle, grid);
    write_heading(text, puzzle);
    writer_grid.write_values(text, puzzle, grid);
    write_rules(text, puzzle);
    if (puzzle->region_count && !puzzle->box_height)
        write_regions(text, puzzle);
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (clue_is_given(clue) && grid[clue->cells[0]]) {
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
