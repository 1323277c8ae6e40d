#include "formats/sudokumaker/types.h"

#include "base/memory.h"
#include "formats/fpuzzles/fpuzzles.h"

static const MakerType types[] = {
    {TYPE_GIVENS, FORM_GRID, .label = "given digits"},
    {TYPE_REGIONS, FORM_REGIONS, "regions", .list = "regions"},
    {TYPE_FALLING_DIAGONAL, FORM_RULE, "negative diagonal", .rule = "diagonal-"},
    {TYPE_RISING_DIAGONAL, FORM_RULE, "positive diagonal", .rule = "diagonal+"},
    {12, FORM_RULE, "antiking", .rule = "antiking"},
    {13, FORM_RULE, "antiknight", .rule = "antiknight"},
    {TYPE_DISJOINT, FORM_RULE, "disjoint groups", .rule = "disjoint"},
    {TYPE_NONCONSECUTIVE, FORM_RULE, "nonconsecutive", .rule = "nonconsecutive"},
    {TYPE_GLOBAL_ENTROPY, FORM_SQUARES, .label = "global entropy"},
    {100, FORM_CELLS, "even cells", "cells", .word = "even"},
    {101, FORM_CELLS, "odd cells", "cells", .word = "odd"},
    {TYPE_MAXIMUM, FORM_CELLS, "maximum cells", "cells", .word = "maximum"},
    {TYPE_MINIMUM, FORM_CELLS, "minimum cells", "cells", .word = "minimum"},
    {TYPE_DIFFERENCE, FORM_EDGES, "difference dots", "clues", "difference", "nonconsecutive"},
    {TYPE_RATIO, FORM_EDGES, "ratio dots", "clues", "ratio", "negative-ratio"},
    {TYPE_XV, FORM_EDGES, "XV", "clues", "xv", "negative-xv"},
    {TYPE_THERMOMETER, FORM_LINES, "thermometers", "thermometers", .word = "thermo"},
    {301, FORM_CAGES, "killer cages", "cages", .word = "cage"},
    {302, FORM_CLONES, "clones", "groups", .word = "clone"},
    {303, FORM_CORNERS, "quadruples", "clues", .word = "quadruple"},
    {TYPE_LOOK_AND_SAY, FORM_CAGES, "look-and-say cages", "cages", .word = "lookandsay"},
    {TYPE_DIFFERENT, FORM_SET, "extra region", "cells", .word = "extraregion"},
    {306, FORM_SET, "counting circles", "cells", .word = "circles"},
    {TYPE_RENBAN, FORM_JOINED_LINES, "renban lines", "lines", .word = "renban"},
    {TYPE_WHISPERS, FORM_LINES, "whisper lines", "lines", .word = "whispers"},
    {402, FORM_LINES, "palindromes", "lines", .word = "palindrome"},
    {403, FORM_LINES, "between lines", "lines", .word = "between"},
    {TYPE_REGION_SUM, FORM_JOINED_LINES, "region sum lines", "lines", .word = "regionsum"},
    {405, FORM_LINES, "sequence lines", "lines", .word = "sequence"},
    {TYPE_ENTROPY_LINE, FORM_LINES, "entropic lines", "lines", .word = "diverse"},
    {TYPE_LOCKOUT, FORM_LINES, "lockout lines", "lines", .word = "lockout"},
    {408, FORM_ARROWS, "arrows", "bulbsWithArrows", .word = "arrow"},
    {TYPE_DOUBLE_ARROW, FORM_LINES, "double arrows", "lines", .word = "doublearrow"},
    {TYPE_LITTLE_KILLER, FORM_OUTSIDE, "little killers", "clues", .word = "littlekiller"},
    {TYPE_SANDWICH, FORM_OUTSIDE, "sandwich sums", "clues", .word = "sandwich"},
    {502, FORM_OUTSIDE, "X-sums", "clues", .word = "xsum"},
    {TYPE_SKYSCRAPER, FORM_OUTSIDE, "skyscrapers", "clues", .word = "skyscraper"},
    {504, FORM_OUTSIDE, "numbered rooms", "clues", .word = "numberedroom"},
    {600, FORM_CELLS, "row indexers", "cells", .word = "rowindex"},
    {601, FORM_CELLS, "column indexers", "cells", .word = "columnindex"},
    {1000, FORM_SCRIPT, .label = "custom constraint"},
    {2000, FORM_DRAWINGS, "cosmetic lines", .list = "lines"},
    {2001, FORM_DRAWINGS, "cosmetic cages", .list = "cages"},
    {2002, FORM_DRAWINGS, "cosmetic symbols", .list = "symbols"},
    {TYPE_ROWS_AND_COLUMNS, FORM_GRID, .label = "rows and columns"},
    {4000, FORM_FOG, .label = "fog lights"},
    {4001, FORM_FOG, .label = "fog triggers"},
};

static const char *const words[] = {
    [KIND_SLOW_THERMOMETER] = "slowthermo",
    [KIND_ENTROPIC] = "entropic",
    [KIND_MODULAR] = "modular",
    [KIND_DIVERSE] = "diverse",
    [KIND_EQUAL_SUM] = "equalsum",
    [KIND_DIFFERENT] = "extraregion",
    [KIND_CAGE] = "cage",
    [KIND_CONTAINS] = "quadruple",
    [KIND_GREATER] = "greater",
    [KIND_THERMOMETER] = "thermo",
    [KIND_PAIR] = "pair",
    [KIND_AUTOMATON] = "automaton",
    [KIND_OR] = "or",
    [KIND_AND] = "and",
};

const ClueKind *maker_kind(MakerKind kind) {
    return clue_kind_find(words[kind]);
}

RuleSet maker_square_rule(const ClueKind *line) {
    return rules_parse(line == maker_kind(KIND_ENTROPIC)  ? "entropy"
                       : line == maker_kind(KIND_MODULAR) ? "globalmod"
                                                          : "");
}

const MakerType *maker_type_at(size_t index) {
    return index < COUNT_OF(types) ? &types[index] : NULL;
}

const MakerType *maker_type_find(int number) {
    for (const MakerType *type = types; type < types + COUNT_OF(types); type++)
        if (type->number == number)
            return type;
    return NULL;
}

const MakerType *maker_type_of(const json_t *constraint) {
    return maker_type_find(fpuzzles_number(json_object_get(constraint, "type")));
}

const MakerType *maker_type_for(const Clue *clue) {
    const ClueKind *kind = clue->kind;
    if (kind == maker_kind(KIND_SLOW_THERMOMETER))
        return maker_type_find(TYPE_THERMOMETER);
    if (kind == maker_kind(KIND_ENTROPIC) || kind == maker_kind(KIND_MODULAR))
        return maker_type_find(TYPE_ENTROPY_LINE);
    if (kind == maker_kind(KIND_DIVERSE) && clue->value != NO_VALUE)
        return maker_type_find(TYPE_GLOBAL_ENTROPY);
    for (const MakerType *type = types; type < types + COUNT_OF(types); type++)
        if (type->word && strcmp(type->word, kind->word) == 0)
            return type;
    return NULL;
}

bool constraint_is_active(const json_t *constraint) {
    return !json_is_true(json_object_get(constraint, "disabled")) &&
           !json_is_true(json_object_get(constraint, "solverIgnored"));
}

bool constraint_is(const json_t *constraint, int number) {
    return fpuzzles_number(json_object_get(constraint, "type")) == number &&
           constraint_is_active(constraint);
}

/* The first versions had the other name. */
json_t *maker_body(const json_t *root) {
    json_t *body = json_object_get(root, "puzzle");
    return body ? body : json_object_get(root, "sudoku");
}

bool maker_type_states(const MakerType *type, Rule rule) {
    return type->rule && rules_has(rules_parse(type->rule), rule_of(rule_whole(rule_at(rule))));
}
