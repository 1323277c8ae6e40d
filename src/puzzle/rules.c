#include "puzzle/rules.h"

#include <assert.h>
#include <string.h>

Rule rule_of(const RuleKind *kind) {
    Rule rule = 0;
    while (rule_at(rule) != kind)
        rule++;
    assert(rule < rule_count);
    return rule;
}

RuleSet rules_parse(const char *word) {
    RuleSet rules = {{0}};
    for (Rule rule = 0; rule < rule_count; rule++) {
        const RuleKind *kind = rule_at(rule);
        if (strcmp(word, kind->word) == 0 ||
            (kind->group_word && strcmp(word, kind->group_word) == 0))
            rules = rules_union(rules, rules_of(rule));
    }
    return rules;
}

const char *rules_word(RuleSet rules, size_t index) {
    FOR_EACH_RULE (rule, rules)
        if (index-- == 0)
            return rule_at(rule)->word;
    return NULL;
}

RuleSet rules_negative(RuleSet rules) {
    RuleSet negative = {{0}};
    FOR_EACH_RULE (rule, rules)
        if (rule_at(rule)->is_negative)
            negative = rules_union(negative, rules_of(rule));
    return negative;
}
