/* Which symbols a grid is written in, and what value each cell then has. */
#ifndef FORMATS_COMMON_ALPHABET_H
#define FORMATS_COMMON_ALPHABET_H

#include "formats/common/input.h"

/* The largest size that 1-9A-Z can write. */
enum { MAX_LETTERED_SIZE = 35 };

typedef struct {
    int value_count;
    int shift; /* what a number exceeds its value by, such as -1 if they run from 0 */
    char symbols[MAX_VALUES + 1]; /* "" for decimal numbers */
} Alphabet;

static inline int alphabet_highest(const Alphabet *alphabet) {
    return alphabet->value_count + alphabet->shift;
}

/* Sets the symbols to the stated ones, or to those that fit `cells`. They are `packed` if they
 * were written with nothing between them. Two that fit are an error. */
bool alphabet_detect(const Input *input, const Token *cells, int count, bool packed,
                     Alphabet *alphabet, cluecore_error **error);

/* The run of 0-9A-Z that starts at `first`, as far as it goes. */
Alphabet alphabet_from(char first, int value_count);

Alphabet alphabet_of(const Puzzle *puzzle);

/* The stated numbers, or else those from 1 to `side`. */
Alphabet alphabet_of_numbers(const StatedGeometry *stated, int side);

/* The value of a cell, 0 for a blank, or -1 if it is neither. */
int alphabet_value(const Alphabet *alphabet, Token cell);

/* "1 to 9", or the symbols themselves. */
Name alphabet_name(const Alphabet *alphabet);

/* Refuses numerals in which a digit stands for another number, if that changes what one of the
 * puzzle's rules or clues means. */
bool alphabet_check_numbers(const Puzzle *puzzle, cluecore_error **error);

/* Returns what is wrong with symbols that someone has stated, or NULL. */
const char *alphabet_problem(const char *symbols);

#endif
