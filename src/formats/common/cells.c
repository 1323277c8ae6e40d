#include "formats/common/cells.h"

#include "base/memory.h"
#include "formats/common/layouts.h"
#include "puzzle/regions.h"
#include "puzzle/stated.h"

#include <limits.h>
#include <stdlib.h>

int size_from_count(int count, int power) {
    for (int side = CLUECORE_MIN_SIZE; side <= MAX_VALUES; side++)
        if ((power == 3 ? side * side * side : side * side) == count)
            return side;
    return 0;
}

int cells_unpack(Token run, Token *cells) {
    const int count = run.length < MAX_CELLS ? run.length : MAX_CELLS;
    for (int i = 0; i < count; i++)
        cells[i] = (Token){run.text + i, 1};
    return run.length;
}

Token cell_from_data(Token cell) {
    static const char *const missing[] = {"NaN", "NA", "null", "None", "nil"};
    if (cell.length > 2 && is_digit(cell.text[0]) && is_one_of(cell.text[cell.length - 2], ".,") &&
        cell.text[cell.length - 1] == '0')
        cell.length -= 2;
    for (size_t i = 0; cell.length > 1 && i < COUNT_OF(missing); i++)
        if (token_is(cell, missing[i]))
            cell.length = 0;
    return cell;
}

Puzzle *puzzle_if(bool succeeded, Puzzle *puzzle) {
    if (succeeded)
        return puzzle;
    cluecore_puzzle_free(puzzle);
    return NULL;
}

/* Lists of a million puzzles pass through here, so all givens share one allocation. */
bool puzzle_set_givens(Puzzle *puzzle, const Value *grid, cluecore_error **error) {
    Cell filled[MAX_CELLS];
    size_t count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        filled[count] = (Cell)cell;
        count += grid[cell] != 0;
    }
    puzzle->clues = memory_reserve(NULL, &puzzle->clue_capacity, count, sizeof(Clue));
    if (!puzzle->clues)
        return error_no_memory(error);
    const ClueKind *kind = given_clue(0, 1).kind;
    for (size_t i = 0; i < count; i++)
        puzzle->clues[i] = (Clue){.kind = kind,
                                  .value = grid[filled[i]],
                                  .cells = cell_alone(filled[i]),
                                  .cell_count = 1};
    puzzle->clue_count = (int)count;
    return true;
}

Puzzle *puzzle_from_values(int side, const Value *grid, cluecore_error **error) {
    Puzzle *puzzle = cluecore_puzzle_new(side, error);
    return puzzle_if(puzzle && puzzle_set_givens(puzzle, grid, error), puzzle);
}

bool puzzle_insert_given(Puzzle *puzzle, int cell, int value, cluecore_error **error) {
    if (!cluecore_puzzle_add_given(puzzle, cell, value, error))
        return false;
    Clue *place = &puzzle->clues[puzzle->clue_count - 1];
    const Clue given = *place;
    for (; place > puzzle->clues && (!clue_is_given(&place[-1]) || place[-1].cells[0] > cell);
         place--)
        place[0] = place[-1];
    *place = given;
    return true;
}

bool puzzle_add_candidates(Puzzle *puzzle, int cell, Candidates allowed, cluecore_error **error) {
    const Clue clue = candidates_clue(cell, allowed);
    return puzzle_add_clue(puzzle, &clue, error);
}

Puzzle *puzzle_from_candidates(int side, const Candidates *allowed, cluecore_error **error) {
    Value grid[MAX_CELLS] = {0};
    for (int cell = 0; cell < side * side; cell++)
        if (candidates_single(allowed[cell]))
            grid[cell] = (Value)candidates_lowest(allowed[cell]);
    Puzzle *puzzle = puzzle_from_values(side, grid, error);
    for (int cell = 0; puzzle && cell < side * side; cell++)
        if (!grid[cell] && allowed[cell] != candidates_up_to(side))
            puzzle = puzzle_if(puzzle_add_candidates(puzzle, cell, allowed[cell], error), puzzle);
    return puzzle;
}

/* The number in a cell of one digit, with a dot as 0, and above 9 for any other cell. It takes no
 * branch on whether the cell is blank, which no processor can predict. */
static unsigned digit_of(Token cell) {
    return cell.length == 1 ? (unsigned)(cell.text[0] - '0') * (cell.text[0] != '.') : UINT_MAX;
}

/* Returns the first cell that is not in the alphabet, or -1. */
static int decode(const Alphabet *alphabet, const Token *cells, int count, Value *grid) {
    /* The digits below this stand for themselves. */
    const int highest_digit = alphabet->value_count < 9 ? alphabet->value_count : 9;
    const unsigned plain =
        alphabet->symbols[0] || alphabet->shift ? 0 : (unsigned)highest_digit + 1;
    for (int cell = 0; cell < count; cell++) {
        const unsigned digit = digit_of(cells[cell]);
        const int value = digit < plain ? (int)digit : alphabet_value(alphabet, cells[cell]);
        if (value < 0)
            return cell;
        grid[cell] = (Value)value;
    }
    return -1;
}

/* One wrong cell is a slip. Several show a way of writing, which the message should mend. */
static const char *advice(const Alphabet *alphabet, const Token *cells, int count,
                          int first_wrong) {
    int alike = 0;
    int others = 0;
    for (int cell = first_wrong; cell < count; cell++)
        if (cells[cell].length == 1 && !is_digit(cells[cell].text[0]) &&
            alphabet_value(alphabet, cells[cell]) < 0)
            ++*(cells[cell].text[0] == cells[first_wrong].text[0] ? &alike : &others);
    if (others >= 3)
        return "; list other symbols with --symbols";
    return alike >= 3 ? " such as . or 0" : "";
}

Puzzle *record_puzzle(const Input *input, int side, cluecore_error **error) {
    const Record *record = &input->record;
    Puzzle *puzzle = stated_puzzle(&record->geometry, side, error);
    if (!puzzle || !record->symbols[0])
        return puzzle;
    memcpy(puzzle->symbols, record->symbols, sizeof puzzle->symbols);
    const int count = (int)strlen(record->symbols);
    return puzzle_if(count == puzzle->value_count || error_set(error, CLUECORE_ERROR_INPUT,
                                                               "there are %d symbols for %d values",
                                                               count, puzzle->value_count),
                     puzzle);
}

int cells_drop_holes(Input *input, const Puzzle *puzzle) {
    const Canvas *canvas = &puzzle->canvas;
    if (!canvas->cell_of_place)
        return -1;
    const Alphabet alphabet = alphabet_of(puzzle);
    for (int place = 0; place < canvas->rows * canvas->columns; place++) {
        if (canvas->cell_of_place[place] != NO_CELL)
            input->cells[canvas->cell_of_place[place]] = input->cells[place];
        else if (alphabet_value(&alphabet, input->cells[place]) != 0)
            return place;
    }
    return -1;
}

Name name_filled_hole(const Input *input, const Puzzle *puzzle, int place) {
    const int columns = puzzle->canvas.columns;
    return name_printf("r%dc%d is in no grid and has %s, expected . or a space",
                       place / columns + 1, place % columns + 1,
                       input_quote(input, input->cells[place]).text);
}

bool cells_fill(Input *input, Puzzle *puzzle, const char *place, int count, bool packed,
                cluecore_error **error) {
    const Token *cells = input->cells;
    const int places = puzzle->canvas.rows * puzzle->canvas.columns;
    if (count != places)
        return input_fail(input, place, error, "the line has %d cells, expected %d for %s", count,
                          places, name_geometry(puzzle).text);
    const int stray = cells_drop_holes(input, puzzle);
    if (stray >= 0)
        return input_fail(input, cells[stray].text, error, "%s",
                          name_filled_hole(input, puzzle, stray).text);
    Alphabet alphabet = alphabet_of(puzzle);
    if (!alphabet_detect(input, cells, puzzle->cell_count, packed, &alphabet, error))
        return false;
    Value grid[MAX_CELLS];
    const int wrong = decode(&alphabet, cells, puzzle->cell_count, grid);
    if (wrong >= 0)
        return input_fail(input, cells[wrong].text, error, "%s is %s, expected %s or a blank%s",
                          name_cell(puzzle, wrong).text, input_quote(input, cells[wrong]).text,
                          alphabet_name(&alphabet).text,
                          advice(&alphabet, cells, puzzle->cell_count, wrong));
    memcpy(puzzle->symbols, alphabet.symbols, sizeof puzzle->symbols);
    return puzzle_set_givens(puzzle, grid, error);
}

static Puzzle *filled_puzzle(Input *input, int side, const char *place, int count, bool packed,
                             cluecore_error **error) {
    Puzzle *puzzle = record_puzzle(input, side, error);
    if (!puzzle)
        input_locate(input, place, error);
    return puzzle_if(puzzle && cells_fill(input, puzzle, place, count, packed, error), puzzle);
}

/* Returns false if the cells are a canvas of grids that have to be stated. */
static bool recognise_layout(Input *input, int count, cluecore_error **error) {
    return !layout_is_likely(input, count) ||
           layout_adopt(input, layout_find(input, count, error), input->cells[0].text, error);
}

Puzzle *cells_to_puzzle(Input *input, int side, bool packed, cluecore_error **error) {
    const Record *record = &input->record;
    const char *place = input->cells[0].text;
    if (!recognise_layout(input, side * side, error))
        return NULL;
    if (record_has_canvas(record))
        return filled_puzzle(input, record->size, place, side * side, packed, error);
    if (!record->size || record->size == side)
        return filled_puzzle(input, side, place, side * side, packed, error);
    input_fail(input, place, error, "the grid has size %d, expected the stated %d", side,
               record->size);
    return NULL;
}

/* Whether the first row and column count up from 0 or 1 beside an empty corner. */
static bool has_labels(const Token *cells, int side) {
    const int first = token_number(cells[1]);
    bool counting = (first == 0 || first == 1) && token_number(cells[0]) < 1;
    for (int i = 1; counting && i < side; i++)
        counting = token_number(cells[i]) == first + i - 1 &&
                   token_number(cells[i * side]) == first + i - 1;
    return counting;
}

Puzzle *cells_to_rows_puzzle(Input *input, int side, bool packed, cluecore_error **error) {
    Token *cells = input->cells;
    const int size = side - 1;
    const bool has_room = stated_value_count(&input->record.geometry) >= side;
    if (input->record.size || has_room || size < CLUECORE_MIN_SIZE || !has_labels(cells, side))
        return cells_to_puzzle(input, side, packed, error);
    for (int row = 0; row < size; row++)
        memmove(cells + row * size, cells + (row + 1) * side + 1, (size_t)size * sizeof *cells);
    Puzzle *puzzle = cells_to_puzzle(input, size, packed, error);
    return puzzle_if(puzzle && puzzle_warn(puzzle, error,
                                           "ignored the first row and column as labels; --size %d "
                                           "reads them as cells",
                                           side),
                     puzzle);
}

/* The size that a line of `count` cells has or was likely meant to have. */
static int nearest_size(int count) {
    int side = CLUECORE_MIN_SIZE;
    while (side < MAX_VALUES && side * (side + 1) < count)
        side++;
    return count < 90 && abs(side * side - count) > (default_box(side, side).height ? 2 : 0) ? 9
                                                                                             : side;
}

Puzzle *cells_to_line_puzzle(Input *input, const char *place, int count, bool packed,
                             cluecore_error **error) {
    if (!recognise_layout(input, count, error))
        return NULL;
    if (record_has_canvas(&input->record))
        return filled_puzzle(input, input->record.size, place, count, packed, error);
    const int side = input->record.size ? input->record.size : nearest_size(count);
    if (count == side * side)
        return cells_to_puzzle(input, side, packed, error);
    input_fail(input, place, error, "the line has %d cells, expected %d for a %dx%d grid", count,
               side * side, side, side);
    return NULL;
}

bool puzzle_reject_key(Puzzle *puzzle, cluecore_error **error, const char *format, ...) {
    Text problem = {0};
    va_list arguments;
    va_start(arguments, format);
    text_printf_list(&problem, format, arguments);
    va_end(arguments);
    puzzle->key_problem = text_keep(&problem, &puzzle->arena);
    if (puzzle->arena.failed)
        return error_no_memory(error);
    return puzzle_warn(puzzle, error, "the solution was ignored: %s", puzzle->key_problem);
}

bool cells_to_solution(Input *input, Puzzle *puzzle, int count, cluecore_error **error) {
    const int places = puzzle->canvas.rows * puzzle->canvas.columns;
    if (count != places)
        return puzzle_reject_key(puzzle, error, "it has %d cells, expected %d", count, places);
    const int stray = cells_drop_holes(input, puzzle);
    if (stray >= 0)
        return puzzle_reject_key(puzzle, error, "%s", name_filled_hole(input, puzzle, stray).text);
    const Alphabet alphabet = alphabet_of(puzzle);
    const int wrong = decode(&alphabet, input->cells, puzzle->canvas.cell_count, input->solution);
    input->record.has_solution = wrong < 0;
    return wrong < 0 ||
           puzzle_reject_key(puzzle, error, "%s is %s, expected %s", name_cell(puzzle, wrong).text,
                             input_quote(input, input->cells[wrong]).text,
                             alphabet_name(&alphabet).text);
}
