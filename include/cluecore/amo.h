/* An at-most-one encoding of the caller's own, in place of the built-in ones.
 *
 *     static void pairs(void *context, cluecore_clauses *clauses, int count) {
 *         for (int a = 1; a <= count; a++)
 *             for (int b = a + 1; b <= count; b++)
 *                 cluecore_clauses_add(clauses, (int[]){-a, -b}, 2);
 *     }
 *     cluecore_options_set_amo(options, "pairs", pairs, NULL, &error);
 */
#ifndef CLUECORE_AMO_H
#define CLUECORE_AMO_H

#include <cluecore/options.h>

enum { CLUECORE_MAX_AMO_NAME = 23, CLUECORE_CHECKED_AMO_LITERALS = 10 };

/* Where the clauses of one constraint go. It lasts for one call of the encoding. */
typedef struct cluecore_clauses cluecore_clauses;

/* States that at most one of the variables 1 to `count` is true, for a count of 2 or more. It must
 * give the same clauses for the same count, and may be called on several threads at once. */
typedef void cluecore_amo(void *context, cluecore_clauses *clauses, int count);

/* An auxiliary variable. The first is `count` + 1, and so on. */
CLUECORE_API int cluecore_clauses_new_variable(cluecore_clauses *clauses);

/* A literal is a variable, negative for its negation. One that is 0, or names no variable so far,
 * ends the work with an error of kind CLUECORE_ERROR_USAGE. */
CLUECORE_API void cluecore_clauses_add(cluecore_clauses *clauses, const int *literals,
                                       size_t count);

/* Tries the encoding on every assignment of up to CLUECORE_CHECKED_AMO_LITERALS variables. A fault
 * is an error of kind CLUECORE_ERROR_USAGE that names the assignment. Otherwise the encoding is
 * used until the option "amo" is next set, which now takes `name` too. The name is copied; it has
 * letters, digits and hyphens, and is no built-in one. `context` must outlive the options and their
 * copies. */
CLUECORE_API bool cluecore_options_set_amo(cluecore_options *options, const char *name,
                                           cluecore_amo *amo, void *context,
                                           cluecore_error **error);

#endif
