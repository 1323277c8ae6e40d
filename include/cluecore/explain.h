/* A path to the solution that a person can follow, and how hard it is.
 *
 * Explanations and ratings are freed by the caller, and borrow the puzzle: keep it alive and
 * unchanged until then. They own whatever their accessors return, but for a `char *`, which goes to
 * cluecore_string_free(). A puzzle with several solutions has the steps that hold in all of them. A
 * limit is no error; it leaves the steps found so far. */
#ifndef CLUECORE_EXPLAIN_H
#define CLUECORE_EXPLAIN_H

#include <cluecore/report.h>

typedef struct cluecore_explanation cluecore_explanation;
typedef struct cluecore_step cluecore_step;
typedef struct cluecore_rating cluecore_rating;

/* The hardest kind of technique that a puzzle needs. */
typedef enum {
    CLUECORE_BAND_EASY,    /* singles, and one clue at a time */
    CLUECORE_BAND_MEDIUM,  /* box-line steps, the totals of units, pairs */
    CLUECORE_BAND_HARD,    /* triples, quads, fish, wings, two clues at once */
    CLUECORE_BAND_EXPERT,  /* assumptions that lead to a contradiction */
    CLUECORE_BAND_EXTREME, /* assumptions within assumptions */
} cluecore_band;

/* "easy", "medium" and so on, or NULL past the last band. The string is static. */
CLUECORE_API const char *cluecore_band_name(size_t band);

/* Every step to the solution, each by the simplest technique that has one. */
CLUECORE_API cluecore_explanation *cluecore_explain(const cluecore_puzzle *puzzle,
                                                    const cluecore_options *options,
                                                    cluecore_error **error);

/* Only the first of those steps. Its reports do not give the solution away. */
CLUECORE_API cluecore_explanation *cluecore_hint(const cluecore_puzzle *puzzle,
                                                 const cluecore_options *options,
                                                 cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_explanation_free(cluecore_explanation *explanation);

/* The verdict and the solutions, as cluecore_check() gives them, and whether a limit cut in. */
CLUECORE_API const cluecore_result *
cluecore_explanation_result(const cluecore_explanation *explanation);

/* Whether the steps are all that were asked for, and the uncertainty before the first of them. */
CLUECORE_API bool cluecore_explanation_is_complete(const cluecore_explanation *explanation);
CLUECORE_API double cluecore_explanation_uncertainty(const cluecore_explanation *explanation);

/* A step, or NULL past the last. */
CLUECORE_API const cluecore_step *cluecore_explanation_step(const cluecore_explanation *explanation,
                                                            size_t index);

/* What the command prints. The flags are those of cluecore_result_text(). */
CLUECORE_API char *cluecore_explanation_text(const cluecore_explanation *explanation,
                                             unsigned flags, cluecore_error **error);

/* One JSON object on one line, with every step's reason. */
CLUECORE_API char *cluecore_explanation_json(const cluecore_explanation *explanation,
                                             cluecore_error **error);

/* A page that steps through it on the grid, and needs no script or other file. */
CLUECORE_API char *cluecore_explanation_html(const cluecore_explanation *explanation,
                                             cluecore_error **error);

/* The grid at the step of that index, which must have one, as a view: see pictures.h. */
CLUECORE_API char *cluecore_explanation_view(const cluecore_explanation *explanation, size_t index,
                                             cluecore_error **error);

/* The technique's name, such as "hidden-single"; the step as a full sentence. */
CLUECORE_API const char *cluecore_step_technique(const cluecore_step *step);
CLUECORE_API const char *cluecore_step_text(const cluecore_step *step);

/* The cost of its technique and of all its inner steps. */
CLUECORE_API uint64_t cluecore_step_cost(const cluecore_step *step);

/* The sum over all cells of log2 of the number of candidates, after the step. */
CLUECORE_API double cluecore_step_uncertainty(const cluecore_step *step);

/* Each of these writes a cell and a value, or returns false if there is none, or none at `index`. A
 * placed value also leaves every cell that sees it, which is not listed. */
CLUECORE_API bool cluecore_step_placement(const cluecore_step *step, int *cell, int *value);
CLUECORE_API bool cluecore_step_elimination(const cluecore_step *step, size_t index, int *cell,
                                            int *value);

/* The step's reason. Each gives -1 or NULL past the last, or where there is none. The name of a
 * unit, from those of the pattern or those that cover it, is also NULL if memory runs out. */
CLUECORE_API int cluecore_step_cell(const cluecore_step *step, size_t index);
CLUECORE_API int cluecore_step_value(const cluecore_step *step, size_t index);
CLUECORE_API const char *cluecore_step_rule(const cluecore_step *step);
CLUECORE_API const cluecore_clue *cluecore_step_clue(const cluecore_explanation *explanation,
                                                     const cluecore_step *step, size_t index);
CLUECORE_API char *cluecore_step_unit(const cluecore_explanation *explanation,
                                      const cluecore_step *step, bool cover, size_t index,
                                      cluecore_error **error);

/* For a proof by contradiction: the assumption, its consequences, and last the contradiction. NULL
 * past the last. */
CLUECORE_API const cluecore_step *cluecore_step_inner(const cluecore_step *step, size_t index);

/* Explains the puzzle, adds up the costs, and runs the backtracking engine for comparison. */
CLUECORE_API cluecore_rating *cluecore_rate(const cluecore_puzzle *puzzle,
                                            const cluecore_options *options,
                                            cluecore_error **error);

/* NULL is allowed. */
CLUECORE_API void cluecore_rating_free(cluecore_rating *rating);

/* The figures below mean something only if this one's puzzle is unique and was not interrupted. */
CLUECORE_API const cluecore_explanation *cluecore_rating_explanation(const cluecore_rating *rating);

CLUECORE_API uint64_t cluecore_rating_score(const cluecore_rating *rating);
CLUECORE_API cluecore_band cluecore_rating_band(const cluecore_rating *rating);

/* The first of the dearest steps of that band, or NULL if the puzzle needs no step. */
CLUECORE_API const cluecore_step *cluecore_rating_hardest(const cluecore_rating *rating);

/* Writes the nodes and the depth of the backtracking engine's proof of uniqueness. Returns false if
 * they are only lower bounds, because the engine used up its effort. */
CLUECORE_API bool cluecore_rating_backtracking(const cluecore_rating *rating, uint64_t *nodes,
                                               int *depth);

/* One line each. */
CLUECORE_API char *cluecore_rating_text(const cluecore_rating *rating, cluecore_error **error);
CLUECORE_API char *cluecore_rating_json(const cluecore_rating *rating, cluecore_error **error);

#endif
