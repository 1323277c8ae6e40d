/* An encoding for each kind of constraint. */
#ifndef ENCODINGS_PRIMITIVES_PRIMITIVES_H
#define ENCODINGS_PRIMITIVES_PRIMITIVES_H

#include "encodings/encoder.h"

/* Calls one of those below. */
void encode_constraint(Encoder *encoder, const Constraint *constraint);

void encode_domain(Encoder *encoder, const Constraint *constraint);
void encode_distinct(Encoder *encoder, const Constraint *constraint);
void encode_relation(Encoder *encoder, const Constraint *constraint);
void encode_sets(Encoder *encoder, const Constraint *constraint);
void encode_diagram(Encoder *encoder, const Constraint *constraint);
void encode_sum(Encoder *encoder, const Constraint *constraint);
void encode_choice(Encoder *encoder, const Constraint *constraint);
void encode_connected(Encoder *encoder, const Constraint *constraint);
void encode_division(Encoder *encoder, const Constraint *constraint);
void encode_runs(Encoder *encoder, const Constraint *constraint);

/* The cells of each value that occurs are one area of this size, which is at least 2. */
void encode_tiling(Encoder *encoder, Span span, const Sides *sides, int size);

/* What follows from several connected areas together, guarded by the switches of them all. */
void encode_area_pairs(Encoder *encoder);

/* Makes the cells hold just one of the sets, each of which has as many values as there are cells.
 * Returns the first of the variables that say which. */
Literal encode_choice_of_set(Encoder *encoder, Span span, ValueSets sets);

/* Whether each cell has a candidate in the set, and each of its values is some cell's. */
bool set_is_open(const Encoder *encoder, Span span, Candidates set);

#endif
