/* Arrays as programming languages write them: nested as in [[5,3,0,...],...], flat, sparse as in
 * JavaScript's [5,3, , ,7], or MiniZinc's [| 5,3,_ | ... |]. */
#include "formats/common/bracketed.h"
#include "formats/common/cells.h"
#include "formats/readers.h"

enum { FEWEST_CELLS = CLUECORE_MIN_SIZE * CLUECORE_MIN_SIZE };

static const char openers[] = "[{(";
static const char closers[] = "]})";

typedef enum { ARRAY_NONE, ARRAY_NESTED, ARRAY_FLAT, ARRAY_BARRED } ArrayKind;

/* Past "board =", and past the start of a call such as "np.array(" or "array2d(1..9, 1..9,". */
static const char *find_start(const char *text) {
    const char *start = bracketed_skip_name(text);
    const char *call = start + strcspn(start, "([{ \t\n");
    if (!is_letter(*start) || *call != '(')
        return start;
    const char *bracket = call + strcspn(call, "[)\n");
    return *bracket == '[' ? bracket : start;
}

static const char *skip_space(const char *next) {
    for (;;) {
        next += strspn(next, " \t\n");
        if (next[0] == '/' && next[1] == '*' && strstr(next + 2, "*/"))
            next = strstr(next + 2, "*/") + 2;
        else if (is_one_of(*next, "#%") || (next[0] == '/' && next[1] == '/'))
            next += strcspn(next, "\n");
        else
            return next;
    }
}

/* A word, or a string such as " " with its quotes. */
static Token word_at(const char *start) {
    if (is_one_of(start[0], "\"'") && start[1] == ' ' && start[2] == start[0])
        return (Token){start, 3};
    return (Token){start, (int)strcspn(start, " \t\n,;|[]{}()")};
}

static Token cell_of(Token word) {
    return token_is(word, "undefined") || token_is(word, "<>")
               ? (Token){word.text, 0}
               : cell_from_data(token_trim(word, "\"' "));
}

/* Whether enough cells and commas follow a bracket. One line without a name may be a row. */
static bool is_flat(Input *input, const char *next, bool named) {
    int commas = 0;
    for (int index = 0; commas < FEWEST_CELLS - 1;) {
        next = skip_space(next);
        const Token word = word_at(next);
        if (!*next && input_line(input, index + 1)) {
            next = input_line(input, ++index)->plain;
            continue;
        }
        if (word.length ? cell_of(word).length > 2 : *next != ',')
            return false;
        commas += *next == ',';
        next += word.length ? word.length : 1;
    }
    return named || !strpbrk(input_line(input, 0)->plain, closers);
}

static ArrayKind kind_at_first_line(Input *input) {
    const Line *line = input_line(input, 0);
    const char start = *line_start(line);
    const bool may_open = start == '[' || start == '{' || start == '(' || is_letter(start) ||
                          strchr(line->plain, '=');
    if (!may_open || line_is_empty(line))
        return ARRAY_NONE;
    const char *first = find_start(line->plain);
    if (!is_one_of(*first, openers))
        return ARRAY_NONE;
    const char *second = skip_space(first + 1);
    for (int index = 1; !*second && input_line(input, index); index++)
        second = skip_space(input_line(input, index)->plain);
    if (*second == *first || (*first == '[' && *second == '('))
        return ARRAY_NESTED;
    if (*first == '[' && *second == '|')
        return ARRAY_BARRED;
    return is_flat(input, first + 1, first != line_start(line)) ? ARRAY_FLAT : ARRAY_NONE;
}

static bool detect(Input *input) {
    return kind_at_first_line(input) != ARRAY_NONE;
}

typedef struct {
    const char *end;
    int width;
    bool ends_in_comma;
} ArrayRow;

/* A flat array is one row. */
typedef struct {
    Input *input;
    cluecore_error **error;
    ArrayKind kind;
    int depth;
    bool sparse; /* two commas have had nothing between them */
    char last;   /* the first character of the last word or mark */
    int row_count;
    ArrayRow rows[MAX_VALUES + 1];
} Walk;

static bool fail(const Walk *walk, Token found, const char *expected) {
    return input_fail(walk->input, found.text, walk->error, "found %s in the array, expected %s",
                      found.length ? input_quote(walk->input, found).text : "the end", expected);
}

static bool is_in_row(const Walk *walk) {
    return walk->depth == (walk->kind == ARRAY_NESTED ? 2 : 1);
}

/* Until their width is known, rows lie MAX_VALUES cells apart. */
static bool add_cell(Walk *walk, Token word) {
    ArrayRow *row = &walk->rows[walk->row_count];
    if (!is_in_row(walk))
        return fail(walk, word, "a row in brackets");
    if (row->width == (walk->kind == ARRAY_FLAT ? MAX_CELLS : MAX_VALUES) ||
        walk->row_count == MAX_VALUES)
        return fail(walk, word, "at most 64 rows of 64 cells");
    walk->input->cells[walk->row_count * MAX_VALUES + row->width++] = cell_of(word);
    return true;
}

static bool end_row(Walk *walk, const char *mark) {
    ArrayRow *row = &walk->rows[walk->row_count];
    if (walk->kind == ARRAY_BARRED && !row->width)
        return true;
    if (walk->row_count == MAX_VALUES)
        return fail(walk, (Token){mark, 1}, "at most 64 rows of 64 cells");
    row->end = mark;
    row->ends_in_comma = walk->last == ',';
    walk->row_count++;
    return true;
}

static bool take_mark(Walk *walk, const char *mark) {
    const bool in_row = is_in_row(walk);
    if (*mark == ',' && in_row && (walk->last == ',' || is_one_of(walk->last, openers))) {
        walk->sparse = true;
        return add_cell(walk, (Token){mark, 0});
    }
    if (is_one_of(*mark, openers)) {
        walk->depth++;
        return !in_row || fail(walk, (Token){mark, 1}, "a cell: rows do not nest");
    }
    if (is_one_of(*mark, closers))
        walk->depth--;
    else if (*mark != '|' || walk->kind != ARRAY_BARRED)
        return *mark == ',' || fail(walk, (Token){mark, 1}, "a comma");
    return !in_row || end_row(walk, mark);
}

static bool walk_array(Walk *walk, const char *text) {
    const char *next = find_start(text);
    const bool in_call = next != bracketed_skip_name(text);
    do {
        next = skip_space(next);
        const Token word = word_at(next);
        if (!*next)
            return fail(walk, word, "a closing bracket");
        if (word.length ? !add_cell(walk, word) : !take_mark(walk, next))
            return false;
        walk->last = *next;
        next += word.length ? word.length : 1;
    } while (walk->depth > 0);
    if (in_call && strchr(next, ')'))
        next = strrchr(next, ')') + 1;
    next = skip_space(next + strspn(next, " \t,;"));
    return !*next ||
           fail(walk, (Token){next, (int)strcspn(next, " \t\n")}, "nothing after its end");
}

/* A last comma adds no cell in JavaScript, but whoever leaves blanks empty means one by it. */
static void add_last_blank(Walk *walk, int index, int wanted) {
    ArrayRow *row = &walk->rows[index];
    if (walk->sparse && row->ends_in_comma && row->width + 1 == wanted)
        walk->input->cells[index * MAX_VALUES + row->width++] = (Token){row->end, 0};
}

static int size_of_flat(Walk *walk) {
    const ArrayRow *row = &walk->rows[0];
    if (size_from_count(row->width + 1, 2))
        add_last_blank(walk, 0, row->width + 1);
    const int size = size_from_count(row->width, 2);
    if (!size)
        error_set(walk->error, CLUECORE_ERROR_INPUT,
                  "the array has %d cells, expected a square such as 81", row->width);
    return size;
}

static int size_of_rows(Walk *walk) {
    const int size = walk->row_count;
    const ArrayRow *rows = walk->rows;
    for (int i = 0; i < size; i++) {
        add_last_blank(walk, i, size);
        if (rows[i].width != rows[0].width)
            return input_fail(walk->input, rows[i].end, walk->error,
                              "row %d has %d cells, the first has %d", i + 1, rows[i].width,
                              rows[0].width);
    }
    if (rows[0].width != size || size < CLUECORE_MIN_SIZE)
        return error_set(
            walk->error, CLUECORE_ERROR_INPUT,
            "the array has %d rows of %d cells, expected as many rows as cells, from 4 to 64", size,
            rows[0].width);
    Token *cells = walk->input->cells;
    for (int i = 1; i < size; i++)
        memmove(cells + i * size, cells + i * MAX_VALUES, (size_t)size * sizeof *cells);
    return size;
}

/* A MiniZinc file may go on with comments and with numbers such as "n = 9;". */
static void skip_parameters(Input *input) {
    for (int index = 0; input_line(input, index); index++) {
        const char *start = line_start(input_line(input, index));
        const char *value = bracketed_skip_name(start);
        const bool number = value != start && value[strspn(value, "0123456789 ")] == ';';
        if (*start && *start != '%' && !number)
            return;
        if (*start) {
            lines_drop(&input->lines, index + 1);
            index = -1;
        }
    }
}

static Puzzle *read(Input *input, cluecore_error **error) {
    Walk walk = {.input = input, .error = error, .kind = kind_at_first_line(input)};
    const bool walked = bracketed_gather(input, BRACKETED_ARRAY, error) &&
                        walk_array(&walk, text_view(&input->gathered));
    if (walk.kind != ARRAY_NESTED)
        skip_parameters(input);
    if (!walked)
        return NULL;
    const int size = walk.kind == ARRAY_FLAT ? size_of_flat(&walk) : size_of_rows(&walk);
    return size ? cells_to_puzzle(input, size, false, error) : NULL;
}

const Reader reader_array = {"array", "grid", LAYOUT_ROWS, NULL, detect, read};
