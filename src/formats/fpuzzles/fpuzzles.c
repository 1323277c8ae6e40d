/* Values as f-puzzles writes them. */
#include "formats/fpuzzles/fpuzzles.h"

Token fpuzzles_object(Token record) {
    return token_trim(record, "[], \t\r\n");
}

Token fpuzzles_string(const json_t *value) {
    return token_of(json_is_string(value) ? json_string_value(value) : "");
}

bool fpuzzles_is_off(const json_t *value) {
    return !value || json_is_null(value) || json_is_false(value) ||
           (json_is_array(value) && !json_array_size(value));
}

bool fpuzzles_place(const json_t *value, Place *place) {
    return token_cell(fpuzzles_string(value), &place->row, &place->column);
}

json_t *fpuzzles_grid_cell(const json_t *grid, int size, int cell) {
    return json_array_get(json_array_get(grid, (size_t)(cell / size)), (size_t)(cell % size));
}

json_t *fpuzzles_cell(const json_t *root, int size, int cell) {
    return fpuzzles_grid_cell(json_object_get(root, "grid"), size, cell);
}

int fpuzzles_number(const json_t *value) {
    if (json_is_string(value))
        return token_number(token_trim(token_of(json_string_value(value)), " "));
    const double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number < 1e9 && number == (int)number ? (int)number : -1;
}

Name fpuzzles_quote(const json_t *value) {
    static const char *const types[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null",
    };
    if (json_is_string(value))
        return quote_text(token_of(json_string_value(value)));
    Name name;
    if (json_is_number(value)) {
        /* Unlike printf, Jansson does not follow the locale. */
        const size_t length = json_dumpb(value, name.text, sizeof name.text - 1,
                                         JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
        name.text[length < sizeof name.text ? length : 0] = '\0';
        return name;
    }
    snprintf(name.text, sizeof name.text, "%s", value ? types[json_typeof(value)] : "nothing");
    return name;
}
