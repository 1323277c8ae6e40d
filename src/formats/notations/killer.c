/* Killers on one line: JSudoku's "3x3::k:" with a number for each cell, and the short form of 81
 * characters. The reader also answers for maps of letters. */
#include "formats/common/cells.h"
#include "formats/notations/cages.h"
#include "formats/notations/killer_map.h"
#include "formats/readers.h"

#include <stdlib.h>

enum { SHORT_SIZE = 9, SHORT_CELLS = SHORT_SIZE * SHORT_SIZE };

/* In the short form each cell has its cage's sum, or points towards the cell that has. */
static const char sum_digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
static const char pointers[] = "`^'< >,v."; /* as they lie around the cell */

/* The line's first field, which may be in quotes. */
static Token first_field(const Line *line) {
    const char *cursor = line->plain;
    return token_next(&cursor, " \t\"");
}

/* The place after "3x3::k:" or "3x3:d:k:", or NULL. */
static const char *jsudoku_numbers(const char *text) {
    if (!is_digit(text[0]) || text[1] != 'x' || !is_digit(text[2]) || text[3] != ':')
        return NULL;
    const char *kind = strchr(text + 4, ':');
    return kind && kind[1] == 'k' && kind[2] == ':' ? kind + 3 : NULL;
}

/* Each number is 256 times the cage's sum plus its label. A sum of 0 is no cage. */
static bool take_numbers(const Input *input, const char *cursor, int size, Cages *cages,
                         cluecore_error **error) {
    int cell = 0;
    for (Token word; (word = token_next(&cursor, ": \t\"")).length && *word.text != '#'; cell++) {
        const int number = token_number(word);
        if (number < 0 || cell == size * size)
            return input_fail(
                input, word.text, error, "found %s, expected %s", input_quote(input, word).text,
                cell < size * size ? "a cell's number" : "the end after the last cell");
        const int label = number % CAGE_LABELS;
        const int sum = number / CAGE_LABELS;
        cages->labels[cell] = sum ? label : NO_CAGE;
        if (sum && cages->sums[label] && cages->sums[label] != sum)
            return input_fail(input, word.text, error,
                              "%s gives its cage the sum %d, and an earlier cell gives it %d",
                              name_square_cell(size, cell).text, sum, cages->sums[label]);
        if (sum)
            cages->sums[label] = sum;
    }
    return cell == size * size ||
           input_fail(input, cursor, error, "the killer has %d numbers, expected %d", cell,
                      size * size);
}

static Puzzle *read_jsudoku(Input *input, const char *text, cluecore_error **error) {
    const char *numbers = jsudoku_numbers(text);
    const Token flags = token_between(text + 4, numbers - 3);
    const int side = text[0] - '0';
    Cages cages = {0};
    if (text[2] != text[0] || side < 2 || side * side > MAX_VALUES ||
        (flags.length && !token_is(flags, "d"))) {
        input_fail(input, text, error,
                   "the killer starts with %s, expected square boxes as in '3x3::k:' or '3x3:d:k:'",
                   input_quote(input, token_between(text, numbers)).text);
        return NULL;
    }
    if (!take_numbers(input, numbers, side * side, &cages, error))
        return NULL;
    if (flags.length)
        input->record.rules = rules_union(input->record.rules, rules_parse("diagonal"));
    Puzzle *puzzle = cluecore_puzzle_new(side * side, error);
    return puzzle_if(puzzle && cages_add(&cages, puzzle, error), puzzle);
}

static bool is_short_killer(Input *input, const Line *line) {
    if (input_is_from(input, "killer") && first_field(line).length == SHORT_CELLS &&
        !killer_map_detect(input))
        return true;
    if (input->record.symbols[0] || (!strchr(line->plain, '^') && !strchr(line->plain, '<')))
        return false;
    const Token field = first_field(line);
    int pointing = 0;
    int foreign = 0;
    for (int i = 0; i < field.length; i++) {
        pointing += is_one_of(field.text[i], "<>^v`'");
        foreign += !is_one_of(field.text[i], sum_digits) && !is_one_of(field.text[i], pointers);
    }
    return abs(field.length - SHORT_CELLS) <= SHORT_SIZE && pointing >= SHORT_SIZE && foreign <= 2;
}

/* The cell that a cell points to, the cell itself if it has a sum, or -1 if it is off the grid. */
static int follow(Token killer, int cell) {
    const char *pointer = strchr(pointers, killer.text[cell]);
    const int place = pointer ? (int)(pointer - pointers) : 4;
    const Canvas canvas = canvas_of_grid(SHORT_SIZE, SHORT_SIZE);
    return cell_offset(&canvas, cell, place / 3 - 1, place % 3 - 1);
}

static bool check_cells(const Input *input, Token killer, cluecore_error **error) {
    if (killer.length != SHORT_CELLS)
        return input_fail(input, killer.text, error, "the killer has %d cells, expected %d",
                          killer.length, SHORT_CELLS);
    for (int cell = 0; cell < SHORT_CELLS; cell++) {
        const char *mark = killer.text + cell;
        const bool known = is_one_of(*mark, sum_digits) || is_one_of(*mark, pointers);
        if (!known || follow(killer, cell) < 0)
            return input_fail(input, mark, error, "%s is %s, %s",
                              name_square_cell(SHORT_SIZE, cell).text,
                              input_quote(input, (Token){mark, 1}).text,
                              known ? "which points off the grid"
                                    : "expected a sum from 0-9A-Za-j or one of < > ^ v ` ' , .");
    }
    return true;
}

static bool take_pointers(const Input *input, Token killer, Cages *cages, cluecore_error **error) {
    for (int cell = 0; cell < SHORT_CELLS; cell++) {
        int head = cell;
        for (int steps = 0; steps < SHORT_CELLS && follow(killer, head) != head; steps++)
            head = follow(killer, head);
        const char *sum = strchr(sum_digits, killer.text[head]);
        if (!sum)
            return input_fail(input, killer.text + cell, error,
                              "the marks from %s lead in a circle, and not to a sum",
                              name_square_cell(SHORT_SIZE, cell).text);
        cages->labels[cell] = head;
        cages->sums[head] = (int)(sum - sum_digits);
    }
    return true;
}

/* A later field of digits is the solution. Anything else is a note. */
static bool take_rest(Input *input, const char *cursor, Puzzle *puzzle, cluecore_error **error) {
    for (Token field; (field = token_next(&cursor, " \t\"")).length && *field.text != '#';) {
        if (field.length < SHORT_CELLS - SHORT_SIZE)
            continue;
        if ((int)strspn(field.text, "123456789") == field.length)
            return cells_to_solution(input, puzzle, cells_unpack(field, input->cells), error);
        return input_fail(input, field.text, error,
                          "found %s after the killer, expected only its solution",
                          input_quote(input, field).text);
    }
    return true;
}

static Puzzle *read_short(Input *input, Token killer, cluecore_error **error) {
    Cages cages = {0};
    if (!check_cells(input, killer, error) || !take_pointers(input, killer, &cages, error))
        return NULL;
    Puzzle *puzzle = cluecore_puzzle_new(SHORT_SIZE, error);
    return puzzle_if(puzzle && cages_add(&cages, puzzle, error) &&
                         take_rest(input, token_end(killer), puzzle, error),
                     puzzle);
}

static bool is_one_line(Input *input, const Line *line) {
    return jsudoku_numbers(line_start(line)) || is_short_killer(input, line);
}

static bool detect(Input *input) {
    return is_one_line(input, input_line(input, 0)) || killer_map_detect(input);
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    if (!is_one_line(input, line))
        return killer_map_read(input, error);
    Puzzle *puzzle = jsudoku_numbers(line_start(line))
                         ? read_jsudoku(input, line_start(line), error)
                         : read_short(input, first_field(line), error);
    lines_drop(&input->lines, 1);
    return puzzle;
}

const Reader reader_killer = {"killer", "text", LAYOUT_LINE, NULL, detect, read};
