/* A row or column whose rank is given may read the same as another. */
#include "puzzle/rules.h"

const RuleKind rule_tiedranks = {
    .word = "tiedranks",
    .phrase = "the rule of tied ranks",
    .meaning = "a line with a rank may read the same as another",
    .reading = READS_IDENTITY,
    .allows_ties = true,
};
