/* A set of rules, by their rows in the table of rules. A zeroed one is empty. It is plain data, so
 * that options can hold one. */
#ifndef BASE_RULE_SET_H
#define BASE_RULE_SET_H

#include <stdbool.h>
#include <stdint.h>

/* The table of rules fails to compile once it outgrows this. */
enum { RULE_SET_WORDS = 2, MAX_RULES = 64 * RULE_SET_WORDS };

typedef int Rule;

typedef struct {
    uint64_t words[RULE_SET_WORDS];
} RuleSet;

static inline bool rules_has(RuleSet rules, Rule rule) {
    return rules.words[rule / 64] >> rule % 64 & 1;
}

static inline RuleSet rules_of(Rule rule) {
    RuleSet rules = {{0}};
    rules.words[rule / 64] = (uint64_t)1 << rule % 64;
    return rules;
}

static inline RuleSet rules_union(RuleSet a, RuleSet b) {
    for (int i = 0; i < RULE_SET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline RuleSet rules_minus(RuleSet a, RuleSet b) {
    for (int i = 0; i < RULE_SET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

/* The first rule of the set that is `from` or later, or -1. */
static inline Rule rules_next(RuleSet rules, Rule from) {
    uint64_t mask = UINT64_MAX << from % 64;
    for (int i = from / 64; i < RULE_SET_WORDS; i++, mask = UINT64_MAX)
        if (rules.words[i] & mask)
            return 64 * i + __builtin_ctzll(rules.words[i] & mask);
    return -1;
}

static inline bool rules_any(RuleSet rules) {
    return rules_next(rules, 0) >= 0;
}

static inline bool rules_contain(RuleSet rules, RuleSet part) {
    return !rules_any(rules_minus(part, rules));
}

static inline bool rules_meet(RuleSet a, RuleSet b) {
    return !rules_contain(rules_minus(a, b), a);
}

static inline bool rules_equal(RuleSet a, RuleSet b) {
    return rules_contain(a, b) && rules_contain(b, a);
}

#define FOR_EACH_RULE(rule, rules)                                                                 \
    for (Rule(rule) = rules_next((rules), 0); (rule) >= 0; (rule) = rules_next((rules), (rule) + 1))

#endif
