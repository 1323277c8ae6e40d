/* Encodings, solvers and engines side by side, on the same puzzles and under the same limit.
 *
 * Make a comparison, add its configurations, run it on each puzzle, and ask for a report.
 * docs/compare.md describes the method and the figures. Memory and the time of external solvers
 * are read from the whole process, so its other threads should be idle during a run. */
#ifndef CLUECORE_COMPARE_H
#define CLUECORE_COMPARE_H

#include <cluecore/amo.h>
#include <cluecore/solve.h>

#include <stdio.h>

enum { CLUECORE_MAX_REPEATS = 1000 };

typedef struct cluecore_comparison cluecore_comparison;

/* How a configuration did on a puzzle. Of several runs, the one latest in this list counts. */
typedef enum {
    CLUECORE_RUN_SOLVED, /* it reached a verdict */
    CLUECORE_RUN_TIMEOUT,
    CLUECORE_RUN_REFUSED, /* it cannot express a clue, or the formula is too large */
    CLUECORE_RUN_FAILED,  /* the solver crashed, or gave no answer */
    CLUECORE_RUN_WRONG,   /* a false solution, or a verdict that a true one disproves */
} cluecore_run_ending;

/* An empty comparison, which the caller frees. The options are copied and hold for every
 * configuration; the presolver is off unless they name a level. Each puzzle is run `repeats`
 * times, from 1 to CLUECORE_MAX_REPEATS, and after the first on a shuffled formula. */
CLUECORE_API cluecore_comparison *cluecore_comparison_new(const cluecore_options *options,
                                                          int repeats, cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_comparison_free(cluecore_comparison *comparison);

/* Adds a configuration, before the first run. Each string is a value for the option of that name
 * and is copied; NULL leaves that option as it is. */
CLUECORE_API bool cluecore_comparison_add(cluecore_comparison *comparison, const char *engine,
                                          const char *backend, const char *amo, const char *model,
                                          cluecore_error **error);

/* Sets the option "sums" for the configurations that are added from now on. */
CLUECORE_API bool cluecore_comparison_set_sums(cluecore_comparison *comparison, const char *sums,
                                               cluecore_error **error);

/* Does what cluecore_options_set_amo() does, for the configurations that are added from now on.
 * They choose it by its name, or by NULL. */
CLUECORE_API bool cluecore_comparison_set_amo(cluecore_comparison *comparison, const char *name,
                                              cluecore_amo *amo, void *context,
                                              cluecore_error **error);

/* From now on writes CSV to `stream` as each puzzle ends: a header, and a row for each
 * configuration and repeat. The stream stays open, and NULL stops the writing. */
CLUECORE_API void cluecore_comparison_set_runs(cluecore_comparison *comparison, FILE *stream);

/* Has `ran(context)` called after each run of one configuration. NULL removes the callback. */
CLUECORE_API void cluecore_comparison_set_progress(cluecore_comparison *comparison,
                                                   void (*ran)(void *context), void *context);

/* Asks every configuration for the verdict of a puzzle, which is not kept. What goes wrong with
 * one of them is a finding, not an error. After an error, such as CLUECORE_ERROR_INTERRUPTED from
 * the cancel callback, the puzzle counts for none of them. */
CLUECORE_API bool cluecore_comparison_run(cluecore_comparison *comparison,
                                          const cluecore_puzzle *puzzle, cluecore_error **error);

/* The puzzles on which a configuration, numbered from 0 as added, ended so. 0 past the last. */
CLUECORE_API uint64_t cluecore_comparison_count(const cluecore_comparison *comparison, size_t index,
                                                cluecore_run_ending ending);

/* Reports on the puzzles so far, for cluecore_string_free(): tables for a terminal; a header and a
 * line for each configuration; a JSON object on a line for each; a page that needs no other file.
 */
CLUECORE_API char *cluecore_comparison_text(const cluecore_comparison *comparison,
                                            cluecore_error **error);
CLUECORE_API char *cluecore_comparison_csv(const cluecore_comparison *comparison,
                                           cluecore_error **error);
CLUECORE_API char *cluecore_comparison_json(const cluecore_comparison *comparison,
                                            cluecore_error **error);
CLUECORE_API char *cluecore_comparison_html(const cluecore_comparison *comparison,
                                            cluecore_error **error);

#endif
