/* Pencil marks: N rows of N runs of candidates, which may carry marks such as "*678". */
#include "formats/grids/marks.h"

#include "formats/common/cells.h"
#include "formats/grids/annotated.h"
#include "formats/grids/block.h"
#include "formats/readers.h"

static bool is_blank_word(Token word) {
    const Alphabet no_symbols = {0};
    return alphabet_value(&no_symbols, word) == 0;
}

/* Above size 9, "12" is a number, so only a longer run or one with a letter shows marks. */
static bool is_run(Token word, int size) {
    return word.length > (size > 9 && !is_letter(word.text[word.length - 1]) ? 2 : 1);
}

static bool are_marks(const Token *words, int count, int size) {
    int runs = 0;
    for (int i = 0; i < count; i++) {
        if (memchr(words[i].text, '.', (size_t)words[i].length) ||
            (size <= 9 && is_blank_word(words[i])))
            return false;
        runs += is_run(words[i], size);
    }
    return runs > (size > 9 ? 2 : 0);
}

bool marks_are_cut(const Input *input, int size) {
    return are_marks(input->cells, size * size, size);
}

static bool holds_marks(Input *input, const Block *block) {
    int count = 0;
    for (int row = 0; row < block->row_count; row++) {
        const Token content = row_content(input_line(input, block->rows[row]));
        const int words = row_cut(input, content, CUT_WORDS, input->cells + count, MAX_VALUES);
        count += words < MAX_VALUES ? words : MAX_VALUES;
    }
    return are_marks(input->cells, count, block->size);
}

static bool detect(Input *input) {
    const Line *line = input_line(input, 0);
    if (!strpbrk(line->plain, " \t|,"))
        return false;
    const Row row = row_scan(input, line);
    if (row.kind != ROW_CELLS || row.widths[CUT_WORDS] < CLUECORE_MIN_SIZE)
        return false;
    if (input_is_from(input, "pencilmarks"))
        return true;
    if (strchr(line->plain, '.') || row.widths[CUT_WORDS] > MAX_VALUES)
        return false;
    const Block block = block_find(input, 0);
    return block.size && block.cut == CUT_WORDS && 2 * block.sound_rows > block.size &&
           holds_marks(input, &block) && !annotated_find(input, &block).size;
}

/* The runs of a large grid show nearly every symbol, so the lowest one tells the alphabet. */
static Alphabet find_alphabet(const Input *input, int size) {
    Alphabet alphabet = {.value_count = size};
    memcpy(alphabet.symbols, input->record.symbols, sizeof alphabet.symbols);
    if (alphabet.symbols[0] || size <= 9)
        return alphabet;
    char first = 'A';
    for (int cell = 0; cell < size * size; cell++)
        for (int i = 0; i < input->cells[cell].length; i++)
            if (is_digit(input->cells[cell].text[i]) && first != '0')
                first = input->cells[cell].text[i] == '0' ? '0' : '1';
    return alphabet_from(first, size);
}

static bool read_run(const Input *input, const Alphabet *alphabet, int cell, Candidates *allowed,
                     cluecore_error **error) {
    const Token word = input->cells[cell];
    bool sound = true;
    *allowed = 0;
    for (int i = 0; sound && i < word.length; i++) {
        const int value = alphabet_value(alphabet, (Token){word.text + i, 1});
        if (value > 0) {
            sound = !candidates_has(*allowed, value);
            *allowed |= candidates_of(value);
        } else {
            sound = is_one_of(word.text[i], "*#^@%&$~<>-") ||
                    (alphabet->value_count <= 9 && is_letter(word.text[i]));
        }
    }
    if (!*allowed && is_blank_word(word))
        *allowed = candidates_up_to(alphabet->value_count);
    else if (!sound || !*allowed)
        return input_fail(input, word.text, error,
                          "%s is %s, expected candidates that differ and are each %s",
                          name_square_cell(alphabet->value_count, cell).text,
                          input_quote(input, word).text, alphabet_name(alphabet).text);
    return true;
}

Puzzle *marks_to_puzzle(const Input *input, int size, cluecore_error **error) {
    const Alphabet alphabet = find_alphabet(input, size);
    Candidates allowed[MAX_CELLS];
    for (int cell = 0; cell < size * size; cell++)
        if (!read_run(input, &alphabet, cell, &allowed[cell], error))
            return NULL;
    Puzzle *puzzle = puzzle_from_candidates(size, allowed, error);
    if (puzzle)
        memcpy(puzzle->symbols, alphabet.symbols, sizeof puzzle->symbols);
    return puzzle;
}

static Puzzle *read(Input *input, cluecore_error **error) {
    const Block block = block_find(input, 0);
    Puzzle *puzzle =
        block_cut(input, &block, error) ? marks_to_puzzle(input, block.size, error) : NULL;
    lines_drop(&input->lines, block.size ? block.end : 1);
    return puzzle;
}

const Reader reader_marks = {"pencilmarks", "text", LAYOUT_ROWS, NULL, detect, read};
