/* The setter's workshop: new puzzles, puzzles without their spare clues, canonical forms, and
 * counts that are too large to take one by one. Release each `char *` with cluecore_string_free().
 */
#ifndef CLUECORE_WORKSHOP_H
#define CLUECORE_WORKSHOP_H

#include <cluecore/solve.h>

/* The name of a symmetry of the givens' pattern, or NULL past the last. The string is static. */
CLUECORE_API const char *cluecore_symmetry_name(size_t index);

/* A puzzle that was made or reduced. The draft owns whatever its accessors return. */
typedef struct cluecore_draft cluecore_draft;

/* Drops clues for as long as the one solution stays the only one: givens first, in an order that
 * the option "seed" picks. Givens that `symmetry` maps onto each other go together or not at all;
 * NULL is "none". The caller frees the draft, which borrows the puzzle. */
CLUECORE_API cluecore_draft *cluecore_minimize(const cluecore_puzzle *puzzle, const char *symmetry,
                                               const cluecore_options *options,
                                               cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_draft_free(cluecore_draft *draft);

/* The verdict and solution. Without the verdict CLUECORE_UNIQUE, the draft has no puzzle. */
CLUECORE_API const cluecore_result *cluecore_draft_result(const cluecore_draft *draft);
CLUECORE_API const cluecore_puzzle *cluecore_draft_puzzle(const cluecore_draft *draft);

/* Whether it was proved that no more can go. A limit leaves a sound puzzle without that proof. */
CLUECORE_API bool cluecore_draft_is_minimal(const cluecore_draft *draft);

/* A clue that cluecore_minimize() dropped, or NULL past the last. */
CLUECORE_API const cluecore_clue *cluecore_draft_removed(const cluecore_draft *draft, size_t index);

/* As cluecore_puzzle_format(), except that rules which the options gave need not fit the format,
 * and that NULL picks one line wherever the same options would read it back. */
CLUECORE_API char *cluecore_draft_format(const cluecore_draft *draft, const char *format,
                                         cluecore_error **error);

/* One JSON object on one line, which has the puzzle in `format`. */
CLUECORE_API char *cluecore_draft_json(const cluecore_draft *draft, const char *format,
                                       cluecore_error **error);

/* A numbered series of puzzles. One that is no longer being set may be shared between threads. */
typedef struct cluecore_generator cluecore_generator;

/* Each puzzle will be `base` with givens added. For NULL that is the empty grid which the options
 * "size", "box", "symbols" and "rules" describe. Both arguments are copied. The caller frees the
 * generator. */
CLUECORE_API cluecore_generator *cluecore_generator_new(const cluecore_puzzle *base,
                                                        const cluecore_options *options,
                                                        cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_generator_free(cluecore_generator *generator);

/* NULL, the default, is "none". */
CLUECORE_API bool cluecore_generator_set_symmetry(cluecore_generator *generator,
                                                  const char *symmetry, cluecore_error **error);

/* Keeps only the puzzles that cluecore_rate() puts in the band which cluecore_band_name() calls
 * `difficulty`. NULL, the default, takes any. */
CLUECORE_API bool cluecore_generator_set_difficulty(cluecore_generator *generator,
                                                    const char *difficulty, cluecore_error **error);

/* Leaves at least `count` givens, though the puzzle may then not be minimal. */
CLUECORE_API bool cluecore_generator_set_min_givens(cluecore_generator *generator, int count,
                                                    cluecore_error **error);

/* Puzzle `index` of the series that the option "seed" picks, which has exactly one solution. Its
 * source is "generated" and its line `index` + 1. The caller frees the draft. Giving up at a limit
 * is an error of kind CLUECORE_ERROR_INTERRUPTED. */
CLUECORE_API cluecore_draft *cluecore_generate(const cluecore_generator *generator, uint64_t index,
                                               cluecore_error **error);

/* The least line of digits, with '.' for a blank and below 1, that the puzzle can be turned into by
 * relabelling, transposing, and permuting rows, columns, bands and stacks. It has no newline. A
 * puzzle above 9x9, without boxes, with more rules or with any clue but givens is an error. */
CLUECORE_API char *cluecore_canonical_form(const cluecore_puzzle *puzzle,
                                           const cluecore_options *options, cluecore_error **error);

/* As cluecore_count(), but finds only the solutions in which the values that no clue or rule tells
 * apart are in order, and multiplies back. `visit` sees only those. The limit applies to the
 * product, and is at most INT64_MAX. */
CLUECORE_API cluecore_result *cluecore_count_by_symmetry(const cluecore_puzzle *puzzle,
                                                         const cluecore_options *options,
                                                         cluecore_visitor *visit, void *context,
                                                         cluecore_error **error);

typedef struct cluecore_estimate cluecore_estimate;

/* Estimates the number of solutions from so many random probes, unless it is small enough to count.
 * For 0 it probes until the margin is 2% or the effort is spent. The caller frees the estimate,
 * which borrows the puzzle. */
CLUECORE_API cluecore_estimate *cluecore_estimate_count(const cluecore_puzzle *puzzle,
                                                        uint64_t probes,
                                                        const cluecore_options *options,
                                                        cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_estimate_free(cluecore_estimate *estimate);

/* The verdict, and the solutions that were really counted. The estimate owns the result. */
CLUECORE_API const cluecore_result *cluecore_estimate_result(const cluecore_estimate *estimate);

/* Writes the estimate and the ends of its 95% confidence interval, where the pointer is not NULL.
 * They are logarithms to base 10, since a count can pass DBL_MAX; no solution is -INFINITY. Returns
 * false, and writes nothing, if too few probes reached a solution to give an estimate. */
CLUECORE_API bool cluecore_estimate_log10(const cluecore_estimate *estimate, double *value,
                                          double *low, double *high);

/* One line for a person, and one JSON object on one line. */
CLUECORE_API char *cluecore_estimate_text(const cluecore_estimate *estimate,
                                          cluecore_error **error);
CLUECORE_API char *cluecore_estimate_json(const cluecore_estimate *estimate,
                                          cluecore_error **error);

#endif
