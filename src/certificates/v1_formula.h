/* The formula of a certificate, version 1.
 *
 * A stored proof speaks of these very clauses and variables, so THEY MUST NEVER CHANGE: a better
 * encoding needs a new version beside this one. That is why it does not use the network or
 * encodings/, which are tuned for speed. It goes straight from each rule and clue to clauses.
 * docs/certificates.md describes it, and tests/certificates/samples/ pins it. */
#ifndef CERTIFICATES_V1_FORMULA_H
#define CERTIFICATES_V1_FORMULA_H

#include "backends/clauses.h"
#include "search/task.h"

/* The clauses that say "the task's puzzle has a solution other than `blocked`", which may be NULL.
 * Returns false if the task has stopped. Free the literals in any case. */
bool v1_formula(Task *task, const Value *blocked, Clauses *clauses);

#endif
