/* The encodings of a weighted sum. All leave the same solutions, and none binds while a guard is
 * off. docs/encodings.md compares them. */
#ifndef ENCODINGS_SUMS_SUMS_H
#define ENCODINGS_SUMS_SUMS_H

#include "encodings/encoder.h"

void sums_diagram(Encoder *encoder, const Constraint *constraint);
void sums_totalizer(Encoder *encoder, const Constraint *constraint);
void sums_groups(Encoder *encoder, const Constraint *constraint);

/* No encoding gives this sum more clauses, whatever the recipe. The bound stops at 2^40, which is
 * more than MAX_TRANSITIONS lets any sum have. */
uint64_t sums_most_clauses(const Constraint *constraint, int value_count);

#endif
