#include "formats/text/geometry_words.h"

#include "puzzle/geometry.h"

static void read_pair(Token words, char separator, int *first, int *second) {
    int split = 0;
    while (split < words.length && to_lower(words.text[split]) != separator)
        split++;
    *first = *second = token_number(token_trim((Token){words.text, split}, " "));
    if (split < words.length)
        *second =
            token_number(token_trim(token_between(words.text + split + 1, token_end(words)), " "));
}

void read_sides(Token words, int *height, int *width) {
    read_pair(words, 'x', height, width);
}

const char *read_size(Token words, StatedGeometry *stated) {
    int rows = 0;
    int columns = 0;
    const int sides = words.length - (int)strlen("raw");
    const bool is_raw =
        sides > 0 && token_is((Token){words.text + sides, (int)strlen("raw")}, "raw");
    if (is_raw)
        words = token_trim((Token){words.text, sides}, " ,");
    read_sides(words, &rows, &columns);
    /* A smaller grid needs more values than it has columns, so it must be asked for in full. */
    const int least = token_number(words) < 0 ? 1 : MIN_VALUES;
    if (rows < least || columns < least || rows > MAX_SIDE || columns > MAX_SIDE)
        return "a size from 4 to 64, or rows and columns such as 6x9";
    stated->rows = rows;
    stated->columns = columns;
    stated->is_raw = is_raw;
    return NULL;
}

const char *read_values(Token words, StatedGeometry *stated) {
    int lowest = 0;
    int highest = 0;
    read_pair(words, '-', &lowest, &highest);
    const int count = highest - lowest + 1;
    if (lowest < 0 || highest > MAX_NUMBER || count < MIN_STATED_VALUES || count > MAX_VALUES)
        return "a range such as 0-8, of 2 to 64 numbers up to 99";
    stated->lowest = lowest;
    stated->highest = highest;
    return NULL;
}

const char *read_grids(Token words, StatedGeometry *stated) {
    static const char expected[] = "up to 64 top left corners such as r1c1,r4c4, within r64c64";
    StatedGeometry changed = *stated;
    changed.grid_count = 0;
    const char *cursor = words.text;
    for (Token word; (word = token_next(&cursor, " \t,")).length && word.text < token_end(words);) {
        int row = 0;
        int column = 0;
        if (cursor > token_end(words))
            word = token_between(word.text, token_end(words));
        if (!token_cell(word, &row, &column) || row < 1 || row > MAX_SIDE || column < 1 ||
            column > MAX_SIDE || changed.grid_count == MAX_STATED_GRIDS)
            return expected;
        changed.corners[changed.grid_count++] = (Corner){(uint8_t)(row - 1), (uint8_t)(column - 1)};
    }
    if (!changed.grid_count)
        return expected;
    *stated = changed;
    return NULL;
}
