/* What the reader and the writer both know of f-puzzles. */
#include "formats/fpuzzles/fpuzzles.h"

#include "base/memory.h"

static const RuleKey rule_keys[] = {
    {RULE_DIAGONAL_RISING, "diagonal+", NULL},  {RULE_DIAGONAL_FALLING, "diagonal-", NULL},
    {RULE_ANTIKNIGHT, "antiknight", NULL},      {RULE_ANTIKING, "antiking", NULL},
    {RULE_DISJOINT, "disjointgroups", NULL},    {RULE_NONCONSECUTIVE, "nonconsecutive", NULL},
    {RULE_NEGATIVE_RATIO, "negative", "ratio"}, {RULE_NEGATIVE_XV, "negative", "xv"},
};

const RuleKey *fpuzzles_rule_at(size_t index) {
    return index < COUNT_OF(rule_keys) ? &rule_keys[index] : NULL;
}

bool fpuzzles_lists(const ClueKind *kind) {
    return kind != &clue_given && kind != &clue_candidates && kind != &clue_table;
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
