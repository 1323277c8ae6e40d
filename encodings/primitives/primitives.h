/* An encoding for each kind of constraint. */
#ifndef ENCODINGS_PRIMITIVES_PRIMITIVES_H
#define ENCODINGS_PRIMITIVES_PRIMITIVES_H

#include "encodings/encoder.h"

void encode_domain(Encoder *encoder, const Constraint *constraint);
void encode_distinct(Encoder *encoder, const Constraint *constraint);
void encode_relation(Encoder *encoder, const Constraint *constraint);
void encode_sets(Encoder *encoder, const Constraint *constraint);
void encode_diagram(Encoder *encoder, const Constraint *constraint);
void encode_sum(Encoder *encoder, const Constraint *constraint);

#endif
