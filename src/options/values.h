/* Parsers for the values of options. Each stores into `field`, or returns what it expected. */
#ifndef OPTIONS_VALUES_H
#define OPTIONS_VALUES_H

#include "base/settings.h"

typedef const char *Parser(const char *text, void *field);

Parser parse_switch;  /* bool */
Parser parse_number;  /* uint64_t */
Parser parse_limit;   /* uint64_t; 0 becomes UINT64_MAX */
Parser parse_count;   /* int, from 1 */
Parser parse_jobs;    /* int */
Parser parse_decimal; /* double, not negative */
Parser parse_size;    /* StatedGeometry */
Parser parse_values;  /* StatedGeometry */
Parser parse_grids;   /* StatedGeometry */
Parser parse_symbols; /* char[CLUECORE_MAX_SIZE + 1] */

/* These set more than one field, so theirs is the whole Settings. */
Parser parse_box;
Parser parse_rule;

#endif
