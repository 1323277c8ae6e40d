/* cluecore: why a Sudoku is broken, and how to mend it.
 *
 *     cluecore_error *error = NULL;
 *     cluecore_puzzle *puzzle = cluecore_puzzle_parse(text, NULL, &error);
 *     cluecore_result *result = puzzle ? cluecore_diagnose(puzzle, NULL, &error) : NULL;
 *     if (!result)
 *         fprintf(stderr, "%s\n", cluecore_error_message(error));
 *     for (size_t i = 0; result && cluecore_result_repair(result, i); i++)
 *         puts(cluecore_repair_text(cluecore_result_repair(result, i)));
 *     cluecore_result_free(result);
 *     cluecore_puzzle_free(puzzle);
 *     cluecore_error_free(error);
 *
 * A name that only labels an input may be NULL. The library keeps no state between calls, so any
 * thread with 1 MiB of stack may call it. It never prints or exits, and a lack of memory is an
 * error, in the solvers too. */
#ifndef CLUECORE_CLUECORE_H
#define CLUECORE_CLUECORE_H

#include <cluecore/amo.h>
#include <cluecore/backend.h>
#include <cluecore/certificate.h>
#include <cluecore/compare.h>
#include <cluecore/diagnose.h>
#include <cluecore/edit.h>
#include <cluecore/error.h>
#include <cluecore/events.h>
#include <cluecore/explain.h>
#include <cluecore/export.h>
#include <cluecore/findings.h>
#include <cluecore/formats.h>
#include <cluecore/options.h>
#include <cluecore/pictures.h>
#include <cluecore/puzzle.h>
#include <cluecore/report.h>
#include <cluecore/solve.h>
#include <cluecore/workshop.h>

#endif
