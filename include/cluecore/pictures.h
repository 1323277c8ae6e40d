/* Puzzles and diagnoses as SVG pictures and HTML pages. Each is one UTF-8 document that needs no
 * other file and runs no script. */
#ifndef CLUECORE_PICTURES_H
#define CLUECORE_PICTURES_H

#include <cluecore/diagnose.h>
#include <cluecore/events.h>

#include <stdio.h>

/* The puzzle as a solver is shown it, for cluecore_string_free(). */
CLUECORE_API char *cluecore_puzzle_svg(const cluecore_puzzle *puzzle, cluecore_error **error);

/* The grid with its core, its ambiguous cells or its redundant clues marked, for
 * cluecore_string_free(). The result must come from cluecore_diagnose(). */
CLUECORE_API char *cluecore_result_svg(const cluecore_result *result, cluecore_error **error);

/* The puzzle before and after a fix, side by side, for cluecore_string_free(). */
CLUECORE_API char *cluecore_fix_svg(const cluecore_fix *fix, cluecore_error **error);

/* A view is a grid alone, as an <svg> element of class "grid" for a page of the caller's own. It
 * has no id, style or script, so a page may hold any number. Each is for cluecore_string_free().
 *
 * On top of each cell lies an unpainted <rect class="cell" data-cell="11" data-name="r2c3">, which
 * takes clicks, and lights the cell when it is given a fill. What is drawn of a clue is in groups
 * <g class="clue" data-clue="4">, by its index in the puzzle shown. Givens have no such group. */

/* The puzzle, with the values of `grid` unless that is NULL. A 0 there is a blank. */
CLUECORE_API char *cluecore_puzzle_view(const cluecore_puzzle *puzzle, const uint8_t *grid,
                                        cluecore_error **error);

/* The core, the true candidates, or the solution and the redundant clues, of a diagnosis. */
CLUECORE_API char *cluecore_result_view(const cluecore_result *result, cluecore_error **error);

/* The same for what is settled at an event, which must be a finding. Until the core or the true
 * candidates are, that is the puzzle alone. */
CLUECORE_API char *cluecore_event_view(const cluecore_event *event, cluecore_error **error);

/* The redundant clues of a diagnosis, without giving the solution away. */
CLUECORE_API char *cluecore_redundancy_view(const cluecore_result *result, cluecore_error **error);

/* The units, clues and cells of a step of the reason. cluecore_result_why() must have that step. */
CLUECORE_API char *cluecore_reason_view(const cluecore_result *result, size_t step,
                                        cluecore_error **error);

typedef enum {
    CLUECORE_FIX_BEFORE, /* what goes is marked */
    CLUECORE_FIX_AFTER,  /* what comes is marked */
    CLUECORE_FIX_SOLVED, /* the same, with the solution */
} cluecore_fix_stage;

CLUECORE_API char *cluecore_fix_view(const cluecore_fix *fix, cluecore_fix_stage when,
                                     cluecore_error **error);

/* An HTML list of class "key" that says what the clues and rules in a puzzle's views mean, or "" if
 * it is a classic. For cluecore_string_free(). */
CLUECORE_API char *cluecore_puzzle_legend(const cluecore_puzzle *puzzle, cluecore_error **error);

/* CSS that makes views dark, to put under a media query or a selector. The string is static. */
CLUECORE_API const char *cluecore_view_dark_style(void);

/* An HTML page of diagnoses, in the order in which they are added. With more than one entry it
 * opens with a table. Only that table stays in memory: the rest moves to a tmpfile() as it grows.
 * A page that has run out of memory or disk fails every later call. */
typedef struct cluecore_page cluecore_page;

/* The caller frees it. */
CLUECORE_API cluecore_page *cluecore_page_new(cluecore_error **error);

/* Adds a result of cluecore_diagnose(). Neither it nor its puzzle is kept. */
CLUECORE_API bool cluecore_page_add_result(cluecore_page *page, const cluecore_result *result,
                                           cluecore_error **error);

/* Adds a record that has no diagnosis. `source` (NULL for none) and `line` stand in where `cause`
 * has no place of its own. Nothing is kept. */
CLUECORE_API bool cluecore_page_add_error(cluecore_page *page, const cluecore_error *cause,
                                          const char *source, uint64_t line,
                                          cluecore_error **error);

/* Writes the whole page so far, and flushes the stream, which stays open. */
CLUECORE_API bool cluecore_page_write(cluecore_page *page, FILE *stream, cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_page_free(cluecore_page *page);

/* An HTML file to print on A4 or Letter: numbered puzzles with their titles and rules, and then
 * their solutions. It is held in memory. One that has run out of memory fails every later call. */
typedef struct cluecore_booklet cluecore_booklet;

/* `title` is copied, and NULL is "Sudoku". The caller frees the booklet. */
CLUECORE_API cluecore_booklet *cluecore_booklet_new(const char *title, cluecore_error **error);

/* Adds the puzzle and solution of a result of cluecore_check(). Any verdict but CLUECORE_UNIQUE is
 * an error, and adds nothing. Neither the result nor its puzzle is kept. */
CLUECORE_API bool cluecore_booklet_add(cluecore_booklet *booklet, const cluecore_result *result,
                                       cluecore_error **error);

/* Writes the whole booklet so far, and flushes the stream, which stays open. */
CLUECORE_API bool cluecore_booklet_write(const cluecore_booklet *booklet, FILE *stream,
                                         cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_booklet_free(cluecore_booklet *booklet);

#endif
