/* Writing Sudoku Maker's JSON: the rules of the whole grid. */
#include "formats/sudokumaker/groups.h"
#include "formats/sudokumaker/write.h"

json_t *maker_add_constraint(MakerUpdate *update, const MakerType *type) {
    json_t *constraint = editor_append(&update->editor, update->constraints, json_object());
    editor_set(&update->editor, constraint, "type", json_integer(type->number));
    if (type->list)
        editor_list(&update->editor, constraint, type->list);
    return constraint;
}

static json_t *find_constraint(const MakerUpdate *update, int number) {
    for (size_t i = 0; i < json_array_size(update->constraints); i++)
        if (constraint_is(json_array_get(update->constraints, i), number))
            return json_array_get(update->constraints, i);
    return NULL;
}

json_t *maker_constraint(MakerUpdate *update, const MakerType *type) {
    json_t *constraint = find_constraint(update, type->number);
    return constraint ? constraint : maker_add_constraint(update, type);
}

/* The numbers of those marks that the rule forbids wherever they are not drawn. */
static json_t *negative_list(MakerUpdate *update, const MakerType *type, const RuleKind *rule) {
    const Puzzle *puzzle = update->wanted;
    const ClueKind *kind = clue_kind_find(type->word);
    json_t *list = json_array();
    for (const NumberName *name = kind->number_names; name && name->letter; name++)
        if (rule->forbids(puzzle, 0, 1, 0, name->number))
            editor_append(&update->editor, list, json_integer(name->number));
    for (int ratio = 0; type->number == TYPE_RATIO && ratio <= puzzle_highest(puzzle); ratio++) {
        bool is_used = false;
        for (int i = 0; !is_used && i < puzzle->clue_count; i++)
            is_used = puzzle->clues[i].kind == kind && puzzle->clues[i].value == ratio;
        if (is_used)
            editor_append(&update->editor, list, json_integer(ratio));
    }
    if (!json_array_size(list) && kind->usual_number)
        editor_append(&update->editor, list, json_integer(kind->usual_number(puzzle)));
    return list;
}

static void add_rule(MakerUpdate *update, Rule rule) {
    Editor *editor = &update->editor;
    const MakerType *found = NULL;
    /* Where there are white dots, the non-consecutive rule goes with them. */
    const MakerType *type = NULL;
    for (size_t i = 0; (type = maker_type_at(i)); i++)
        if (maker_type_states(type, rule) && (!found || find_constraint(update, type->number)))
            found = type;
    DigitGroups groups;
    if (found && found->form == FORM_EDGES)
        editor_set(editor, maker_constraint(update, found), "negative",
                   negative_list(update, found, rule_at(rule)));
    else if (found)
        maker_add_constraint(update, found);
    else if (groups_of_rule(update->wanted, rule, &groups))
        editor_set(editor, maker_add_constraint(update, maker_type_find(TYPE_GLOBAL_ENTROPY)),
                   "groups", groups_write(editor, update->wanted, &groups));
}

/* Whether a rule that follows the values of its marks forbids other pairs than it did. */
static bool has_shifted(const MakerUpdate *update, const RuleKind *rule) {
    const Puzzle *puzzle = update->wanted;
    for (int a = puzzle->lowest; rule->follows_values && a <= puzzle_highest(puzzle); a++)
        for (int b = a; b <= puzzle_highest(puzzle); b++)
            if (rule->forbids(puzzle, 0, 1, a, b) !=
                rule->forbids(update->stated.puzzle, 0, 1, a, b))
                return true;
    return false;
}

static void remove_rule(MakerUpdate *update, Rule rule) {
    for (size_t i = 0; i < update->stated.constraint_count; i++) {
        json_t *constraint = json_array_get(update->constraints, i);
        const MakerType *type = maker_type_of(constraint);
        if (!type || !rules_has(update->stated.rules[i], rule))
            continue;
        if (type->form == FORM_EDGES)
            editor_set(&update->editor, constraint, "negative", json_array());
        else
            editor_remove(update->constraints, i);
    }
}

void maker_update_rules(MakerUpdate *update) {
    RuleSet missing = update->wanted->rules;
    FOR_EACH_RULE (rule, update->stated.puzzle->rules) {
        if (rules_has(missing, rule) && !has_shifted(update, rule_at(rule)))
            missing = rules_minus(missing, rules_of(rule));
        else
            remove_rule(update, rule);
    }
    FOR_EACH_RULE (rule, missing)
        add_rule(update, rule);
}
