#include "formats/notations/json_list.h"

#include "formats/readers.h"

enum { LONGEST_NUMBER = 3, SHORTEST_GRID = 15, LONGEST_LABEL = 140, HIGHEST_LABEL = 999999999 };

bool json_is_label(const json_t *item) {
    if (json_is_number(item))
        return json_number_value(item) <= HIGHEST_LABEL;
    const size_t length = json_string_length(item);
    if (!length || length > LONGEST_LABEL)
        return false;
    const Line line = {.plain = json_string_value(item), .length = length};
    size_t others = 0;
    for (const char *next = line.plain; *next; next++)
        others += !is_digit(*next) && !is_one_of(*next, BLANKS " \n|+/,");
    const bool is_words = length < SHORTEST_GRID ? others > 0 : 3 * others > length;
    return length <= LONGEST_NUMBER || (is_words && !reader_recognises(&line));
}

JsonRow json_list_as_row(Input *input, const json_t *list) {
    JsonRow row = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (json_is_label(item)) {
            row.title = row.title || row.puzzle ? row.title : item;
        } else if (json_is_grid(item, false)) {
            const json_t **place = json_grid_is_full(input, item) ? &row.key : &row.puzzle;
            if (*place)
                return (JsonRow){0};
            *place = item;
        } else if (!json_is_boolean(item)) {
            return (JsonRow){0};
        }
    }
    return row;
}
