/* Variables off the grid: the directive that declares a group, and the words that name one. */
#include "formats/text/directives.h"

#include "formats/text/geometry_words.h"
#include "formats/text/quoted.h"
#include "puzzle/variables.h"

static int count_letters(Token word) {
    int count = 0;
    while (count < word.length && is_letter(word.text[count]))
        count++;
    return count;
}

/* "5" or "9x9" */
static bool read_extent(Token word, VariableGroup *group) {
    int rows = 0;
    int columns = 0;
    read_sides(word, &rows, &columns);
    const bool has_rows = token_number(word) < 0;
    if (rows < 1 || columns < 1 || (has_rows && (rows > MAX_CELLS || columns > MAX_SIDE)))
        return false;
    group->columns = has_rows ? columns : 0;
    group->count = has_rows ? rows * columns : rows;
    return true;
}

static bool read_group(const Input *input, Directive directive, VariableGroup *group, Arena *arena,
                       cluecore_error **error) {
    const char *cursor = directive.rest;
    const Token name = token_trim(token_next(&cursor, " \t"), "$");
    bool sound = name.length && name.length <= MAX_GROUP_NAME && count_letters(name) == name.length;
    for (int i = 0; sound && i < name.length; i++)
        group->name[i] = to_upper(name.text[i]);
    cursor += strspn(cursor, " \t");
    if (sound && is_digit(*cursor))
        sound = read_extent(token_next(&cursor, " \t"), group);
    cursor += strspn(cursor, " \t");
    if (sound && *cursor == '"' && !(group->label = quoted_read(input, &cursor, arena, error)))
        return false;
    cursor += strspn(cursor, " \t");
    return (sound && (!*cursor || *cursor == '#')) ||
           directive_fail_argument(input, directive,
                                   "a name of letters, perhaps with a count or a size such as 9x9",
                                   error);
}

bool directive_add_variables(const Input *input, Puzzle *puzzle, Directive directive,
                             cluecore_error **error) {
    Arena arena = {0};
    VariableGroup group = {.count = 1};
    const bool added = read_group(input, directive, &group, &arena, error) &&
                       puzzle_add_variables(puzzle, &group, error);
    arena_free(&arena);
    return added || input_locate(input, directive.word.text, error);
}

int variable_named(const Puzzle *puzzle, Token word) {
    const Token name = {word.text + 1, count_letters((Token){word.text + 1, word.length - 1})};
    const VariableGroup *group = variables_named(puzzle, name.text, name.length);
    const Token rest = token_trim(token_between(token_end(name), token_end(word)), ".");
    if (!group || !rest.length)
        return group && group->count == 1 ? group->first : NO_CELL;
    int number = token_number(rest);
    int row = 0;
    int column = 0;
    if (token_cell(rest, &row, &column) && row <= MAX_CELLS && column && column <= group->columns)
        number = (row - 1) * group->columns + column;
    return number >= 1 && number <= group->count ? group->first + number - 1 : NO_CELL;
}
