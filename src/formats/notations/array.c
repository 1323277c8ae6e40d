/* Nested arrays, as JSON and most programming languages write them: [[5,3,0,...],...]. */
#include "formats/common/bracketed.h"
#include "formats/common/cells.h"
#include "formats/readers.h"

static const char openers[] = "[{(";

/* Past a name such as "board =", if there is one. */
static const char *skip_name(const char *text) {
    const size_t name = strcspn(text, "=[{(\n");
    text += text[name] == '=' ? name + 1 : 0;
    return text + strspn(text, " \t");
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    if (!strpbrk(line->plain, openers) || line_is_empty(line))
        return false;
    const char *first = skip_name(line->plain);
    if (!is_one_of(*first, openers))
        return false;
    const char *second = first + 1 + strspn(first + 1, " \t");
    for (int index = 1; !*second && input_line(input, index); index++)
        second = line_start(input_line(input, index));
    return *second == *first;
}

typedef struct {
    Input *input;
    cluecore_error **error;
    int depth;
    int rows;
    int columns;
    int width; /* that of the first row */
} Walk;

static bool fail(const Walk *walk, Token found, const char *expected) {
    return input_fail(walk->input, found.text, walk->error, "found %s in the array, expected %s",
                      found.length ? input_quote(walk->input, found).text : "the end", expected);
}

static bool take_cell(Walk *walk, Token word) {
    if (walk->depth != 2)
        return fail(walk, word, "a row in brackets");
    if (walk->columns == MAX_SIZE || walk->rows == MAX_SIZE)
        return fail(walk, word, "at most 64 rows of 64 cells");
    const Token cell = cell_from_data(token_trim(word, "\"' "));
    const int index = walk->rows * walk->width + walk->columns++;
    if (index < MAX_CELLS)
        walk->input->cells[index] = cell;
    return true;
}

static bool take_bracket(Walk *walk, const char *bracket) {
    if (is_one_of(*bracket, openers))
        return ++walk->depth <= 2 || fail(walk, (Token){bracket, 1}, "a cell: rows do not nest");
    if (walk->depth-- != 2)
        return true;
    if (walk->rows++ == 0)
        walk->width = walk->columns;
    const int columns = walk->columns;
    walk->columns = 0;
    return columns == walk->width ||
           input_fail(walk->input, bracket, walk->error, "row %d has %d cells, the first has %d",
                      walk->rows, columns, walk->width);
}

/* A word, or a string such as " " with its quotes. */
static Token word_at(const char *start) {
    if (is_one_of(start[0], "\"'") && start[1] == ' ' && start[2] == start[0])
        return (Token){start, 3};
    return (Token){start, (int)strcspn(start, " \t\n,[]{}()")};
}

static bool walk_array(Walk *walk, const char *next) {
    do {
        next += strspn(next, " \t\n,");
        const Token word = word_at(next);
        if (!*next)
            return fail(walk, word, "a closing bracket");
        if (word.length ? !take_cell(walk, word) : !take_bracket(walk, next))
            return false;
        next += word.length ? word.length : 1;
    } while (walk->depth > 0);
    next += strspn(next, " \t,;");
    return !*next || *next == '#' || fail(walk, word_at(next), "nothing after its end");
}

static Puzzle *read(Input *input, cluecore_error **error) {
    Walk walk = {.input = input, .error = error};
    if (!bracketed_gather(input, BRACKETED_ARRAY, error) ||
        !walk_array(&walk, skip_name(text_view(&input->gathered))))
        return NULL;
    if (walk.rows == walk.width && walk.rows >= CLUECORE_MIN_SIZE)
        return cells_to_puzzle(input, walk.rows, false, error);
    error_set(error, CLUECORE_ERROR_INPUT,
              "the array has %d rows of %d cells, expected as many rows as cells, from 4 to 64",
              walk.rows, walk.width);
    return NULL;
}

const Reader reader_array = {"array", "grid", LAYOUT_ROWS, NULL, detect, read};
