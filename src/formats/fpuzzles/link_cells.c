/* Links to any site that spell out the 81 cells, in a parameter, a fragment or the path. */
#include "formats/common/cells.h"
#include "formats/fpuzzles/links.h"

/* A shorter field is taken for an id, and not for a damaged grid. */
enum { SHORTEST_GRID = 70 };

/* A stretch of a link between two separators. */
typedef struct {
    Token written;
    Token name; /* of its parameter, if it is the value of one */
    char cells[CLASSIC_CELLS];
    int count; /* of its characters once decoded, of which `cells` has the first */
    int blanks;
    int others;
} Field;

/* Takes the next field that is mostly cells. Its count is 0 at the end. */
static Field next_grid(const char **cursor, const char *end) {
    Token name = {*cursor, 0};
    while (*cursor < end) {
        Field field = {.written = {*cursor, 0}, .name = name};
        char character = '\0';
        while (*cursor < end && !is_one_of(character = link_next_char(cursor, end), "/?&#=:;+ ")) {
            /* A message may quote a cell, and one decoded byte need not be a character. */
            if (field.count < CLASSIC_CELLS)
                field.cells[field.count] =
                    (char)(character > ' ' && character <= '~' ? character : '?');
            field.count++;
            field.blanks += is_one_of(character, BLANKS);
            field.others += !is_digit(character) && !is_one_of(character, BLANKS);
            field.written = token_between(field.written.text, *cursor);
        }
        if (field.count >= SHORTEST_GRID && 8 * field.others <= field.count)
            return field;
        name = character == '=' || character == '/' ? field.written : (Token){*cursor, 0};
    }
    return (Field){0};
}

static bool is_address(Token word) {
    const char *slash = memchr(word.text, '/', (size_t)word.length);
    if (!slash || !is_letter(word.text[0]))
        return false;
    const Token host = token_between(word.text, slash);
    return slash[-1] == ':' ||
           (is_letter(slash[-1]) && memchr(host.text, '.', (size_t)host.length));
}

bool link_has_cells(Token word) {
    if (word.length < CLASSIC_CELLS || !is_address(word))
        return false;
    const char *cursor = word.text;
    for (Field field; (field = next_grid(&cursor, token_end(word))).count;)
        if (field.count == CLASSIC_CELLS)
            return true;
    return false;
}

static bool is_named_key(const Field *field) {
    return token_starts_with(field->name, "sol") || token_starts_with(field->name, "answer");
}

static Value value_at(const Field *field, int cell) {
    return is_digit(field->cells[cell]) ? (Value)(field->cells[cell] - '0') : 0;
}

static bool same_grid(const Field *a, const Field *b) {
    bool same = a->count == b->count && !a->others && !b->others;
    for (int cell = 0; same && cell < CLASSIC_CELLS; cell++)
        same = value_at(a, cell) == value_at(b, cell);
    return same;
}

/* Whether a grid without a telling name is the solution of another. */
static bool completes(const Field *full, const Field *puzzle) {
    bool agrees = !full->blanks && puzzle->blanks && full->count == puzzle->count;
    for (int cell = 0; agrees && cell < CLASSIC_CELLS; cell++)
        agrees = !value_at(puzzle, cell) || value_at(puzzle, cell) == value_at(full, cell);
    return agrees;
}

/* A field that the link lacks has a count of 0. */
typedef struct {
    Field puzzle;
    Field key;
    Field rival; /* another that could be the puzzle */
} Grids;

static Grids find_grids(Token link) {
    Grids grids = {0};
    const char *cursor = link.text;
    for (Field field; (field = next_grid(&cursor, token_end(link))).count;) {
        if (is_named_key(&field) || (!grids.key.count && completes(&field, &grids.puzzle))) {
            grids.key = field;
        } else if (!grids.puzzle.count || (!grids.key.count && completes(&grids.puzzle, &field))) {
            grids.key = grids.puzzle.count ? grids.puzzle : grids.key;
            grids.puzzle = field;
        } else if (!grids.rival.count && !same_grid(&field, &grids.puzzle)) {
            grids.rival = field;
        }
    }
    return grids;
}

/* The tokens are those of the line, so that an error can point into it, unless they are encoded. */
static int unpack(Input *input, const Field *field) {
    const bool plain = field->count == field->written.length;
    if (field->count == CLASSIC_CELLS)
        cells_unpack(plain ? field->written : (Token){field->cells, CLASSIC_CELLS}, input->cells);
    return field->count;
}

static bool check_grids(const Input *input, Link link, const Grids *grids, cluecore_error **error) {
    if (!grids->puzzle.count)
        return input_fail(input, link.word.text, error, "the link holds a solution and no puzzle");
    if (grids->puzzle.count != CLASSIC_CELLS)
        return input_fail(input, grids->puzzle.written.text, error,
                          "the link has a grid of %d cells, expected 81", grids->puzzle.count);
    return !grids->rival.count ||
           input_fail(input, grids->rival.written.text, error,
                      "the link holds a second grid, and either could be the puzzle: give the "
                      "cells of one alone");
}

Puzzle *cells_link_read(Input *input, Link link, cluecore_error **error) {
    const Grids grids = find_grids(link.word);
    if (!check_grids(input, link, &grids, error))
        return NULL;
    Puzzle *puzzle =
        cells_to_line_puzzle(input, link.word.text, unpack(input, &grids.puzzle), true, error);
    if (puzzle && grids.key.count)
        puzzle =
            puzzle_if(cells_to_solution(input, puzzle, unpack(input, &grids.key), error), puzzle);
    return link_keep(puzzle, link.word, error);
}

static bool spells(const Field *field, const Value *grid) {
    bool same = field->count == CLASSIC_CELLS && !field->others;
    for (int cell = 0; same && cell < CLASSIC_CELLS; cell++)
        same = value_at(field, cell) == grid[cell];
    return same;
}

/* A key that has no name is known only while it completes the puzzle. */
static bool holds_key(const Puzzle *puzzle, const Field *key) {
    if (!key->count || !puzzle->intended)
        return !puzzle->intended && (!key->count || puzzle->key_problem);
    bool known = spells(key, puzzle->intended);
    for (int i = 0; known && !is_named_key(key) && i < puzzle->clue_count; i++)
        known = puzzle->clues[i].value == value_at(key, puzzle->clues[i].cells[0]);
    return known;
}

bool cells_link_holds(const Puzzle *puzzle, Link link) {
    const Grids grids = find_grids(link.word);
    return is_bare_classic(puzzle) && !rules_any(puzzle->rules) && !puzzle->symbols[0] &&
           holds_key(puzzle, &grids.key);
}

/* Cells that have not changed keep their spelling, and a new blank is like the first. */
static void add_grid(Text *text, const Field *field, const Value *grid) {
    char blank = '0';
    for (int cell = CLASSIC_CELLS - 1; cell >= 0; cell--)
        if (!value_at(field, cell))
            blank = field->cells[cell];
    const char *next = field->written.text;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        const char *start = next;
        link_next_char(&next, token_end(field->written));
        if (grid[cell] == value_at(field, cell))
            text_add_bytes(text, start, (size_t)(next - start));
        else
            text_add_char(text, (char)(grid[cell] ? '0' + grid[cell] : blank));
    }
}

/* The puzzle may stand in the link more than once. */
void cells_link_write(Text *text, const Puzzle *puzzle, Link link) {
    Value grid[MAX_CELLS];
    puzzle_givens(puzzle, grid);
    const Grids grids = find_grids(link.word);
    const char *copied = link.word.text;
    const char *cursor = link.word.text;
    for (Field field; (field = next_grid(&cursor, token_end(link.word))).count;) {
        if (is_named_key(&field) || !same_grid(&field, &grids.puzzle))
            continue;
        text_add_bytes(text, copied, (size_t)(field.written.text - copied));
        add_grid(text, &field, grid);
        copied = token_end(field.written);
    }
    text_add_bytes(text, copied, (size_t)(token_end(link.word) - copied));
}
