/* HoDoKu's library line, ":0000:x:GRID:DELETED:::", and its GRID alone. A + marks a value that the
 * player placed, and a deleted candidate is three digits: value, row and column. */
#include "formats/common/cells.h"
#include "formats/grids/player.h"
#include "formats/grids/row.h"
#include "formats/readers.h"
#include "formats/tables/field.h"

enum { SIZE = 9, CELLS = SIZE * SIZE, SHORTEST_GRID = CELLS - SIZE };

static const char grid_characters[] = "0123456789.+";

/* The third field of a library line, or a NULL text. */
static Token library_grid(const Line *line) {
    const char *next = line_start(line);
    if (next[0] != ':' || !is_digit(next[1]))
        return (Token){0};
    for (int field = 0; next && field < 2; field++)
        next = strchr(next + 1, ':');
    if (!next || strspn(next + 1, grid_characters) < SIZE)
        return (Token){0};
    return token_trim((Token){next + 1, (int)strcspn(next + 1, ":")}, " \t");
}

/* Some people put a + between all rows, or between all boxes. */
static bool is_divided_evenly(Token grid) {
    const int width = (int)strcspn(grid.text, "+");
    bool even = width >= 3 && width < CELLS / 2 && CELLS % width == 0;
    for (int i = 0; even && i < grid.length; i++)
        even = (grid.text[i] == '+') == (i % (width + 1) == width);
    return even;
}

/* A field of a line in which each + stands before a value, or a NULL text. */
static Token bare_grid(const Line *line) {
    const char *start = strchr(line->plain, '+');
    if (!start || start >= token_end(row_content(line)))
        return (Token){0};
    while (start > line->plain && is_one_of(start[-1], grid_characters))
        start--;
    const Token grid = {start, (int)strspn(start, grid_characters)};
    int cells = grid.length;
    for (int i = 0; i < grid.length; i++) {
        if (start[i] == '+' && !is_one_of(start[i + 1], "123456789"))
            return (Token){0};
        cells -= start[i] == '+';
    }
    const bool fits = cells >= SHORTEST_GRID && cells <= CELLS + SIZE;
    return fits && !is_divided_evenly(grid) ? grid : (Token){0};
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    return library_grid(line).text || bare_grid(line).text ||
           (input_is_from(input, "hodoku") && strspn(line_start(line), grid_characters) >= CELLS);
}

/* Leaves the givens in Input.cells, with a blank for each value of the player's. */
static Puzzle *take_grid(Input *input, Token grid, Entries *entries, cluecore_error **error) {
    int count = 0;
    for (const char *next = grid.text; next < token_end(grid) && count < MAX_CELLS; next++) {
        const bool placed = *next == '+' && is_one_of(next[1], "123456789");
        input->cells[count] = (Token){next, placed ? 0 : 1};
        next += placed;
        entries->values[count++] = (Value)(placed ? *next - '0' : 0);
    }
    if (count == CELLS)
        return cells_to_puzzle(input, SIZE, true, error);
    input_fail(input, grid.text, error, "the line has %d cells, expected 81 for a 9x9 grid", count);
    return NULL;
}

static bool take_deleted(const Input *input, const char *cursor, Entries *entries,
                         cluecore_error **error) {
    const char *end = cursor + strcspn(cursor, ":");
    for (Token word; (word = token_next(&cursor, " \t:")).length && word.text < end;) {
        const char *digits = word.text;
        if (word.length != 3 || strspn(digits, "123456789") != 3)
            return input_fail(input, digits, error,
                              "found %s among the deleted candidates, expected three digits from 1 "
                              "to 9: value, row and column",
                              input_quote(input, word).text);
        entries->removed[(digits[1] - '1') * SIZE + digits[2] - '1'] |=
            candidates_of(digits[0] - '0');
    }
    return true;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Line *line = input_line(input, 0);
    const Token listed = library_grid(line);
    Token grid = listed.text ? listed : bare_grid(line);
    if (!grid.text)
        grid = (Token){line_start(line), (int)strspn(line_start(line), grid_characters)};
    Entries entries = {0};
    Puzzle *puzzle = take_grid(input, grid, &entries, error);
    const char *deleted = listed.text ? strchr(grid.text, ':') : NULL;
    const bool sound = puzzle && (!deleted || take_deleted(input, deleted + 1, &entries, error)) &&
                       field_take_others(input, line, grid, puzzle, error) &&
                       entries_apply(input, &entries, puzzle, error);
    lines_drop(&input->lines, 1);
    return puzzle_if(sound, puzzle);
}

const Reader reader_hodoku = {"hodoku", "line", LAYOUT_LINE, NULL, detect, read};
