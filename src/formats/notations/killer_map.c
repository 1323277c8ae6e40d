/* The map is in rows or on one line, and the givens may stand to its left. The sums read
 * "a=12 b=17", or are bare numbers in the order of the letters. */
#include "formats/notations/killer_map.h"

#include "formats/common/cells.h"
#include "formats/grids/row.h"
#include "formats/notations/cages.h"

enum { WIDEST_ROW = 2 * 81 };

static const char between_sums[] = " \t,;=:[]{}\"'";

typedef struct {
    Token cells[WIDEST_ROW];
    int givens; /* how many cells stand before the letters */
    int width;  /* how many letters there are; 0 if the line is no row of a map */
} MapRow;

static void cut_row(const Input *input, const Line *line, MapRow *row) {
    row->givens = row->width = 0;
    if (!line || line_is_empty(line))
        return;
    const int count = row_cut(input, row_content(line), CUT_CHARACTERS, row->cells, WIDEST_ROW);
    int letters = 0;
    while (count <= WIDEST_ROW && letters < count &&
           is_letter(*row->cells[count - 1 - letters].text))
        letters++;
    if (letters < CLUECORE_MIN_SIZE - 1)
        return;
    for (int i = 0; i < count - letters; i++)
        if (is_letter(*row->cells[i].text))
            return;
    row->givens = count - letters;
    row->width = letters;
}

static bool is_label(Token word) {
    return word.length == 1 && is_letter(word.text[0]);
}

/* How many numbers a line of sums has, or 0 for any other line. */
static int count_sums(const Line *line, bool labelled) {
    if (!line)
        return 0;
    const char *cursor = line->plain;
    int count = 0;
    for (Token word; (word = token_next(&cursor, between_sums)).length && *word.text != '#';
         count++) {
        if (labelled)
            return is_label(word) && !is_label(token_next(&cursor, between_sums)) &&
                   strpbrk(line->plain, "=:0123456789");
        if (word.length > 3 || token_number(word) < 0)
            return 0;
    }
    return count;
}

typedef struct {
    int rows; /* 0 if there is no map */
    int size;
    int first_sums; /* the index of that line */
    bool labelled;
} Layout;

static Layout find_layout(Input *input) {
    MapRow row;
    cut_row(input, input_line(input, 0), &row);
    const int width = row.width;
    if (!width || (row.givens && row.givens != width))
        return (Layout){0};
    Layout layout = {.rows = 1, .size = width};
    int alike = 1;
    for (; width <= MAX_VALUES && layout.rows <= width; layout.rows++) {
        cut_row(input, input_line(input, layout.rows), &row);
        if (!row.width)
            break;
        alike += row.width == width;
    }
    if (layout.rows == 1)
        layout.size = size_from_count(width, 2);
    /* With one row too many, the first is a title. */
    if (layout.size < CLUECORE_MIN_SIZE || layout.rows > width ||
        (layout.rows > 1 && 2 * alike <= width))
        return (Layout){0};
    const Line *below = input_line(input, layout.rows);
    layout.first_sums = layout.rows + (below && line_is_empty(below));
    const Line *sums = input_line(input, layout.first_sums);
    layout.labelled = count_sums(sums, true);
    return layout.labelled || count_sums(sums, false) > layout.size ? layout : (Layout){0};
}

bool killer_map_detect(Input *input) {
    const Line *line = input_line(input, 0);
    size_t length = line->length;
    while (length && (line->plain[length - 1] == ' ' || line->plain[length - 1] == '\t'))
        length--;
    /* Most lines of a long list are told apart by their last character. */
    return length > 3 && is_letter(line->plain[length - 1]) && !input->record.symbols[0] &&
           find_layout(input).rows;
}

static bool take_map(Input *input, Layout layout, Cages *cages, cluecore_error **error) {
    const int width = layout.rows == 1 ? layout.size * layout.size : layout.size;
    for (int index = 0, cell = 0; index < layout.rows; index++) {
        MapRow row;
        cut_row(input, input_line(input, index), &row);
        if (row.width != width || (row.givens && row.givens != width))
            return input_fail(input, line_start(input_line(input, index)), error,
                              "row %d of the map has %d %s, expected %d", index + 1,
                              row.width != width ? row.width : row.givens,
                              row.width != width ? "letters" : "cells beside it", width);
        for (int i = 0; i < width; i++, cell++) {
            input->cells[cell] = row.givens ? row.cells[i] : (Token){row.cells[i].text, 0};
            cages->labels[cell] = (unsigned char)*row.cells[row.givens + i].text;
        }
    }
    return layout.rows == 1 || layout.rows == width ||
           error_set(error, CLUECORE_ERROR_INPUT, "the map has %d rows, expected %d", layout.rows,
                     width);
}

/* The letters of the map, in the order in which they first occur. */
typedef struct {
    char text[2 * 26 + 1];
    int count;
    int summed; /* how many of them have had a sum */
} Letters;

static Letters letters_of(const Cages *cages, int cells) {
    Letters letters = {.count = 0};
    for (int cell = 0; cell < cells; cell++)
        if (!strchr(letters.text, cages->labels[cell]))
            letters.text[letters.count++] = (char)cages->labels[cell];
    return letters;
}

/* Bare sums could follow the alphabet or the map, so the two must agree. */
static bool is_alphabetical(const Letters *letters) {
    for (int i = 1; i < letters->count; i++) {
        const char before = letters->text[i - 1];
        if (to_lower(letters->text[i]) != (to_lower(before) == 'z' ? 'a' : to_lower(before) + 1))
            return false;
    }
    return true;
}

static bool take_sums(const Input *input, const Line *line, bool labelled, Letters *letters,
                      Cages *cages, cluecore_error **error) {
    const char *cursor = line->plain;
    for (Token word; (word = token_next(&cursor, between_sums)).length && *word.text != '#';) {
        const char label = *(labelled ? word.text : letters->text + letters->summed);
        const Token sum = labelled ? token_next(&cursor, between_sums) : word;
        if (labelled && (!is_label(word) || !strchr(letters->text, label)))
            return input_fail(input, word.text, error, "found %s, expected a letter of the map",
                              input_quote(input, word).text);
        if (!label)
            return input_fail(input, word.text, error, "there are more sums than the %d cages",
                              letters->count);
        if (cages->sums[(int)label])
            return input_fail(input, word.text, error, "cage %c has two sums", label);
        if (token_number(sum) < 1)
            return input_fail(input, word.text, error,
                              "cage %c has %s as its sum, expected a number from 1", label,
                              input_quote(input, sum).text);
        cages->sums[(int)label] = token_number(sum);
        letters->summed++;
    }
    return true;
}

/* Reads and drops the lines of sums. `cages` is NULL if the map has failed. */
static bool read_sums(Input *input, Layout layout, Cages *cages, cluecore_error **error) {
    Letters letters = letters_of(cages, cages ? layout.size * layout.size : 0);
    bool sound = cages != NULL;
    if (sound && !layout.labelled && !is_alphabetical(&letters))
        sound = error_set(error, CLUECORE_ERROR_INPUT,
                          "the sums could follow the alphabet or the map: write each with its "
                          "letter, as in 'a=12'");
    for (const Line *line; count_sums(line = input_line(input, 0), layout.labelled);
         lines_drop(&input->lines, 1))
        sound = sound && take_sums(input, line, layout.labelled, &letters, cages, error);
    for (const char *letter = letters.text; sound && *letter; letter++)
        if (!cages->sums[(int)*letter])
            return error_set(error, CLUECORE_ERROR_INPUT, "cage %c has no sum", *letter);
    return sound;
}

Puzzle *killer_map_read(Input *input, cluecore_error **error) {
    const Layout layout = find_layout(input);
    Cages cages = {0};
    Puzzle *puzzle = take_map(input, layout, &cages, error)
                         ? cells_to_puzzle(input, layout.size, true, error)
                         : NULL;
    lines_drop(&input->lines, layout.first_sums);
    const bool summed = read_sums(input, layout, puzzle ? &cages : NULL, error);
    return puzzle_if(summed && cages_add(&cages, puzzle, error), puzzle);
}
