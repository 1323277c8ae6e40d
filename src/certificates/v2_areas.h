/* Version 2's clauses for the primitives that speak of areas and regions. */
#ifndef CERTIFICATES_V2_AREAS_H
#define CERTIFICATES_V2_AREAS_H

#include "certificates/frozen_encoder.h"

void v2_connected(FrozenEncoder *encoder, const Constraint *constraint);
void v2_division(FrozenEncoder *encoder, const Constraint *constraint);
void v2_runs(FrozenEncoder *encoder, const Constraint *constraint);

#endif
