#include "rules/table.h"

#include "base/memory.h"

#include <assert.h>

static const RuleKind *const rules[] = {
#define RULE(name) &rule_##name,
#include "rules/table.def"
#undef RULE
};
static_assert(COUNT_OF(rules) <= MAX_RULES, "raise RULE_SET_WORDS");

const int rule_count = COUNT_OF(rules);

const RuleKind *rule_at(Rule rule) {
    assert(rule >= 0 && rule < rule_count);
    return rules[rule];
}
