/* What a table yields, with all that its columns and sheets give each puzzle. */
#ifndef TABLES_LISTING_H
#define TABLES_LISTING_H

#include "formats/reading.h"

#define SMALL_KEY "1243342143122134"

/* Requires a line for each record that matches `expected` as a shell pattern. A puzzle is
 * "SHEET!LINE GIVENS" and then whichever it has of title=, author=, key=, problem=, rules=,
 * regions= and warning=. An error is "SHEET!LINE:COLUMN MESSAGE" and then its title. */
void expect_listing(const char *bytes, size_t length, const Settings *settings,
                    const char *expected);

#endif
