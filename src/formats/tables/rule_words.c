#include "formats/tables/rule_words.h"

#include "base/memory.h"
#include "formats/text/keywords.h"

/* These add nothing to the rules of a classic. */
static const char fillers[] = "classic standard normal regular vanilla plain default sudoku puzzle "
                              "rule rules apply and + boxes daily easy medium hard expert evil";

/* Other programs' names for our rules. */
static const struct {
    const char *names;
    const char *word;
} aliases[] = {
    {"diagonals sudokux sudoku-x sudoku_x xsudoku x-sudoku x_sudoku", "diagonal"},
    {"hyper hypersudoku", "windoku"},
    {"disjointgroups", "disjoint"},
};

int word_rank(Token word, const char *words) {
    int rank = 0;
    for (Token known; (known = token_next(&words, " ")).length; rank++) {
        int same = 0;
        while (known.length == word.length && same < word.length &&
               known.text[same] == to_lower(word.text[same]))
            same++;
        if (same == known.length)
            return rank;
    }
    return -1;
}

static bool is_among(Token word, const char *words) {
    return word_rank(word, words) >= 0;
}

bool words_say_nothing(Token words) {
    return !words.length || is_among(words, "- n no none false 0 n/a na null nan");
}

static bool take_rule(Token word, Variant *variant) {
    RuleSet rules = keyword_rules(word);
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (is_among(word, aliases[i].names))
            rules = rules_parse(aliases[i].word);
    variant->rules = rules_union(variant->rules, rules);
    return rules_any(rules);
}

/* "9x9" is the grid's size, and "2x3" the shape of its boxes. */
static bool take_sides(Token word, int size, Variant *variant) {
    const char *cursor = word.text;
    const int height = token_number(token_next(&cursor, "xX"));
    if (height < 2 || height > size || cursor >= token_end(word))
        return false;
    const int width = token_number(token_between(cursor + 1, token_end(word)));
    if (width < 2 || size % height || width != size / height)
        return height == size && width == size;
    variant->box_height = height;
    variant->box_width = width;
    return true;
}

static bool take_word(Token word, int size, Variant *variant) {
    bool *named = token_is(word, "latin")              ? &variant->latin
                  : token_is(word, "killer")           ? &variant->killer
                  : is_among(word, "jigsaw irregular") ? &variant->jigsaw
                                                       : NULL;
    if (named)
        *named = true;
    return named || is_among(word, fillers) || take_rule(word, variant) ||
           take_sides(word, size, variant);
}

bool variant_take_words(Variant *variant, const char *words, int size) {
    static const char separators[] = " \t\r\n,;/&|()[]\"'.";
    if (words_say_nothing(token_trim(token_of(words), " ")))
        return true;
    Variant stated = *variant;
    for (Token word; (word = token_next(&words, separators)).length;) {
        const char *after_pair = words;
        const Token next = token_next(&after_pair, separators);
        const Name pair = name_printf("%.*s%.*s", word.length, word.text, next.length, next.text);
        if (next.length && is_letter(next.text[0]) && take_rule(token_of(pair.text), &stated))
            words = after_pair; /* "anti knight" */
        else if (!take_word(word, size, &stated))
            return false;
    }
    *variant = stated;
    return true;
}

void variant_apply(const Variant *variant, Record *record) {
    record->rules = rules_union(record->rules, variant->rules);
    record->latin = record->latin || variant->latin;
    if (variant->box_height) {
        record->box_height = variant->box_height;
        record->box_width = variant->box_width;
    }
}

bool regions_from_labels(const Token *labels, int size, int *regions) {
    enum { LABELS = 256 };
    int numbers[LABELS] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        const Token label = labels[cell];
        const int number = token_number(label);
        if (number > MAX_VALUES || (number < 0 && (label.length != 1 || !is_letter(label.text[0]))))
            return false;
        regions[cell] = number < 0 ? label.text[0] : number;
        numbers[regions[cell]] = 1;
    }
    int count = 0;
    for (int label = 0; label < LABELS; label++)
        numbers[label] = numbers[label] ? count++ : 0;
    for (int cell = 0; cell < size * size; cell++)
        regions[cell] = numbers[regions[cell]];
    return count == size;
}
