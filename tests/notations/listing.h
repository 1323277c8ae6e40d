/* What the tests of the notations share. */
#ifndef NOTATIONS_LISTING_H
#define NOTATIONS_LISTING_H

#include "formats/reading.h"

/* SMALL as an array, its solution, and a second puzzle. */
#define NESTED "[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]]"
#define SMALL_KEY "1243342143122134"
#define OTHER ".2.....14.....3."

/* Requires "LINE|TITLE|KEY" on a line for each puzzle, and "LINE|TITLE|error" for each error. A key
 * that could not be read is given by its problem. */
void expect_listing(const char *text, const char *expected);

/* The transcript under the option `entries`. */
void expect_with_entries(const char *text, const char *expected);

#endif
