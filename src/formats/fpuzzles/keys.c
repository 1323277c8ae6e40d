#include "formats/fpuzzles/keys.h"

#include "base/memory.h"
#include "clues/kinds.h"
#include "rules/table.h"

/* The twins' names and colours are those of dclamage's f-puzzles script, which swaps a twin for
 * its own picture of the clue. */
static const KindKey kinds[] = {
    {&clue_given, "value", .home = HOME_VALUE},
    {&clue_candidates, "givenPencilMarks", .home = HOME_MARKS},
    {&clue_odd, "odd", .is_parity = true},
    {&clue_even, "even", .is_parity = true},
    {&clue_minimum, .key = "minimum"},
    {&clue_maximum, .key = "maximum"},
    {&clue_difference, .key = "difference"},
    {&clue_ratio, .key = "ratio"},
    {&clue_xv, .key = "xv"},
    {&clue_cage, "killercage", .holds_notes = true},
    {&clue_extra_region, "extraregion", .twin = {"Extra Region", .colour = "#000000"}},
    {&clue_little_killer, "littlekillersum", .zero_is_none = true},
    {&clue_arrow, .key = "arrow"},
    {&clue_thermometer, .key = "thermometer"},
    {&clue_slow_thermometer, "slowthermometer",
     .twin = {"Slow Thermometer", "#6495ED", .width = 0.3, .ends = TWIN_BULB}},
    {&clue_palindrome, .key = "palindrome"},
    {&clue_whispers, "whispers", .twin = {"German Whispers", "#67F067", .width = 0.1875},
     .eased_twin = {"Dutch Whispers", "#FF9A00", .width = 0.1875}, .old_colour = "#60C060"},
    {&clue_between, .key = "betweenline"},
    {&clue_renban, "renban", .twin = {"Renban", "#F067F0", .width = 0.25}, .old_colour = "#C060C0"},
    {&clue_region_sum, "regionsumline", .twin = {"Region Sum Line", "#2ECBFF", .width = 0.15625}},
    {&clue_entropic, "entropicline", .twin = {"Entropic Line", "#FFCCAA", .width = 0.15625}},
    {&clue_modular, "modularline", .twin = {"Modular Line", "#33BBBB", .width = 0.15625},
     .has_fixed_number = true},
    {&clue_nabner, "nabner", .twin = {"Nabner", "#C9C883", .width = 0.25}},
    {&clue_doublearrow, "doublearrow",
     .twin = {"Double Arrow", "#C54B8B", .width = 0.15, .ends = TWIN_CIRCLES}, .fewest_cells = 3},
    {&clue_zipper, "zipperline", .twin = {"Zipper Line", "#CDB1EC", .width = 0.15625}},
    {&clue_lockout, "lockout", .twin = {"Lockout", "#006CBA", .width = 0.2, .ends = TWIN_DIAMONDS},
     .fewest_cells = 2, .has_fixed_number = true},
    {&clue_rowindex, "rowindexer", .twin = {"Row Indexer", .colour = "#7CC77C"},
     .home = HOME_CELLS},
    {&clue_columnindex, "columnindexer", .twin = {"Column Indexer", .colour = "#C77C7C"},
     .home = HOME_CELLS},
    {&clue_boxindex, "boxindexer", .twin = {"Box Indexer", .colour = "#7C7CC7"},
     .home = HOME_CELLS},
    {&clue_clone, .key = "clone"},
    {&clue_quadruple, .key = "quadruple"},
    {&clue_sandwich, .key = "sandwichsum"},
    {&clue_xsum, "xsum", .twin = {"X Sum", "#000000", .frame = "\u25EF"}},
    {&clue_skyscraper, "skyscraper", .twin = {"Skyscraper", "#000000", .frame = "\u25AF"}},
};

static const RuleKey rules[] = {
    {&rule_rising_diagonal, .key = "diagonal+"},
    {&rule_falling_diagonal, .key = "diagonal-"},
    {&rule_antiknight, .key = "antiknight"},
    {&rule_antiking, .key = "antiking"},
    {&rule_disjoint, "disjointgroups", NULL, "Disjoint Groups",
     "Cells in the same place in their regions hold different digits."},
    {&rule_nonconsecutive, "nonconsecutive", NULL, "Nonconsecutive",
     "Cells that share an edge do not hold consecutive digits, unless a dot is between them."},
    {&rule_negative_ratio, "negative", "ratio", "Negative Ratio",
     "Cells that share an edge and have no dot between them are not in the ratio of a black dot."},
    {&rule_negative_xv, "negative", "xv", "Negative XV",
     "Cells that share an edge and have no X or V between them do not sum to 10 or 5."},
};

static const struct {
    const char *key;
    KeyUse use;
} others[] = {
    {"size", KEY_PUZZLE},
    {"grid", KEY_PUZZLE},
    {"title", KEY_PUZZLE},
    {"author", KEY_PUZZLE},
    {"ruleset", KEY_PUZZLE},
    {"solution", KEY_PUZZLE},
    {"disabledlogic", KEY_SETTING},
    {"truecandidatesoptions", KEY_SETTING},
    {"highlightConflicts", KEY_SETTING},
    {"fogofwar", KEY_FOG},
    {"foglight", KEY_FOG},
    {"line", KEY_DRAWINGS},
    {"text", KEY_DRAWINGS},
    {"circle", KEY_DRAWINGS},
    {"rectangle", KEY_DRAWINGS},
    {"cage", KEY_DRAWINGS},
};

KeyUse key_use(const char *key) {
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strcmp(key, others[i].key) == 0)
            return others[i].use;
    const RuleKey *rule = rule_key_find(key);
    if (rule)
        return rule->item ? KEY_NEGATIVES : KEY_RULE;
    return kind_key_listed(key) ? KEY_CLUES : KEY_UNKNOWN;
}

Name key_spelt_by(Token name) {
    Name key = {""};
    size_t length = 0;
    for (int i = 0; i < name.length && length + 1 < sizeof key.text; i++)
        if (name.text[i] != ' ')
            key.text[length++] = to_lower(name.text[i]);
    return key;
}

static bool is_word(Token token, const char *word_or_null) {
    return word_or_null && token_is(token, word_or_null);
}

const KindKey *kind_key_at(size_t index) {
    return index < COUNT_OF(kinds) ? &kinds[index] : NULL;
}

const KindKey *kind_key_of(const ClueKind *kind) {
    for (const KindKey *row = kinds; row < kinds + COUNT_OF(kinds); row++)
        if (row->kind == kind)
            return row;
    return NULL;
}

const KindKey *kind_key_listed(const char *key) {
    for (const KindKey *row = kinds; row < kinds + COUNT_OF(kinds); row++)
        if ((row->home == HOME_LIST || row->home == HOME_CELLS) && strcmp(key, row->key) == 0)
            return row;
    return NULL;
}

const KindKey *kind_key_named(Token name) {
    const Name key = key_spelt_by(name);
    for (const KindKey *row = kinds; row < kinds + COUNT_OF(kinds); row++)
        if (strcmp(key.text, row->key) == 0 || is_word(name, row->twin.name) ||
            is_word(name, row->eased_twin.name))
            return row;
    return NULL;
}

const KindKey *kind_key_coloured(Token colour) {
    for (const KindKey *row = kinds; row < kinds + COUNT_OF(kinds); row++)
        if (row->kind->shape == SHAPE_LINES &&
            (is_word(colour, row->twin.colour) || is_word(colour, row->eased_twin.colour) ||
             is_word(colour, row->old_colour)))
            return row;
    return NULL;
}

const RuleKey *rule_key_at(size_t index) {
    return index < COUNT_OF(rules) ? &rules[index] : NULL;
}

const RuleKey *rule_key_find(const char *key) {
    for (const RuleKey *row = rules; row < rules + COUNT_OF(rules); row++)
        if (strcmp(key, row->key) == 0)
            return row;
    return NULL;
}

const RuleKey *rule_key_listed(Token item) {
    for (const RuleKey *row = rules; row < rules + COUNT_OF(rules); row++)
        if (is_word(item, row->item))
            return row;
    return NULL;
}

const RuleKey *rule_key_named(Token twin) {
    for (const RuleKey *row = rules; row < rules + COUNT_OF(rules); row++)
        if (is_word(twin, row->twin))
            return row;
    return NULL;
}
