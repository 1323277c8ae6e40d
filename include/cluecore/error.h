/* Errors as values.
 *
 * A function that can fail takes `cluecore_error **error` last and returns NULL or false.
 * Pass NULL to ignore the cause. Otherwise start with `*error == NULL`: a failure stores an
 * error there, which the caller frees. An error that is already there is kept. */
#ifndef CLUECORE_ERROR_H
#define CLUECORE_ERROR_H

#include <cluecore/api.h>

typedef struct cluecore_error cluecore_error;

typedef enum {
    CLUECORE_ERROR_MEMORY = 1,
    CLUECORE_ERROR_USAGE,       /* a wrong option or argument */
    CLUECORE_ERROR_INPUT,       /* text that is no puzzle, or no answer of a solver */
    CLUECORE_ERROR_IO,          /* a failed read or write */
    CLUECORE_ERROR_TOO_LARGE,   /* past a documented limit */
    CLUECORE_ERROR_SOLVER,      /* a solver, or a check on the library's own work, failed */
    CLUECORE_ERROR_FALSE_MODEL, /* a solver gave a model that is no solution */
    CLUECORE_ERROR_INTERRUPTED, /* by the time limit or the caller, where no result can say so */
} cluecore_error_code;

CLUECORE_API cluecore_error_code cluecore_error_kind(const cluecore_error *error);

/* The cause, without the place. The error owns the string. */
CLUECORE_API const char *cluecore_error_message(const cluecore_error *error);

/* The name of the input at fault, or NULL. The error owns the string. */
CLUECORE_API const char *cluecore_error_source(const cluecore_error *error);

/* The sheet of a workbook, and the title of the record at fault. Each is NULL if there is none. The
 * error owns the strings. */
CLUECORE_API const char *cluecore_error_sheet(const cluecore_error *error);
CLUECORE_API const char *cluecore_error_title(const cluecore_error *error);

/* The line and column at fault, from 1, or 0 where there is none. */
CLUECORE_API uint64_t cluecore_error_line(const cluecore_error *error);
CLUECORE_API uint64_t cluecore_error_column(const cluecore_error *error);

/* NULL is allowed. */
CLUECORE_API void cluecore_error_free(cluecore_error *error);

#endif
