/* Files for other tools, and their answers. */
#ifndef CLUECORE_EXPORT_H
#define CLUECORE_EXPORT_H

#include <cluecore/diagnose.h>

#include <stdio.h>

/* Writes the puzzle to `stream`, which stays open. A NULL format is "dimacs". What the format
 * cannot express is an error of kind CLUECORE_ERROR_USAGE, and nothing is written then. */
CLUECORE_API bool cluecore_export(const cluecore_puzzle *puzzle, const char *format,
                                  const cluecore_options *options, FILE *stream,
                                  cluecore_error **error);

/* The same as a string, for cluecore_string_free(). */
CLUECORE_API char *cluecore_export_string(const cluecore_puzzle *puzzle, const char *format,
                                          const cluecore_options *options, cluecore_error **error);

enum { CLUECORE_MAX_AMO_LITERALS = 10000 };

/* Writes as DIMACS that at most one of the variables 1 to `count` is true, in the encoding that the
 * option "amo" names. */
CLUECORE_API bool cluecore_export_amo(int count, const cluecore_options *options, FILE *stream,
                                      cluecore_error **error);

/* The name of an export format, or NULL past the last. The string is static. */
CLUECORE_API const char *cluecore_export_name(size_t index);

/* Reads an export, in any format but "dlx" and "col", and a solver's answer to it; the names label
 * them in errors. The caller frees the result, which owns its puzzle. A model that is no solution,
 * or a core that is found to have one, is an error of kind CLUECORE_ERROR_FALSE_MODEL.
 * "Unsatisfiable" and "optimum" are taken on the solver's word. The answer to a "gcnf" may give
 * CLUECORE_CLUES_CORE, and that to a "wcnf" CLUECORE_CLUES_TO_DROP, which are complete if no fewer
 * would do. */
CLUECORE_API cluecore_result *cluecore_decode(FILE *formula, const char *formula_name, FILE *answer,
                                              const char *answer_name, cluecore_error **error);

/* The same for strings, which are called "formula" and "answer" in errors. */
CLUECORE_API cluecore_result *cluecore_decode_strings(const char *formula, const char *answer,
                                                      cluecore_error **error);

/* The grid that breaks only CLUECORE_CLUES_TO_DROP, or NULL if there are none. The result owns it.
 */
CLUECORE_API const uint8_t *cluecore_result_relaxed_grid(const cluecore_result *result);

#endif
