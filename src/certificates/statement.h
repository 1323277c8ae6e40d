/* certificate.json: the puzzle in the text form, the verdict, and the solutions. */
#ifndef CERTIFICATES_STATEMENT_H
#define CERTIFICATES_STATEMENT_H

#include "result/result.h"

#include <stdio.h>

/* `solver` is the signature of the one that wrote the proof, or NULL. */
bool statement_write(const Result *result, const char *solver, FILE *stream,
                     cluecore_error **error);

/* What the statement claims, none of it checked, as a result that owns its puzzle. A solution that
 * is no grid of this size is kept as a blank one. `error` must not be NULL. */
Result *statement_read(FILE *stream, int *version, cluecore_error **error);

/* Reads back a puzzle as a statement would hold it. */
Puzzle *statement_restate(const Puzzle *puzzle, cluecore_error **error);

/* Adds "solution" and "other" to a JSON object. Returns nonzero if memory ran out. */
struct json_t;
int statement_add_solutions(struct json_t *object, const Result *result);

#endif
