/* A rule that was not switched on, or not meant to be. */
#include "fixes/neighbours/lister.h"

static bool is_likely(const Lister *lister, Rule rule) {
    return rule_at(rule)->is_common || rules_has(lister->repertoire->named_rules, rule);
}

/* Where it has no dots, a negative rule is a rare one, unless it is known by itself. */
static bool has_dots(const Puzzle *puzzle, Rule rule) {
    for (int i = 0; i < puzzle->clue_count; i++)
        if (puzzle->clues[i].kind->negative_rule == rule_whole(rule_at(rule)))
            return true;
    return false;
}

/* To a setter, a group such as the two diagonals is one rule too. It is listed with its first. */
static RuleSet group_led_by(Rule rule) {
    const RuleSet group = rules_parse(rule_at(rule)->group_word ? rule_at(rule)->group_word : "");
    return rules_next(group, 0) == rule ? group : (RuleSet){{0}};
}

static void offer_rules(const Lister *lister, RuleSet off, RuleSet on, const char *pattern) {
    const Puzzle *puzzle = lister->puzzle;
    if (!rules_any(rules_union(off, on)) || !rules_contain(puzzle->rules, off) ||
        rules_meet(puzzle->rules, on))
        return;
    FOR_EACH_RULE (rule, on)
        if (rule_at(rule)->fits && !rule_at(rule)->fits(puzzle, NULL))
            return;
    lister_offer(lister, (Amendment){.rules_off = off, .rules_on = on},
                 (Wording){.pattern = pattern});
}

void list_stray_rules(const Lister *lister) {
    FOR_EACH_RULE (rule, lister->puzzle->rules) {
        offer_rules(lister, rules_of(rule), (RuleSet){{0}}, "remove {off}");
        offer_rules(lister, group_led_by(rule), (RuleSet){{0}}, "remove {off}");
    }
}

static void list_missing(const Lister *lister, bool likely) {
    for (Rule rule = 0; rule < rule_count; rule++) {
        if ((is_likely(lister, rule) || has_dots(lister->puzzle, rule)) != likely)
            continue;
        offer_rules(lister, (RuleSet){{0}}, rules_of(rule), "add {on}");
        offer_rules(lister, (RuleSet){{0}}, group_led_by(rule), "add {on}");
    }
}

void list_missing_rules(const Lister *lister) {
    list_missing(lister, true);
}

void list_missing_rare_rules(const Lister *lister) {
    list_missing(lister, false);
}

/* Rules look alike if they are of one group, or both bind pairs of cells in the same way. */
static bool look_alike(const RuleKind *a, const RuleKind *b) {
    if (a->group_word || b->group_word)
        return a->group_word && rules_has(rules_parse(a->group_word), rule_of(b));
    return a->forbids && b->forbids && a->is_negative == b->is_negative;
}

void list_other_rules(const Lister *lister) {
    const RuleSet named = lister->repertoire->named_rules;
    FOR_EACH_RULE (old, lister->puzzle->rules)
        for (Rule rule = 0; rule < rule_count; rule++)
            if (rules_has(named, rule) || rule_whole(rule_at(old)) == rule_whole(rule_at(rule)) ||
                (is_likely(lister, rule) && look_alike(rule_at(old), rule_at(rule))))
                offer_rules(lister, rules_of(old), rules_of(rule), "change {off} to {on}");
}
