/* Reads what a solver program answered: in the form of the competitions (an "s" line, and "v" lines
 * before or after it), or in that of MiniSat's result file ("SAT", then the literals). */
#ifndef BACKENDS_ANSWER_H
#define BACKENDS_ANSWER_H

#include "backends/backend.h"

#include <stdio.h>

/* What the "v" lines hold. Of several models, the last counts. */
typedef enum {
    DIALECT_SAT,    /* literals, and a closing 0 */
    DIALECT_MAXSAT, /* literals, or since 2022 a string of bits */
    DIALECT_PB,     /* "x1 -x2" */
    DIALECT_MUS,    /* a model, or after "unsatisfiable" the groups of a core; either is optional */
} Dialect;

typedef struct {
    Dialect dialect;
    bool *model; /* all false at first; it gets the true variables up to `model_size` */
    int model_size;

    Answer answer;
    bool is_optimum;
    bool has_values;
    int highest; /* variable that it names, be it beyond `model_size` */
} Reply;

/* Fills in the reply's model and its last four fields. `name` labels the stream in errors, and
 * `error` must not be NULL. */
bool answer_read(FILE *stream, const char *name, Reply *reply, cluecore_error **error);

/* How much of a text can go into a message. */
int answer_quotable(const char *text);

#endif
