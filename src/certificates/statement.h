/* certificate.json: the puzzle in the text form, the verdict, and the solutions. */
#ifndef CERTIFICATES_STATEMENT_H
#define CERTIFICATES_STATEMENT_H

#include "puzzle/names.h"
#include "result/result.h"

#include <stdio.h>

/* `solver` is the signature of the one that wrote the proof, or NULL. */
bool statement_write(const Result *result, const char *solver, FILE *stream,
                     cluecore_error **error);

typedef struct {
    int version;
    Name flaws[2]; /* why each solution is no grid of the puzzle's cells and values, or "" */
} StatementForm;

/* What the statement claims, none of it checked, as a result that owns its puzzle. A solution with
 * a flaw is kept as far as that. `error` must not be NULL. */
Result *statement_read(FILE *stream, StatementForm *form, cluecore_error **error);

/* Reads back a puzzle as a statement would hold it. */
Puzzle *statement_restate(const Puzzle *puzzle, cluecore_error **error);

/* Adds "solution" and "other" to a JSON object. Returns nonzero if memory ran out. */
struct json_t;
int statement_add_solutions(struct json_t *object, const Result *result);

#endif
