#include "formats/iss/types.h"

#include "base/memory.h"

enum { LAYOUT = NEEDS_TOP_LEVEL | NEEDS_SUDOKU, ONE_TO_NINE = NEEDS_NINE_VALUES | NEEDS_NO_ZERO };

static const IssType types[] = {
    [ISS_ALL_DIFFERENT] = {.name = "AllDifferent", .word = "extraregion", .form = FORM_CELLS},
    [ISS_AND] = {.name = "And", .word = "and", .form = FORM_COMPOSITE},
    [ISS_ANTI_CONSECUTIVE] = {.name = "AntiConsecutive",
                              .word = "nonconsecutive",
                              .form = FORM_RULE,
                              .needs = NEEDS_TOP_LEVEL},
    [ISS_ARROW] = {.name = "Arrow", .word = "arrow", .form = FORM_ARROW},
    [ISS_BINARY] = {.name = "Binary", .word = "pair", .form = FORM_RELATION},
    [ISS_BINARY_X] = {.name = "BinaryX", .word = "allpairs", .form = FORM_RELATION},
    [ISS_CAGE] = {.name = "Cage", .word = "cage", .form = FORM_NUMBERED},
    [ISS_CHAOS_ARROW] = {.name = "ChaosArrow",
                         .word = "chaosarrow",
                         .form = FORM_ARMS,
                         .needs = NEEDS_TOP_LEVEL},
    [ISS_CHAOS_CONSTRUCTION] = {.name = "ChaosConstruction",
                                .word = "chaos",
                                .form = FORM_CHAOS,
                                .needs = LAYOUT},
    [ISS_CONTAIN_AT_LEAST] = {.name = "ContainAtLeast",
                              .word = "contains",
                              .form = FORM_LISTED,
                              .fails = FAILS_ON_EXCESS},
    [ISS_DISJOINT_SETS] = {.name = "DisjointSets",
                           .word = "disjoint",
                           .form = FORM_RULE,
                           .needs = LAYOUT | NEEDS_SQUARE},
    [ISS_DOPPELGANGER] = {.name = "Doppelganger",
                          .word = "doppelganger",
                          .form = FORM_RULE,
                          .needs = LAYOUT | NEEDS_SQUARE},
    [ISS_END] = {.name = "End", .form = FORM_GEOMETRY},
    [ISS_EQUAL_SUM] = {.name = "EqualSum", .word = "equalsum", .form = FORM_SEGMENTS},
    [ISS_GIVEN] = {.name = "Given", .form = FORM_GIVENS},
    [ISS_JIGSAW] = {.name = "Jigsaw", .form = FORM_GEOMETRY, .needs = LAYOUT},
    [ISS_LUNCHBOX] = {.name = "Lunchbox",
                      .word = "lunchbox",
                      .form = FORM_NUMBERED,
                      .fails = FAILS_ON_MANY_CELLS},
    [ISS_NFA] = {.name = "NFA", .word = "automaton", .form = FORM_NFA},
    [ISS_NO_BOXES] = {.name = "NoBoxes", .form = FORM_GEOMETRY, .needs = LAYOUT},
    [ISS_OR] = {.name = "Or", .word = "or", .form = FORM_COMPOSITE},
    [ISS_PAIR] = {.name = "Pair", .word = "pair", .form = FORM_RELATION},
    [ISS_PAIR_X] = {.name = "PairX",
                    .word = "allpairs",
                    .form = FORM_RELATION,
                    .fails = FAILS_ON_REPEAT},
    [ISS_PILL_ARROW] = {.name = "PillArrow", .word = "arrow", .form = FORM_ARROW},
    [ISS_QUAD] = {.name = "Quad", .word = "quadruple", .form = FORM_QUAD, .fails = FAILS_ON_EXCESS},
    [ISS_REGEX] = {.name = "Regex", .word = "regex", .form = FORM_REGEX},
    [ISS_REGION_SAME_VALUES] = {.name = "RegionSameValues",
                                .word = "sameregionvalues",
                                .form = FORM_RULE,
                                .needs = LAYOUT},
    [ISS_REGION_SIZE] = {.name = "RegionSize", .form = FORM_GEOMETRY, .needs = LAYOUT},
    [ISS_REGION_SUM_LINE] = {.name = "RegionSumLine", .word = "regionsum", .form = FORM_CELLS},
    [ISS_RENBAN] = {.name = "Renban", .word = "renban", .form = FORM_CELLS},
    [ISS_REPLICATE] = {.name = "Replicate", .form = FORM_COMPOSITE},
    [ISS_SAME_VALUES] = {.name = "SameValues",
                         .word = "samevalues",
                         .form = FORM_SETS,
                         .fails = FAILS_ON_REPEAT},
    [ISS_SANDWICH] = {.name = "Sandwich",
                      .word = "sandwich",
                      .form = FORM_ONE_END,
                      .needs = NEEDS_SUDOKU},
    [ISS_SHAPE] = {.name = "Shape", .form = FORM_GEOMETRY, .needs = NEEDS_TOP_LEVEL},
    [ISS_SKYSCRAPER] = {.name = "Skyscraper",
                        .word = "skyscraper",
                        .number = 1,
                        .form = FORM_BOTH_ENDS,
                        .needs = NEEDS_SUDOKU,
                        .fails = FAILS_ON_EXCESS},
    [ISS_SUM] = {.name = "Sum", .word = "sum", .form = FORM_SUM},
    [ISS_SUM_LINE] = {.name = "SumLine", .word = "sumline", .form = FORM_NUMBERED},
    [ISS_VAR] = {.name = "Var", .form = FORM_GEOMETRY, .needs = NEEDS_TOP_LEVEL},
    [ISS_WEIGHTED_SUM] = {.name = "Sum", .word = "linear", .form = FORM_SUM},
    [ISS_WHISPER] = {.name = "Whisper", .word = "whispers", .form = FORM_NUMBERED},
    [ISS_WINDOKU] = {.name = "Windoku",
                     .word = "windoku",
                     .form = FORM_RULE,
                     .needs = LAYOUT | NEEDS_SQUARE},
    {.name = "XSum", .word = "xsum", .number = 1, .form = FORM_BOTH_ENDS, .needs = NEEDS_SUDOKU},

    {.name = "AntiKing", .word = "antiking", .form = FORM_RULE, .needs = LAYOUT},
    {.name = "AntiKnight", .word = "antiknight", .form = FORM_RULE, .needs = LAYOUT},
    {.name = "AntiTaxicab",
     .word = "antitaxicab",
     .form = FORM_RULE,
     .needs = NEEDS_TOP_LEVEL | NEEDS_NO_ZERO},
    {.name = "Between",
     .word = "between",
     .form = FORM_CELLS,
     .fails = FAILS_ON_REPEAT | FAILS_ON_TWO_CELLS},
    {.name = "BlackDot", .word = "ratio", .number = 2, .form = FORM_DOTS},
    {.name = "ChaosCount", .word = "chaoscount", .form = FORM_ARMS, .needs = NEEDS_TOP_LEVEL},
    {.name = "ConnectedValues",
     .word = "connected",
     .form = FORM_CONNECTED,
     .needs = NEEDS_TOP_LEVEL},
    {.name = "ContainExact", .word = "exactly", .form = FORM_LISTED, .fails = FAILS_ON_EXCESS},
    {.name = "Container", .form = FORM_COMPOSITE, .needs = NEEDS_TOP_LEVEL},
    {.name = "CountDistinct",
     .word = "countdistinct",
     .form = FORM_CELLS,
     .fails = FAILS_ON_REPEAT},
    {.name = "CountingCircles", .word = "circles", .form = FORM_CELLS},
    {.name = "Diagonal",
     .word = "diagonal+",
     .argument = "1",
     .form = FORM_RULE,
     .needs = LAYOUT | NEEDS_SQUARE},
    {.name = "Diagonal",
     .word = "diagonal-",
     .argument = "-1",
     .form = FORM_RULE,
     .needs = LAYOUT | NEEDS_SQUARE},
    {.name = "DoubleArrow", .word = "doublearrow", .form = FORM_CELLS},
    {.name = "DutchFlatmates",
     .word = "flatmates",
     .form = FORM_RULE,
     .needs = NEEDS_TOP_LEVEL | ONE_TO_NINE},
    {.name = "Entropic", .word = "entropic", .form = FORM_CELLS, .needs = ONE_TO_NINE},
    {.name = "EqualityCage", .word = "equality", .form = FORM_CELLS, .fails = FAILS_ON_ODD_CELLS},
    {.name = "FullRank",
     .word = "fullrank",
     .number = 1,
     .form = FORM_BOTH_ENDS,
     .needs = NEEDS_SUDOKU | NEEDS_SQUARE},
    {.name = "FullRankTies",
     .word = "tiedranks",
     .argument = "any",
     .form = FORM_RULE,
     .needs = LAYOUT | NEEDS_SQUARE},
    {.name = "FullRankTies",
     .word = "distinctranks",
     .argument = "none",
     .form = FORM_RULE,
     .needs = LAYOUT | NEEDS_SQUARE},
    {.name = "FullRankTies",
     .argument = "only-unclued",
     .form = FORM_RULE,
     .needs = LAYOUT | NEEDS_SQUARE},
    {.name = "GlobalEntropy",
     .word = "entropy",
     .form = FORM_RULE,
     .needs = NEEDS_TOP_LEVEL | ONE_TO_NINE},
    {.name = "GlobalMod",
     .word = "globalmod",
     .form = FORM_RULE,
     .needs = NEEDS_TOP_LEVEL | NEEDS_NINE_VALUES},
    {.name = "GreaterThan", .word = "greater", .form = FORM_DOTS},
    {.name = "HiddenSkyscraper",
     .word = "hiddenskyscraper",
     .form = FORM_BOTH_ENDS,
     .needs = NEEDS_SUDOKU},
    {.name = "Indexing",
     .word = "columnindex",
     .argument = "C",
     .form = FORM_EACH_CELL,
     .needs = NEEDS_SUDOKU},
    {.name = "Indexing",
     .word = "rowindex",
     .argument = "R",
     .form = FORM_EACH_CELL,
     .needs = NEEDS_SUDOKU},
    {.name = "LittleKiller", .word = "littlekiller", .form = FORM_DIAGONAL, .needs = NEEDS_SUDOKU},
    {.name = "Lockout", .word = "lockout", .form = FORM_NUMBERED, .fails = FAILS_ON_REPEAT},
    {.name = "LookAndSay", .word = "lookandsay", .form = FORM_COUNTS},
    {.name = "Modular", .word = "modular", .form = FORM_NUMBERED},
    {.name = "NumberedRoom", .word = "numberedroom", .form = FORM_BOTH_ENDS, .needs = NEEDS_SUDOKU},
    {.name = "Palindrome", .word = "palindrome", .form = FORM_CELLS},
    {.name = "RellikCage", .word = "rellik", .form = FORM_NUMBERED, .fails = FAILS_AS_MEMBER},
    {.name = "SearchPriority", .form = FORM_HINT, .needs = NEEDS_TOP_LEVEL},
    {.name = "StrictKropki",
     .word = "nonconsecutive",
     .other_word = "negative-ratio",
     .form = FORM_RULE,
     .needs = NEEDS_TOP_LEVEL},
    {.name = "StrictXV", .word = "negative-xv", .form = FORM_RULE, .needs = NEEDS_TOP_LEVEL},
    {.name = "Thermo", .word = "thermo", .form = FORM_CELLS},
    {.name = "V", .word = "xv", .number = 5, .form = FORM_DOTS},
    {.name = "ValueIndexing", .word = "valueindex", .form = FORM_CELLS},
    {.name = "WhiteDot", .word = "difference", .number = 1, .form = FORM_DOTS},
    {.name = "X", .word = "xv", .number = 10, .form = FORM_DOTS},
    {.name = "Zipper", .word = "zipper", .form = FORM_CELLS},
};

_Static_assert(COUNT_OF(types) <= ISS_MAX_TYPES, "arrays have a place for each");

const IssType *iss_type(size_t index) {
    return index < COUNT_OF(types) ? &types[index] : NULL;
}

static bool is_exactly(Token token, const char *word) {
    return strncmp(word, token.text, (size_t)token.length) == 0 && !word[token.length];
}

const IssType *iss_type_named(Token name, Token argument) {
    const IssType *found = NULL;
    for (const IssType *type = types; type < types + COUNT_OF(types); type++) {
        if (!is_exactly(name, type->name))
            continue;
        if (!type->argument || is_exactly(argument, type->argument))
            return type;
        found = type;
    }
    return found;
}

const ClueKind *iss_kind(const IssType *type) {
    return type->word && type->form != FORM_RULE ? clue_kind_find(type->word) : NULL;
}

RuleSet iss_rules(const IssType *type) {
    const bool is_rule = type->word && type->form == FORM_RULE;
    return rules_union(rules_parse(is_rule ? type->word : ""),
                       rules_parse(type->other_word ? type->other_word : ""));
}

const char *iss_unmet_need(const IssType *type, const Puzzle *puzzle) {
    if (type->needs & NEEDS_SUDOKU && puzzle->is_raw)
        return "a grid that is not Raw";
    if (type->needs & NEEDS_SQUARE && puzzle->canvas.rows != puzzle->canvas.columns)
        return "a square grid";
    if (type->needs & NEEDS_NINE_VALUES && puzzle->value_count != 9)
        return "nine values";
    return type->needs & NEEDS_NO_ZERO && puzzle->lowest != 1 ? "values that start at 1" : NULL;
}
