/* Version 2 of the formula, which states the primitives that rules and clues are lowered to. A new
 * kind needs nothing here. In return, what a kind lowers to must not change once it is released. */
#ifndef CERTIFICATES_V2_H
#define CERTIFICATES_V2_H

#include "certificates/frozen_encoder.h"

/* A sum must have been unrolled. */
void v2_constraint(FrozenEncoder *encoder, const Constraint *constraint);

#endif
