/* The grid models: which facts about cells and units are spelt out as clauses. All have the same
 * solutions, since a full unit with no repeat leaves no room for a second value in a cell. */
#ifndef ENCODINGS_MODELS_MODELS_H
#define ENCODINGS_MODELS_MODELS_H

#include "encodings/encoder.h"

typedef enum { AT_LEAST_ONE = 1, AT_MOST_ONE = 2, EXACTLY_ONE = 3 } Bound;

/* Bounds the number of values in each cell. One that is in no full unit always gets at most one. */
void model_cells(Encoder *encoder, Bound bound);

/* Bounds the number of times that each value is in a unit. Only a full one needs each. */
void model_unit(Encoder *encoder, int unit, Bound bound);

void model_minimal(Encoder *encoder);
void model_efficient(Encoder *encoder);
void model_extended(Encoder *encoder);
void model_triad(Encoder *encoder);

#endif
