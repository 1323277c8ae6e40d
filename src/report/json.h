/* What the JSON writers share. `failures` is nonzero after a failed allocation. */
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "result/result.h"

#include <jansson.h>

/* Returns `built`, or releases it and returns NULL. */
json_t *json_checked(json_t *built, int failures);

json_t *json_text(const char *text);
json_t *json_texts(const char *const *texts, int count);
json_t *json_values(const Value *values, int count);
json_t *json_cells(const Puzzle *puzzle, Span span);
json_t *json_clues(const Puzzle *puzzle, ClueList list);

/* An object with the fields that every record has. */
json_t *json_record(const Puzzle *puzzle, const char *verdict);

/* The same, with all that a result has. */
json_t *json_result(const Result *result);

/* Releases the object, and returns it as one line. */
char *json_finish(json_t *object, int failures, cluecore_error **error);

int json_add_diagnosis(json_t *object, const Result *result);

#endif
