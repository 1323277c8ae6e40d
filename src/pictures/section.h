/* One puzzle's part of a diagnosis page. */
#ifndef PICTURES_SECTION_H
#define PICTURES_SECTION_H

#include "report/findings.h"

/* As page_begin(), with the CSS that sections and the table of a batch need. */
void section_begin_page(Text *page, const char *title);

/* Adds a <section> with the id "p" and `number`, which its other ids start with too. */
bool section_add(Text *page, const Result *result, const Findings *findings, size_t number,
                 cluecore_error **error);

/* Adds "sunday.sdk:3" or "may.xlsx, sheet Easy, row 3", escaped. `sheet` may be NULL. */
void section_add_place(Text *page, const char *source, const char *sheet, uint64_t line);

/* Adds a verdict's words with a sign before them. `kind` is its class in the style. */
void section_add_verdict(Text *page, const char *kind, const char *words);

/* Adds the verdict of a diagnosis, which is not a good one if the answer key is at fault. */
void section_add_outcome(Text *page, const Result *result, const Findings *findings);

#endif
