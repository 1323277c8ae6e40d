/* Game IDs of Solo, from Simon Tatham's collection: PARAMS:givens[,regions][,cages,sums]. */
#include "formats/common/cells.h"
#include "formats/notations/cages.h"
#include "formats/readers.h"

typedef struct {
    int size;
    int box_height;
    bool jigsaw;
    bool diagonals;
    bool killer;
    const char *end; /* the ':' or '#' after the parameters, or NULL if there are none */
} Params;

typedef struct {
    Input *input;
    cluecore_error **error;
    int size;
    const char *next;
} Parser;

static int take_number(const char **next) {
    const Token digits = {*next, (int)strspn(*next, "0123456789")};
    *next = token_end(digits);
    return token_number(digits);
}

static Params read_params(const Line *line) {
    const char *next = line_start(line);
    const int first = is_digit(*next) ? take_number(&next) : -1;
    if (first < 1 || first > 999 || !is_one_of(*next, "xj"))
        return (Params){0};
    const bool boxed = next[0] == 'x';
    next += boxed;
    const int second = boxed ? take_number(&next) : 1;
    Params params = {.size = first * (second % 1000), .box_height = first, .jigsaw = second == 1};
    for (; is_lower(*next) || is_digit(*next); next++) {
        params.jigsaw = params.jigsaw || *next == 'j';
        params.diagonals = params.diagonals || *next == 'x';
        params.killer = params.killer || *next == 'k';
        /* The letter after a 'd' is a difficulty, except in the symmetries "m2d" and "m4d". */
        if (*next == 'm' && is_digit(next[1]) && next[2] == 'd')
            next += 2;
        else if (*next == 'd' && is_lower(next[1]))
            next++;
    }
    params.end = second > 0 && second < 1000 && is_one_of(*next, ":#") ? next : NULL;
    return params;
}

/* "9x9:" may also be a label before a puzzle of digits and dots. */
static bool recognises(const Line *line) {
    const char *end = read_params(line).end;
    if (!end)
        return false;
    const size_t length = strcspn(end + 1, " \t");
    return length && (*end == '#' || strspn(end + 1, ".0123456789") < length);
}

static bool detect(Input *input) {
    return recognises(input_line(input, 0));
}

static bool take_section(Parser *parser, const char *what, Token *section) {
    if (!is_one_of(*parser->next, ":,"))
        return input_fail(parser->input, parser->next, parser->error,
                          "the game ID ends here, expected a comma and its %s", what);
    *section = (Token){parser->next + 1, (int)strcspn(parser->next + 1, ", \t")};
    parser->next = token_end(*section);
    return true;
}

/* Numbers, with a letter for each run of blanks. */
static bool take_numbers(Parser *parser, const char *what, int highest, int *numbers) {
    const int cells = parser->size * parser->size;
    Token section = {0};
    if (!take_section(parser, what, &section))
        return false;
    int count = 0;
    memset(numbers, 0, (size_t)cells * sizeof *numbers);
    for (const char *next = section.text; next < token_end(section);) {
        const char *start = next;
        if (is_lower(*next) || *next == '_') {
            count += *next == '_' ? 0 : *next - 'a' + 1;
            next++;
            continue;
        }
        const int number = take_number(&next);
        if (number < 1 || number > highest)
            return input_fail(
                parser->input, start, parser->error,
                "found %s among the %s, expected a letter or a number from 1 to %d",
                input_quote(parser->input, token_between(start, next + (next == start))).text, what,
                highest);
        if (count < cells)
            numbers[count] = number;
        count++;
    }
    return count == cells || input_fail(parser->input, section.text, parser->error,
                                        "the %s cover %d cells, expected %d", what, count, cells);
}

static int root_of(int *parents, int cell) {
    while (parents[cell] != cell)
        cell = parents[cell] = parents[parents[cell]];
    return cell;
}

/* The inner upright edges come row by row, then the level ones column by column. */
static void open_edge(int size, int edge, int *parents) {
    const int line = edge / (size - 1);
    const int step = edge % (size - 1);
    const int cell = line < size ? line * size + step : step * size + line - size;
    const int one = root_of(parents, cell);
    const int other = root_of(parents, cell + (line < size ? 1 : size));
    parents[one > other ? one : other] = one > other ? other : one;
}

/* Solo writes 'z' for 25 open edges and reads it as 26. Returns the one that fits, or 0. */
static int length_of_z(Token section, int edges) {
    int zs = 0;
    for (int i = 0; i < section.length; i++) {
        if (!is_lower(section.text[i]) && section.text[i] != '_')
            return 0;
        zs += section.text[i] == 'z';
        edges -= section.text[i] == 'z'   ? 0
                 : section.text[i] == '_' ? 1
                                          : section.text[i] - 'a' + 2;
    }
    return edges == 25 * zs ? 25 : edges == 26 * zs ? 26 : 0;
}

/* Gives each cell the first cell of its piece. */
static bool take_pieces(Parser *parser, const char *what, int *firsts) {
    const int size = parser->size;
    const int edges = 2 * size * (size - 1);
    Token section = {0};
    if (!take_section(parser, what, &section))
        return false;
    const int z = length_of_z(section, edges + 1);
    if (!z)
        return input_fail(parser->input, section.text, parser->error,
                          "the %s are damaged: expected letters and _ that cover %d edges", what,
                          edges);
    for (int cell = 0; cell < size * size; cell++)
        firsts[cell] = cell;
    for (int i = 0, edge = 0; i < section.length; i++) {
        const char letter = section.text[i];
        for (int run = letter == 'z'   ? z
                       : letter == '_' ? 0
                                       : letter - 'a' + 1;
             run > 0; run--, edge++)
            if (edge < edges)
                open_edge(size, edge, firsts);
        edge += letter != 'z';
    }
    for (int cell = 0; cell < size * size; cell++)
        firsts[cell] = root_of(firsts, cell);
    return true;
}

static bool take_regions(Parser *parser, Puzzle *puzzle) {
    int regions[MAX_CELLS] = {0};
    if (!take_pieces(parser, "regions", regions))
        return false;
    for (int cell = 0, count = 0; cell < puzzle->cell_count; cell++)
        regions[cell] = regions[cell] == cell ? count++ : regions[regions[cell]];
    return cluecore_puzzle_set_regions(puzzle, regions, parser->error);
}

static bool add_cage(Puzzle *puzzle, int first, const int *firsts, const int *sums,
                     cluecore_error **error) {
    Cell cells[MAX_CELLS];
    Clue cage = {.kind = cage_kind(), .value = NO_VALUE, .cells = cells};
    for (int cell = first; cell < puzzle->cell_count; cell++) {
        if (firsts[cell] != first)
            continue;
        if (sums[cell] && cage.value != NO_VALUE)
            return error_set(error, CLUECORE_ERROR_INPUT, "the cage at %s has two sums",
                             name_cell(puzzle, first).text);
        cage.value = sums[cell] ? sums[cell] : cage.value;
        cells[cage.cell_count++] = (Cell)cell;
    }
    return puzzle_add_clue(puzzle, &cage, error);
}

static bool take_cages(Parser *parser, Puzzle *puzzle) {
    int firsts[MAX_CELLS] = {0};
    int sums[MAX_CELLS];
    if (!take_pieces(parser, "cages", firsts) ||
        !take_numbers(parser, "sums", MAX_CLUE_VALUE, sums))
        return false;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (firsts[cell] == cell && !add_cage(puzzle, cell, firsts, sums, parser->error))
            return false;
    return true;
}

static bool fill(Parser *parser, Params params, Puzzle *puzzle) {
    int givens[MAX_CELLS];
    if (!take_numbers(parser, "givens", params.size, givens))
        return false;
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        if (givens[cell] && !cluecore_puzzle_add_given(puzzle, cell, givens[cell], parser->error))
            return false;
    if (params.diagonals)
        parser->input->record.rules =
            rules_union(parser->input->record.rules, rules_parse("diagonal"));
    const bool shaped =
        params.jigsaw ? take_regions(parser, puzzle)
                      : cluecore_puzzle_set_boxes(puzzle, params.box_height,
                                                  params.size / params.box_height, parser->error);
    if (!shaped || (params.killer && !take_cages(parser, puzzle)))
        return false;
    return *parser->next != ',' ||
           input_fail(parser->input, parser->next, parser->error,
                      "the game ID goes on, expected its end: regions need a j and cages a k");
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Params params = read_params(input_line(input, 0));
    Parser parser = {input, error, params.size, params.end};
    Puzzle *puzzle = NULL;
    if (!params.end || *params.end == '#')
        input_fail(input, params.end, error,
                   "this is a random seed and holds no puzzle: in Solo, copy the game ID from "
                   "Game, Specific");
    else
        puzzle = cluecore_puzzle_new(params.size, error);
    puzzle = puzzle_if(puzzle && fill(&parser, params, puzzle), puzzle);
    lines_drop(&input->lines, 1);
    return puzzle;
}

const Reader reader_solo = {"solo", "line", LAYOUT_WHOLE, recognises, detect, read};
