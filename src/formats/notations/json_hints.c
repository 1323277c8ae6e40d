#include "formats/notations/json_hints.h"

#include "formats/notations/json_names.h"

enum { USUAL_SIZE = 9 };

static const char foreign_variants[] = " arrow consecutive evenodd greaterthan kropki littlekiller "
                                       "oddeven renban sandwich skyscraper thermo whispers xv ";

Variant json_hinted_variant(const json_t *value) {
    Variant variant = {0};
    if (json_is_string(value))
        variant_take_words(&variant, json_string_value(value), USUAL_SIZE);
    return variant;
}

bool json_hint_is_foreign(const json_t *value) {
    if (!json_is_string(value))
        return false;
    Name plain = json_plain_name(json_string_value(value));
    char *suffix = strstr(plain.text, "sudoku");
    if (suffix)
        *suffix = '\0';
    return json_name_is(plain.text, foreign_variants);
}

static bool names_variant(const json_t *value) {
    const Variant variant = json_hinted_variant(value);
    return rules_any(variant.rules) || variant.latin || variant.killer || variant.jigsaw ||
           json_hint_is_foreign(value);
}

bool json_is_hint(const json_t *value) {
    for (size_t i = 0; i < json_array_size(value); i++)
        if (names_variant(json_array_get(value, i)))
            return true;
    return names_variant(value);
}
