/* What ISS has no type for is written as the constraints that it is lowered to. */
#ifndef FORMATS_ISS_WRITE_LOWERED_H
#define FORMATS_ISS_WRITE_LOWERED_H

#include "formats/iss/output.h"

void iss_write_lowered_clue(IssOutput *output, const Clue *clue);
void iss_write_lowered_rule(IssOutput *output, const RuleKind *rule);

#endif
