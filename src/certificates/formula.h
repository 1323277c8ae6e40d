/* The formula of a certificate, in each version. */
#ifndef CERTIFICATES_FORMULA_H
#define CERTIFICATES_FORMULA_H

#include "backends/clauses.h"
#include "search/task.h"

enum { LATEST_CERTIFICATE_VERSION = 2 };

/* The earliest version that can hold the puzzle. All later ones can too. */
int certificate_version(const Puzzle *puzzle);

/* The clauses that say "the task's puzzle has a solution other than `blocked`", which may be NULL.
 * Returns false if the task has stopped. Free the literals in any case. */
bool certificate_formula(Task *task, int version, const Value *blocked, Clauses *clauses);

#endif
