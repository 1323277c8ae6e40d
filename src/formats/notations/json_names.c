#include "formats/notations/json_names.h"

#include "base/memory.h"
#include "formats/text/keywords.h"

static const char *const names_of[FIELD_ROLE_COUNT] = {
    [FIELD_PUZZLE] = " puzzle puzzles board boards grid grids value values sudoku sudokus quiz "
                     "quizzes question problem mission givens clues cells initial start unsolved ",
    [FIELD_KEY] = " solution answer ",
    [FIELD_LIKE_KEY] = " key keys ",
    [FIELD_TITLE] = " title name id ",
    [FIELD_AUTHOR] = " author ",
    [FIELD_BOX_HEIGHT] = " boxheight blockheight boxrows ",
    [FIELD_BOX_WIDTH] = " boxwidth blockwidth boxcols boxcolumns ",
    [FIELD_REGIONS] = " regions regionmap areas boxes ",
    [FIELD_CAGES] = " cages killercage killercages ",
    [FIELD_VARIANT] = " rules rule ruleset variant variants variation constraints type kind "
                      "puzzletype sudokutype gametype killer jigsaw latin ",
    [FIELD_FOREIGN] = " fixed given mask editable locked sums dots lines symbols groups layout box "
                      "boxsize boxshape blocks ",
};

/* Parts of names, such as "cageSums" or "hasAntiKnight". */
static const char *const foreign_stems[] = {
    "cage",   "killer",  "region", "jigsaw",  "irregular",   "diagonal", "windoku",
    "hyper",  "knight",  "kropki", "thermo",  "consecutive", "inequal",  "parity",
    "renban", "whisper", "arrow",  "variant", "constraint",  "sandwich", "antiking",
};

Name json_plain_name(const char *name) {
    Name plain = {""};
    for (size_t length = 0; *name && length + 1 < sizeof plain.text; name++)
        if (!is_one_of(*name, " _") && (*name != '-' || !name[1]))
            plain.text[length++] = to_lower(*name);
    return plain;
}

static bool is_listed(const char *plain, const char *names) {
    const size_t length = strlen(plain);
    for (const char *next = names; length && (next = strstr(next + 1, plain));)
        if (next[-1] == ' ' && next[length] == ' ')
            return true;
    return false;
}

bool json_name_is(const char *name, const char *names) {
    return is_listed(json_plain_name(name).text, names);
}

/* "thermos" and "thermometer" alike. Pencil marks are the player's. */
static bool names_clues(Name plain) {
    if (is_listed(plain.text, " candidates table "))
        return false;
    if (clue_kind_find(plain.text))
        return true;
    const size_t length = strlen(plain.text);
    if (!length || plain.text[length - 1] != 's')
        return false;
    plain.text[length - 1] = '\0';
    return clue_kind_find(plain.text);
}

FieldRole json_field_role(const char *name) {
    const Name plain = json_plain_name(name);
    for (FieldRole role = FIELD_PUZZLE; role < FIELD_ROLE_COUNT; role++)
        if (names_of[role] && is_listed(plain.text, names_of[role]))
            return role;
    if (rules_any(keyword_rules(token_of(plain.text))))
        return FIELD_RULE;
    if (strstr(plain.text, "unsolved"))
        return FIELD_PUZZLE;
    if (strstr(plain.text, "solution") || strstr(plain.text, "solved") ||
        strstr(plain.text, "answer"))
        return FIELD_LIKE_KEY;
    for (size_t i = 0; i < COUNT_OF(foreign_stems); i++)
        if (strstr(plain.text, foreign_stems[i]))
            return FIELD_FOREIGN;
    return names_clues(plain) ? FIELD_FOREIGN : FIELD_OTHER;
}
