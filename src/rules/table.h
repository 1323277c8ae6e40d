/* The rules by name, for the clues that a negative rule goes with, the tables of foreign formats
 * and the frozen encoder of certificates. All other code goes by what a RuleKind says of itself. */
#ifndef RULES_TABLE_H
#define RULES_TABLE_H

#include "puzzle/rules.h"

#define RULE(name) extern const RuleKind rule_##name;
#include "rules/table.def"
#undef RULE

#endif
