#include "fixes/prospects.h"

#include "base/tuning.h"

/* A rule that bans only the numbers in use bans less once the last dot with a number is edited. */
static bool lifts_ban(const Puzzle *puzzle, const Clue *old) {
    const RuleKind *rule = old->kind->negative_rule;
    if (!rule || !rule->follows_values || !rules_has(puzzle->rules, rule_of(rule)))
        return false;
    for (const Clue *dot = puzzle->clues; dot < puzzle->clues + puzzle->clue_count; dot++)
        if (dot != old && dot->kind->negative_rule == rule && dot->value == old->value)
            return false;
    return true;
}

/* Whether a new clue frees cells from a rule or from other clues. `old` may be NULL. */
static bool frees_cells(const Puzzle *puzzle, const Clue *old, const Clue *clue) {
    if (!clue->kind->shapes_others)
        return false;
    if (!clue->kind->negative_rule)
        return true;
    const bool stays = old && old->cell_count == 2 && old->cells[0] == clue->cells[0] &&
                       old->cells[1] == clue->cells[1];
    FOR_EACH_RULE (rule, puzzle->rules)
        if (clue_exempts_from(clue, rule_at(rule)) &&
            !(stays && clue_exempts_from(old, rule_at(rule))))
            return true;
    return false;
}

bool rules_loosen(const Amendment *amendment) {
    FOR_EACH_RULE (rule, amendment->rules_on)
        if (rule_at(rule)->allows_ties)
            return true;
    return rules_any(amendment->rules_off);
}

bool amendment_may_end_conflicts(const Puzzle *puzzle, const Amendment *amendment, ClueList core,
                                 Set suspects) {
    if (amendment->transfer_count || rules_loosen(amendment))
        return true;
    for (int i = 0; i < amendment->replacement_count; i++) {
        const Replacement *replacement = &amendment->replacements[i];
        const Clue *old = replacement->old == NO_CLUE ? NULL : &puzzle->clues[replacement->old];
        if (old && (amendment->replacement_count == 1 ? set_has(suspects, replacement->old)
                                                      : clue_list_has(core, replacement->old)))
            return true;
        if ((old && lifts_ban(puzzle, old)) ||
            (replacement->with.kind && frees_cells(puzzle, old, &replacement->with)))
            return true;
    }
    return false;
}

bool amendment_makes_givens_clash(Fixer *fixer, const Amendment *amendment) {
    if (amendment->replacement_count < 3 && !amendment->transfer_count &&
        !rules_any(amendment->rules_on))
        return false;
    const Puzzle view = fixer_view(fixer, amendment);
    Value givens[MAX_CELLS];
    puzzle_givens(&view, givens);
    fixer->task->effort += VALIDATION_EFFORT_PER_CELL * (uint64_t)view.cell_count;
    return validate_clashes(&view, givens).kind != FAULT_NONE;
}
