/* Flat JSON objects of figures, and the same as rows of CSV. */
#ifndef COMPARISON_RECORDS_H
#define COMPARISON_RECORDS_H

#include "comparison/figures.h"
#include "report/json.h"

/* NULL is null. */
json_t *json_name(const char *name);

/* Sets those figures from `first` on that are late, or those that are not. Returns any failures. */
int record_set_figures(json_t *object, const double *figures, Figure first, bool late);

void record_add_json(Text *text, const json_t *value);

/* Adds a line of the object's keys, or of its values. */
void record_add_csv(Text *text, json_t *object, bool is_header);

#endif
