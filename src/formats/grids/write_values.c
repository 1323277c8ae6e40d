/* The formats that show one value for each cell: `line` and `grid`. */
#include "formats/writers.h"

#include "formats/grids/headers.h"
#include "puzzle/regions.h"

#include <stdio.h>
#include <string.h>

void first_givens(const Puzzle *puzzle, Value *grid) {
    memset(grid, 0, (size_t)puzzle->cell_count);
    for (int i = puzzle->clue_count - 1; i >= 0; i--)
        if (clue_is_given(&puzzle->clues[i]))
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
    if (puzzle->box_height != default_box(puzzle->value_count, puzzle->value_count).height)
        snprintf(name.text, sizeof name.text, "boxes of %dx%d", puzzle->box_height,
                 puzzle->box_width);
    return name;
}

static Name obstacle_to_givens(const Puzzle *puzzle) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (!clue_is_given(&puzzle->clues[i]))
            return name_clue(puzzle, &puzzle->clues[i]);
    Value grid[MAX_CELLS];
    return puzzle_givens(puzzle, grid) ? obstacle_in_rules(puzzle)
                                       : (Name){"two givens in one cell"};
}

static bool needs_two_digits(const Puzzle *puzzle) {
    return puzzle->value_count > 9 && !puzzle->symbols[0];
}

static char character_of(const Puzzle *puzzle, int value) {
    if (!value)
        return '.';
    return (char)(puzzle->symbols[0] ? puzzle->symbols[value - 1] : '0' + value);
}

static void write_line(Text *text, const Puzzle *puzzle, const Value *grid) {
    if (needs_two_digits(puzzle)) {
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            text_printf(text, "%s%s", cell ? " " : "",
                        grid[cell] ? name_value(puzzle, grid[cell]).text : ".");
    } else {
        char characters[MAX_CELLS];
        for (int cell = 0; cell < puzzle->cell_count; cell++)
            characters[cell] = character_of(puzzle, grid[cell]);
        text_add_bytes(text, characters, (size_t)puzzle->cell_count);
    }
    text_add_char(text, '\n');
}

static void write_border(Text *text, const Puzzle *puzzle, int cell_width) {
    for (int box = 0; box < puzzle->box_height; box++) {
        text_add_char(text, '+');
        text_repeat(text, "-", puzzle->box_width * (cell_width + 1) + 1);
    }
    text_add(text, "+\n");
}

static void write_grid(Text *text, const Puzzle *puzzle, const Value *grid) {
    const int width = needs_two_digits(puzzle) ? 2 : 1;
    const bool framed = puzzle->box_height && !strpbrk(puzzle->symbols, "+-");
    for (int row = 0; row < puzzle->value_count; row++) {
        if (framed && row % puzzle->box_height == 0)
            write_border(text, puzzle, width);
        for (int column = 0; column < puzzle->value_count; column++) {
            const int value = *grid++;
            text_add(text, column ? " " : "");
            text_add(text, framed && column % puzzle->box_width == 0 ? "| " : "");
            text_printf(text, "%*s", width, value ? name_value(puzzle, value).text : ".");
        }
        text_add(text, framed ? " |\n" : "\n");
    }
    if (framed)
        write_border(text, puzzle, width);
}

static void write_sdk(Text *text, const Puzzle *puzzle) {
    Value grid[MAX_CELLS];
    first_givens(puzzle, grid);
    headers_write(text, puzzle);
    write_grid(text, puzzle, grid);
}

const Writer writer_line = {"line", "text", obstacle_to_givens, write_line, NULL};
const Writer writer_grid = {"grid", "text", obstacle_to_givens, write_grid, write_sdk};
