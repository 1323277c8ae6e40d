/* Sukaku: N characters for each cell, each of them a candidate in its place or a blank. */
#include "formats/common/cells.h"
#include "formats/grids/row.h"
#include "formats/readers.h"
#include "formats/tables/field.h"
#include "formats/writers.h"

/* Beyond the letters, a candidate is known by its place alone and the digits go round. */
static char usual_symbol(int size, int value) {
    if (size > MAX_LETTERED_SIZE)
        return (char)('1' + (value - 1) % 9);
    return (char)(value <= 9 ? '0' + value : 'A' + value - 10);
}

typedef struct {
    Token text; /* which may have gaps */
    int size;   /* 0 if the length is not a cube */
    int length;
    char symbols[MAX_VALUES + 1];
    const char *misplaced; /* the first character that is out of place, or NULL */
    int misplaced_index;
    int open_cells; /* those with a candidate */
} Sukaku;

/* Fills `allowed` and notes how well the symbols fit. */
static void decode(const Input *input, Sukaku *sukaku, Candidates *allowed) {
    const int size = sukaku->size;
    memset(allowed, 0, (size_t)(size * size) * sizeof *allowed);
    sukaku->misplaced = NULL;
    sukaku->open_cells = 0;
    int index = 0;
    for (const char *next = sukaku->text.text; next < token_end(sukaku->text); next++) {
        if (input_class(input, *next) == CHAR_GAP || *next == '\n')
            continue;
        if (to_upper(*next) == to_upper(sukaku->symbols[index % size])) {
            sukaku->open_cells += !allowed[index / size];
            allowed[index / size] |= candidates_of(index % size + 1);
        } else if (!is_one_of(*next, BLANKS) && !sukaku->misplaced) {
            sukaku->misplaced = next;
            sukaku->misplaced_index = index;
        }
        index++;
    }
}

static void decode_in_any_alphabet(const Input *input, Sukaku *sukaku, Candidates *allowed) {
    const int size = sukaku->size;
    const bool stated = input->record.symbols[0];
    for (const char *first = "0A"; *first && !stated && size > 9 && size <= 26; first++) {
        for (int i = 0; i < size; i++)
            sukaku->symbols[i] = (char)(*first == 'A' ? 'A' + i : usual_symbol(size, i));
        decode(input, sukaku, allowed);
        if (!sukaku->misplaced && sukaku->open_cells)
            return;
    }
    for (int i = 0; i < size; i++)
        sukaku->symbols[i] = (char)(stated ? input->record.symbols[i] : usual_symbol(size, i + 1));
    decode(input, sukaku, allowed);
}

static Sukaku measure(const Input *input, const Line *line) {
    Sukaku sukaku = {.text = field_find(input, line)};
    sukaku.length = sukaku.text.length;
    if (sukaku.length < MAX_VALUES) {
        sukaku.text = row_content(line);
        sukaku.length = row_cut(input, sukaku.text, CUT_CHARACTERS, NULL, 0);
    }
    sukaku.size = size_from_count(sukaku.length, 3);
    if (input->record.size && input->record.size != sukaku.size)
        sukaku.size = 0;
    return sukaku;
}

static bool has_letters(Token text) {
    for (int i = 0; i < text.length; i++)
        if (is_letter(text.text[i]))
            return true;
    return false;
}

static bool is_border(const Line *line) {
    return line_is_empty(line) || strstr(line->plain, "--");
}

/* A 9x9 sukaku that is wrapped into rows has the shape of nine puzzles, but each of its digits is
 * in that digit's own place. Returns how many lines it takes, or 0. */
static int wrapped_lines(Input *input) {
    enum { LENGTH = 729, MOST_SLIPS = 3, FEWEST_DIGITS = 78 };
    int length = 0;
    int slips = 0;
    int digits = 0;
    int index = 0;
    for (; length < LENGTH && slips <= MOST_SLIPS; index++) {
        const Line *line = lines_would_wait(&input->lines, index) ? NULL : input_line(input, index);
        if (!line || length % 9 || (!index && !strpbrk(line->plain, ".123456789")))
            return 0;
        const bool border = is_border(line);
        for (const char *next = line->plain; *next && !border && slips <= MOST_SLIPS; next++) {
            if (input_class(input, *next) == CHAR_GAP)
                continue;
            const bool in_place = *next == '1' + length++ % 9;
            digits += in_place;
            slips += !in_place && *next != '.' && *next != '0';
        }
        if (!length)
            return 0;
    }
    const bool whole = length == LENGTH && slips <= MOST_SLIPS && digits >= FEWEST_DIGITS;
    return whole && index > 1 && (!input->record.size || input->record.size == 9) ? index : 0;
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    if (wrapped_lines(input))
        return true;
    /* The commonest input of all, a line of 81 cells, need not be looked at. */
    if (line->length < MAX_VALUES || (line->length == 81 && !strpbrk(line->plain, " \t,;:")))
        return input_is_from(input, "sukaku") && field_find(input, line).length;
    Sukaku sukaku = measure(input, line);
    if (input_is_from(input, "sukaku"))
        return row_scan(input, line).kind == ROW_CELLS || field_find(input, line).length;
    const bool digits_only = sukaku.text.length == sukaku.length && !has_letters(sukaku.text);
    if (digits_only && !input->record.size && sukaku.length > 700 && sukaku.length < 760)
        return true;
    if (!sukaku.size)
        return false;
    Candidates allowed[MAX_CELLS];
    decode_in_any_alphabet(input, &sukaku, allowed);
    if (input->record.size || !size_from_count(sukaku.length, 2))
        return sukaku.text.length == sukaku.length || !sukaku.misplaced;
    return !sukaku.misplaced && 2 * sukaku.open_cells >= sukaku.size * sukaku.size;
}

static Puzzle *parse(const Input *input, Sukaku sukaku, cluecore_error **error) {
    const int size = sukaku.size ? sukaku.size : input->record.size ? input->record.size : 9;
    if (!sukaku.size) {
        input_fail(input, sukaku.text.text, error,
                   "the sukaku has %d characters, expected %d for a %dx%d grid", sukaku.length,
                   size * size * size, size, size);
        return NULL;
    }
    Candidates allowed[MAX_CELLS];
    decode_in_any_alphabet(input, &sukaku, allowed);
    if (sukaku.misplaced) {
        input_fail(input, sukaku.misplaced, error,
                   "the candidates of %s have %s, expected '%c' or a blank in that place",
                   name_square_cell(size, sukaku.misplaced_index / size).text,
                   input_quote(input, (Token){sukaku.misplaced, 1}).text,
                   sukaku.symbols[sukaku.misplaced_index % size]);
        return NULL;
    }
    Puzzle *puzzle = puzzle_from_candidates(size, allowed, error);
    if (puzzle && size > 9 && size <= MAX_LETTERED_SIZE)
        memcpy(puzzle->symbols, sukaku.symbols, sizeof puzzle->symbols);
    return puzzle;
}

static Puzzle *read_wrapped(Input *input, int lines, cluecore_error **error) {
    Text *gathered = &input->gathered;
    text_free(gathered);
    input->gathered_line = input_line(input, 0)->number;
    for (; lines > 0; lines--, lines_drop(&input->lines, 1)) {
        const Line *line = input_line(input, 0);
        text_printf(gathered, "%s\n", is_border(line) ? "" : line->plain);
    }
    if (gathered->failed)
        return puzzle_if(error_no_memory(error), NULL);
    return parse(input, (Sukaku){.text = token_of(gathered->data), .size = 9}, error);
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const int lines = wrapped_lines(input);
    if (lines)
        return read_wrapped(input, lines, error);
    const Line *line = input_line(input, 0);
    const Sukaku sukaku = measure(input, line);
    Puzzle *puzzle = parse(input, sukaku, error);
    if (puzzle && sukaku.text.length == sukaku.length)
        puzzle = puzzle_if(field_take_others(input, line, sukaku.text, puzzle, error), puzzle);
    lines_drop(&input->lines, 1);
    return puzzle;
}

static Name obstacle(const Puzzle *puzzle) {
    bool restricted[MAX_CELLS] = {false};
    for (int i = 0; i < puzzle->clue_count; i++) {
        const Clue *clue = &puzzle->clues[i];
        if (!clue_is_given(clue) && !clue_is_candidates(clue))
            return name_clue(puzzle, clue);
        if (restricted[clue->cells[0]])
            return (Name){"two clues in one cell"};
        restricted[clue->cells[0]] = true;
    }
    return obstacle_in_rules(puzzle);
}

static void write_candidates(Text *text, const Puzzle *puzzle, const Candidates *allowed) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        for (int value = 1; value <= puzzle->value_count; value++) {
            const char symbol =
                (char)(puzzle->symbols[0] ? puzzle->symbols[value - 1]
                                          : usual_symbol(puzzle->value_count, value));
            text_add_char(text, (char)(candidates_has(allowed[cell], value) ? symbol : '.'));
        }
    text_add_char(text, '\n');
}

static void allow_values(const Puzzle *puzzle, const Value *grid, Candidates *allowed) {
    for (int cell = 0; cell < puzzle->cell_count; cell++)
        allowed[cell] =
            grid[cell] ? candidates_of(grid[cell]) : candidates_up_to(puzzle->value_count);
}

static void write_values(Text *text, const Puzzle *puzzle, const Value *grid) {
    Candidates allowed[MAX_CELLS];
    allow_values(puzzle, grid, allowed);
    write_candidates(text, puzzle, allowed);
}

static void write_puzzle(Text *text, const Puzzle *puzzle) {
    Value grid[MAX_CELLS];
    Candidates allowed[MAX_CELLS];
    first_givens(puzzle, grid);
    allow_values(puzzle, grid, allowed);
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue_is_candidates(&puzzle->clues[i]))
            allowed[puzzle->clues[i].cells[0]] = puzzle->clues[i].allowed;
    write_candidates(text, puzzle, allowed);
}

const Reader reader_sukaku = {"sukaku", "sukaku", LAYOUT_LINE, NULL, detect, read};
const Writer writer_sukaku = {"sukaku", "text", obstacle, write_values, write_puzzle};
