#include "fixes/costs.h"

#include "base/memory.h"
#include "base/tuning.h"
#include "fixes/traits.h"
#include "formats/writers.h"

#include <math.h>
#include <stdlib.h>

double slip_cost(Slip slip) {
    static const int costs[SLIP_COUNT] = {
#define SLIP(name, scope, list) COST_OF_##name,
#include "fixes/slips.def"
#undef SLIP
    };
    return costs[slip] / 100.0;
}

/* What a fix touches is numbered so: for each replacement, the clue that goes and the one that
 * comes. Either may have no kind. */
static const ClueKind *touched_kind(const Fix *fix, int number) {
    const Replacement *replacement = &fix->amendment.replacements[number / 2];
    if (number % 2)
        return replacement->with.kind;
    return replacement->old == NO_CLUE ? NULL : fix->puzzle->clues[replacement->old].kind;
}

static Traits change_in_traits(const Fix *fix, const Puzzle *view) {
    Traits traits = {{0}};
    for (int i = 0; i < 2 * fix->amendment.replacement_count; i++) {
        const ClueKind *kind = touched_kind(fix, i);
        bool is_new_kind = kind != NULL;
        bool is_new_layer = kind != NULL;
        for (int earlier = 0; is_new_kind && earlier < i; earlier++) {
            const ClueKind *other = touched_kind(fix, earlier);
            is_new_kind = other != kind;
            is_new_layer = is_new_layer && !(other && kinds_share_a_layer(kind, other));
        }
        for (int sign = -1; sign <= 1; sign += 2) {
            if (is_new_kind)
                traits_add_kind(&traits, sign > 0 ? view : fix->puzzle, kind, sign);
            if (is_new_layer)
                traits_add_layer(&traits, sign > 0 ? view : fix->puzzle, kind, sign);
        }
    }
    if (fix->amendment.transfer_count) {
        traits_add_regions(&traits, fix->puzzle, -1);
        traits_add_regions(&traits, view, 1);
    }
    return traits;
}

static int count_rules(RuleSet rules, RuleSet among) {
    int count = 0;
    FOR_EACH_RULE (rule, rules)
        count += rules_has(among, rule);
    return count;
}

/* The rules, such as one diagonal, that lack the others of their group. */
static int count_lone_rules(RuleSet rules) {
    int count = 0;
    FOR_EACH_RULE (rule, rules)
        count += rule_at(rule)->group_word &&
                 !rules_contain(rules, rules_parse(rule_at(rule)->group_word));
    return count;
}

static double share_of_a_pattern(const Puzzle *view) {
    int givens = 0;
    for (int i = 0; i < view->clue_count; i++)
        givens += clue_is_given(&view->clues[i]);
    return fmin(1, (double)givens / CELLS_OF_A_PATTERN);
}

/* By how much an edit changes a clue's number. */
static int distance_of(const Puzzle *puzzle, const Edit *edit) {
    if (edit->op != EDIT_CHANGE || clue_is_given(&puzzle->clues[edit_clue(edit)]))
        return 0;
    return abs(edit_value(edit) - puzzle->clues[edit_clue(edit)].value);
}

/* A line is drawn from its start, and goes wrong later. */
static bool moves_start(const Found *found) {
    const Replacement *first = found->fix.amendment.replacements;
    return (found->slip == SLIP_LINE_TOO_LONG || found->slip == SLIP_LINE_TOO_SHORT) &&
           first->with.cells[0] != found->fix.puzzle->clues[first->old].cells[0];
}

/* Where many neighbours of a sort leave one solution, that says little for any of them. The costs
 * of slips in a puzzle of givens alone allow for that already. */
static int count_rivals(const Fixer *fixer, const Found *found) {
    int count = 0;
    for (int i = 0; i < fixer->found_count; i++)
        count += fixer->found[i].slip == found->slip;
    return count;
}

double fix_cost(const Fixer *fixer, const Found *found, bool has_spare_givens) {
    static const int trait_costs[TRAIT_COUNT] = {
#define COST_OF_TRAIT(name) COST_OF_##name,
        FOR_EACH_TRAIT(COST_OF_TRAIT)
#undef COST_OF_TRAIT
    };
    const Fix *fix = &found->fix;
    const Puzzle view = fixer_view(fixer, &fix->amendment);
    const RuleSet named = fixer->repertoire.named_rules;
    const struct {
        int cost;
        double amount;
    } signs[] = {
        {COST_OF_SYMMETRIC_GIVENS, fix->symmetric ? share_of_a_pattern(&view) : 0},
        {COST_OF_SPARE_GIVENS, has_spare_givens},
        {COST_OF_NAMED_RULE,
         count_rules(view.rules, named) - count_rules(fix->puzzle->rules, named)},
        {COST_OF_LONE_RULE, count_lone_rules(view.rules) - count_lone_rules(fix->puzzle->rules)},
        {COST_OF_DISTANCE,
         found->slip == SLIP_WRONG_NUMBER ? log(distance_of(fix->puzzle, fix->edits)) : 0},
        {COST_OF_MOVED_START, moves_start(found)},
        {COST_OF_LEAVING_EDITOR, !fits_its_editor(&view)},
        {COST_OF_RIVALS, puzzle_only_givens(&view) ? 0 : log(count_rivals(fixer, found))},
    };
    const Traits traits = change_in_traits(fix, &view);
    double cost = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        cost += signs[i].cost * signs[i].amount;
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++)
        cost += trait_costs[trait] * traits.of[trait];
    /* Rounded, so that ties are ties whatever the platform's logarithm. */
    return slip_cost(found->slip) + round(cost) / 100;
}

double repair_cost(const Fix *fix, bool has_spare_givens) {
    static const int edit_costs[EDIT_OP_COUNT] = {
        [EDIT_SWAP] = COST_OF_SWAP, [EDIT_CHANGE] = COST_OF_CHANGE, [EDIT_MOVE] = COST_OF_MOVE,
        [EDIT_ADD] = COST_OF_ADD,   [EDIT_REMOVE] = COST_OF_REMOVE,
    };
    double cost =
        (fix->symmetric ? 0 : COST_OF_ASYMMETRY) + (has_spare_givens ? COST_OF_SPARE_CLUES : 0);
    for (const Edit *edit = fix->edits; edit < fix->edits + fix->edit_count; edit++)
        cost += edit_costs[edit->op] + COST_PER_UNIT_CHANGED * distance_of(fix->puzzle, edit);
    return cost / 100;
}
