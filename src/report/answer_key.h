/* A sound puzzle's answer key against its solution, for the reports of a plain verdict. */
#ifndef REPORT_ANSWER_KEY_H
#define REPORT_ANSWER_KEY_H

#include "result/result.h"

#include <cluecore/report.h>

/* Whether the key is wrong or unreadable. */
bool answer_key_is_faulty(const Result *result);

/* Adds what is the matter with such a key, as in "wrong key: r1c1 and r1c2 are swapped". */
void answer_key_describe(const Result *result, Text *text);

/* The cells, blank ones too, in which a wrong key differs. `cells` has room for the whole grid. */
Span answer_key_differences(const Result *result, Cell *cells);

#endif
