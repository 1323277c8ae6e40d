/* The at-most-one encodings. With each, unit propagation from one true literal makes all the
 * others false. docs/encodings.md compares them. */
#ifndef ENCODINGS_AMO_AMO_H
#define ENCODINGS_AMO_AMO_H

#include "encodings/encoder.h"

void amo_pairwise(Encoder *encoder, const Literal *literals, int count);
void amo_sequential(Encoder *encoder, const Literal *literals, int count);
void amo_ladder(Encoder *encoder, const Literal *literals, int count);
void amo_commander(Encoder *encoder, const Literal *literals, int count);
void amo_product(Encoder *encoder, const Literal *literals, int count);
void amo_binary(Encoder *encoder, const Literal *literals, int count);
void amo_bimander(Encoder *encoder, const Literal *literals, int count);

/* It takes its encoding from the recipe, and is in no table. */
extern const AtMostOne amo_plugged;

/* Whether `amo` is pairwise on up to `count` literals, by name or by its own choice. */
bool amo_is_pairwise(const AtMostOne *amo, int count);

/* Makes each literal spell the number of its group in new variables, which parts the groups. */
void amo_spell_groups(Encoder *encoder, const Literal *literals, int count, int group_size);

#endif
