/* Makes a setter's slips in sound puzzles. It shares no code with the library's neighbours. */
#ifndef BENCH_SLIPS_H
#define BENCH_SLIPS_H

#include "bench/sets.h"

#include <jansson.h>

/* An array with up to `count` broken puzzles for each sort of slip. Each has its "slip", "text" and
 * "solution", and the directives to "remove" and "add" that undo the slip. */
json_t *slips_make(const Set *sound, uint64_t seed, int count);

/* Whether they have the same clues, rules and regions. */
bool puzzles_agree(const Puzzle *a, const Puzzle *b);

/* The puzzles of some lines of JSON, each with its "text". It takes the text over. */
Set set_of_texts(Name name, char *lines);

/* For `bench --slips`. Returns the exit status. */
int print_slips(uint64_t seed, int count);

#endif
