/* What the JSON writers share. `failures` is nonzero after a failed allocation. */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "result/result.h"

#include <jansson.h>

/* Returns `built`, or releases it and returns NULL. */
json_t *json_checked(json_t *built, int failures);

json_t *json_text(const char *text);
json_t *json_texts(const char *const *texts, int count);

/* Values as the numbers that they count as. */
json_t *json_value(const Puzzle *puzzle, int value);
json_t *json_values(const Puzzle *puzzle, const Value *values, int count);

/* Flat over the canvas, with null for a hole. A blank is 0, or null where 0 is a number. */
json_t *json_grid(const Puzzle *puzzle, const Value *grid);

json_t *json_cells(const Puzzle *puzzle, Span span);
json_t *json_clues(const Puzzle *puzzle, ClueList list);

json_t *json_steps(const Puzzle *puzzle, const Told *steps, int count);
json_t *json_bits(double bits);

/* `{cell, values}` for each cell that has several candidates. */
json_t *json_ambiguous(const Puzzle *puzzle, const Candidates *candidates);

/* An object with the fields that every record has. */
json_t *json_record(const Puzzle *puzzle, const char *verdict);

/* The same, with all that a result has. */
json_t *json_result(const Result *result);

/* Releases the object, and returns it as one line. */
char *json_finish(json_t *object, int failures, cluecore_error **error);

int json_add_diagnosis(json_t *object, const Result *result);

/* Sets `key` to the grid and, if there are variables off it, "KEY_variables" to their groups.
 * Returns 0 unless it fails. */
int json_set_solution(json_t *object, const char *key, const Puzzle *puzzle, const Value *grid);

#endif
