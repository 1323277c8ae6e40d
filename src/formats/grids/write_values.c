/* The formats that show one value for each cell: `line` and `grid`. */
#include "formats/writers.h"

#include "formats/grids/headers.h"
#include "puzzle/regions.h"

#include <stdio.h>
#include <string.h>

bool clue_is_shown_in_grid(const Puzzle *puzzle, const Clue *clue) {
    return clue_is_given(clue) && clue->cells[0] < puzzle->canvas.cell_count && !clue->name;
}

void first_givens(const Puzzle *puzzle, Value *grid) {
    memset(grid, 0, (size_t)puzzle->cell_count);
    for (int i = puzzle->clue_count - 1; i >= 0; i--)
        if (clue_is_shown_in_grid(puzzle, &puzzle->clues[i]))
            grid[puzzle->clues[i].cells[0]] = (Value)puzzle->clues[i].value;
}

Name obstacle_among(RuleSet rules) {
    Name name = {""};
    for (Rule rule = 0; rule < rule_count && !name.text[0]; rule++)
        if (rules_has(rules, rule))
            snprintf(name.text, sizeof name.text, "%s", rule_at(rule)->phrase);
    return name;
}

Name obstacle_in_rules(const Puzzle *puzzle) {
    Name name = obstacle_among(puzzle->rules);
    if (!puzzle->box_height)
        return puzzle->region_count ? (Name){"jigsaw regions"} : (Name){"a grid without boxes"};
    if (!regions_are_default(puzzle))
        snprintf(name.text, sizeof name.text, "boxes of %dx%d", puzzle->box_height,
                 puzzle->box_width);
    return name;
}

static Name obstacle_to_givens(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!clue_is_shown_in_grid(puzzle, &puzzle->clues[i]))
            return name_clue(puzzle, &puzzle->clues[i]);
    Value grid[MAX_CELLS];
    return puzzle_givens(puzzle, grid) ? obstacle_in_rules(puzzle)
                                       : (Name){"two givens in one cell"};
}

static bool needs_two_digits(const Puzzle *puzzle) {
    return puzzle_highest(puzzle) > 9 && !puzzle->symbols[0];
}

static char character_of(const Puzzle *puzzle, int value) {
    if (!value)
        return '.';
    return (char)(puzzle->symbols[0] ? puzzle->symbols[value - 1]
                                     : '0' + puzzle_number(puzzle, value));
}

static void write_line(Text *text, const Puzzle *puzzle, const Value *grid) {
    const Canvas *canvas = &puzzle->canvas;
    if (needs_two_digits(puzzle) || canvas->grid_count > 1 || canvas->cell_of_place) {
        for (int place = 0; place < canvas->rows * canvas->columns; place++) {
            const int cell = canvas_cell(canvas, place / canvas->columns, place % canvas->columns);
            text_printf(text, "%s%s", place ? " " : "",
                        cell != NO_CELL && grid[cell] ? name_value(puzzle, grid[cell]).text : ".");
        }
    } else {
        /* With a table there is no branch on whether a cell is blank. */
        char of_value[MAX_VALUES + 1];
        for (int value = 0; value <= puzzle->value_count; value++)
            of_value[value] = character_of(puzzle, value);
        char characters[MAX_CELLS];
        for (int cell = 0; cell < canvas->cell_count; cell++)
            characters[cell] = of_value[grid[cell]];
        text_add_bytes(text, characters, (size_t)canvas->cell_count);
    }
    text_add_char(text, '\n');
}

static bool is_cell(const Puzzle *puzzle, int row, int column) {
    return canvas_cell(&puzzle->canvas, row, column) != NO_CELL;
}

static bool has_border_above(const Puzzle *puzzle, int row, int column) {
    return is_cell(puzzle, row, column) || is_cell(puzzle, row - 1, column);
}

static void end_line(Text *text) {
    while (!text->failed && text->length && text->data[text->length - 1] == ' ')
        text->length--;
    text_add_char(text, '\n');
}

static void write_border(Text *text, const Puzzle *puzzle, int row, int cell_width) {
    for (int column = 0; column <= puzzle->canvas.columns; column += puzzle->box_width) {
        const bool drawn = has_border_above(puzzle, row, column);
        text_add_char(text, drawn || has_border_above(puzzle, row, column - 1) ? '+' : ' ');
        text_repeat(text, drawn ? "-" : " ", puzzle->box_width * (cell_width + 1) + 1);
    }
    end_line(text);
}

/* Borders are drawn where the boxes of all grids line up. */
static bool is_framed(const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    bool framed = puzzle->box_height && !strpbrk(puzzle->symbols, "+-");
    for (int grid = 0; framed && grid < canvas->grid_count; grid++)
        framed = canvas->corners[grid].row % puzzle->box_height == 0 &&
                 canvas->corners[grid].column % puzzle->box_width == 0;
    return framed;
}

static void write_grid(Text *text, const Puzzle *puzzle, const Value *grid) {
    const Canvas *canvas = &puzzle->canvas;
    const int width = needs_two_digits(puzzle) ? 2 : 1;
    const bool framed = is_framed(puzzle);
    for (int row = 0; row < canvas->rows; row++) {
        if (framed && row % puzzle->box_height == 0)
            write_border(text, puzzle, row, width);
        for (int column = 0; column <= canvas->columns; column++) {
            const int cell = canvas_cell(canvas, row, column);
            if (framed && column % puzzle->box_width == 0)
                text_add(text, cell != NO_CELL || is_cell(puzzle, row, column - 1) ? "| " : "  ");
            text_printf(text, "%*s ", width,
                        cell == NO_CELL ? ""
                        : grid[cell]    ? name_value(puzzle, grid[cell]).text
                                        : ".");
        }
        end_line(text);
    }
    if (framed)
        write_border(text, puzzle, canvas->rows, width);
}

static void write_sdk(Text *text, const Puzzle *puzzle) {
    Value grid[MAX_CELLS];
    first_givens(puzzle, grid);
    headers_write(text, puzzle);
    write_grid(text, puzzle, grid);
}

const Writer writer_line = {"line", "text", obstacle_to_givens, write_line, NULL};
const Writer writer_grid = {"grid", "text", obstacle_to_givens, write_grid, write_sdk};
