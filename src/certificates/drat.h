/* Checks a DRAT proof forwards, so that every lemma is checked, needed or not. */
#ifndef CERTIFICATES_DRAT_H
#define CERTIFICATES_DRAT_H

#include "certificates/database.h"
#include "search/task.h"

#include <stdio.h>

/* Whether the proof refutes the clauses of `database`. If not, and the task was not interrupted,
 * its error has the cause, placed in `name`; a fault in the proof is of kind CLUECORE_ERROR_INPUT.
 */
bool drat_check(Task *task, Database *database, FILE *proof, const char *name);

#endif
