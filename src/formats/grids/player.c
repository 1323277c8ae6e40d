#include "formats/grids/player.h"

#include "formats/common/cells.h"
#include "formats/grids/row.h"
#include "formats/text/directives.h"
#include "puzzle/geometry.h"

static bool add_entries(const Entries *entries, Puzzle *puzzle, cluecore_error **error) {
    const Candidates all = puzzle_all_values(puzzle);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        if (entries->values[cell] &&
            !puzzle_insert_given(puzzle, cell, entries->values[cell], error))
            return false;
        if (entries->removed[cell] &&
            !puzzle_add_candidates(puzzle, cell, all & ~entries->removed[cell], error))
            return false;
    }
    return true;
}

bool entries_apply(const Input *input, const Entries *entries, Puzzle *puzzle,
                   cluecore_error **error) {
    if (input->settings.entries)
        return add_entries(entries, puzzle, error);
    int count = 0;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        count += (entries->values[cell] != 0) + candidates_count(entries->removed[cell]);
    return !count ||
           puzzle_warn(puzzle, error, "ignored %d %s by a player; --entries counts %s as clues",
                       count, count == 1 ? "entry" : "entries", count == 1 ? "such" : "them");
}

Token section_name(const Line *line) {
    const Token whole = token_trim(token_of(line->plain), " \t");
    const bool section = whole.length > 3 && whole.text[0] == '[' && is_letter(whole.text[1]) &&
                         is_letter(whole.text[2]) && whole.text[whole.length - 1] == ']' &&
                         !strchr(whole.text, ',') && row_content(line).text == line->plain;
    return section ? token_trim(whole, "[]") : (Token){whole.text, 0};
}

bool player_state_starts(const Line *line) {
    const Token name = section_name(line);
    return row_is_move(line) || (name.length && !token_is(name, "Puzzle"));
}

static bool take_move(const Input *input, const Line *line, const Puzzle *puzzle, Entries *entries,
                      cluecore_error **error) {
    const Token move = token_trim(token_of(line->plain), " \t");
    const int cell = token_number((Token){move.text + 1, 2});
    const int value = token_number((Token){move.text + 3, move.length - 3});
    const bool placed = move.text[0] == 'I';
    const bool sound = geometry_is_plain(puzzle) && cell < puzzle->cell_count &&
                       value <= puzzle->value_count && (value > 0 || placed);
    if (!sound && input->settings.entries)
        return input_fail(input, move.text, error,
                          "the player's move %s does not name a cell and a value of this grid",
                          input_quote(input, move).text);
    if (!sound)
        entries->removed[0] |= candidates_of(1); /* so that the warning is given */
    else if (placed)
        entries->values[cell] = (Value)value;
    else
        entries->removed[cell] |= candidates_of(value);
    return true;
}

static bool read_moves(Input *input, Puzzle *puzzle, cluecore_error **error) {
    Entries entries = {0};
    bool sound = puzzle != NULL;
    for (const Line *line;
         (line = input_line(input, 0)) && (row_is_move(line) || !*line_start(line));
         lines_drop(&input->lines, 1))
        if (sound && row_is_move(line))
            sound = take_move(input, line, puzzle, &entries, error);
    return sound && entries_apply(input, &entries, puzzle, error);
}

/* The grid as the player left it, givens included. */
static bool read_state(Input *input, Puzzle *puzzle, cluecore_error **error) {
    int lines = 0;
    bool sound = directive_cut_grid(input, puzzle->canvas.rows, "", &lines) == puzzle->cell_count;
    const Alphabet alphabet = alphabet_of(puzzle);
    Entries entries = {0};
    puzzle_givens(puzzle, entries.values);
    for (int cell = 0; sound && cell < puzzle->cell_count; cell++) {
        const int value = alphabet_value(&alphabet, input->cells[cell]);
        entries.values[cell] = (Value)(value == entries.values[cell] ? 0 : value);
        sound = value >= 0;
    }
    if (sound)
        return entries_apply(input, &entries, puzzle, error);
    if (!input->settings.entries)
        return puzzle_warn(puzzle, error, "ignored the section [State]");
    return input_fail(input, line_start(input_line(input, 0)), error,
                      "the player's state is not a grid of size %d", puzzle->canvas.rows);
}

static bool read_section(Input *input, Puzzle *puzzle, cluecore_error **error) {
    const Token name = section_name(input_line(input, 0));
    int lines = 0;
    if (token_is(name, "State"))
        return read_state(input, puzzle, error);
    if (token_is(name, "Solution"))
        return cells_to_solution(input, puzzle,
                                 directive_cut_grid(input, puzzle->canvas.rows, "", &lines), error);
    return puzzle_warn(puzzle, error, "ignored the section %s", input_quote(input, name).text);
}

bool player_state_read(Input *input, Puzzle *puzzle, cluecore_error **error) {
    if (row_is_move(input_line(input, 0)))
        return read_moves(input, puzzle, error);
    const bool sound = puzzle && read_section(input, puzzle, error);
    const Line *line = NULL;
    do
        lines_drop(&input->lines, 1);
    while ((line = input_line(input, 0)) && !section_name(line).length && *line_start(line) != '#');
    return sound;
}
