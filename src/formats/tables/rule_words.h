/* How lists and other programs' JSON state a variant: in words, and with a label for each cell. */
#ifndef FORMATS_TABLES_RULE_WORDS_H
#define FORMATS_TABLES_RULE_WORDS_H

#include "formats/common/input.h"

/* A zeroed Variant is a classic. */
typedef struct {
    RuleSet rules;
    bool latin;
    bool jigsaw; /* these two only name what the puzzle must have from elsewhere */
    bool killer;
    int box_height; /* 0 unless stated */
    int box_width;
} Variant;

/* Whether a whole field says "no" or "none". */
bool words_say_nothing(Token words);

/* Adds what words such as "Anti knight, Sudoku X" state for a grid of that size. Unless it knows
 * each of them it adds nothing and returns false, so "no diagonal" never adds the rule. */
bool variant_take_words(Variant *variant, const char *words, int size);

/* States the variant's rules and boxes for the record. */
void variant_apply(const Variant *variant, Record *record);

/* Numbers the regions in the order of their labels, each a number or a letter. Returns false unless
 * there are `size` of them. */
bool regions_from_labels(const Token *labels, int size, int *regions);

/* The place of a word, in either case, among lower-case words with spaces between them. Or -1. */
int word_rank(Token word, const char *words);

#endif
