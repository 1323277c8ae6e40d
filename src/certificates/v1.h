/* Version 1 of the formula, which goes straight from each rule and clue to clauses. It holds the
 * square grids, rules and kinds of clue that there were when it was frozen. */
#ifndef CERTIFICATES_V1_H
#define CERTIFICATES_V1_H

#include "certificates/frozen_encoder.h"

bool v1_has_rules(RuleSet rules);
bool v1_has_kind(const ClueKind *kind);

/* Two cells meet a clue of this kind and value on just those two; unless `wanted`, they break it.
 */
void v1_pair(FrozenEncoder *encoder, const ClueKind *kind, int value, Cell a, Cell b, bool wanted);

/* The cells' values are accepted by an automaton that starts in state 0. A step gives the next
 * state or V1_REJECT, and the last must make the final test. */
#define V1_REJECT INT64_MIN
typedef int64_t V1Step(const void *context, int position, int64_t state, int value);
void v1_automaton(FrozenEncoder *encoder, Span span, V1Step *step, const void *context);

void v1_rules(FrozenEncoder *encoder);
void v1_clue(FrozenEncoder *encoder, const Clue *clue);

/* The clues that v1_clue() hands on. */
void v1_cage(FrozenEncoder *encoder, const Clue *clue);
void v1_renban(FrozenEncoder *encoder, const Clue *clue);
void v1_little_killer(FrozenEncoder *encoder, const Clue *clue);
void v1_arrow(FrozenEncoder *encoder, const Clue *clue);
void v1_region_sum(FrozenEncoder *encoder, const Clue *clue);

#endif
