/* The public view of a puzzle's parts, and of the tables of kinds and rules. */
#include "puzzle/change.h"
#include "puzzle/names.h"
#include "puzzle/variables.h"

#include <cluecore/edit.h>

#include <string.h>

static bool is_on_canvas(const Puzzle *puzzle, int cell) {
    return cell >= 0 && cell < puzzle->canvas.cell_count;
}

const char *cluecore_puzzle_variables(const Puzzle *puzzle, size_t index, int *first, int *count,
                                      int *columns) {
    if (index >= (size_t)puzzle->group_count)
        return NULL;
    const VariableGroup *group = &puzzle->groups[index];
    if (first)
        *first = group->first;
    if (count)
        *count = group->count;
    if (columns)
        *columns = group->columns;
    return group->name;
}

const char *cluecore_puzzle_variables_label(const Puzzle *puzzle, size_t index) {
    return index < (size_t)puzzle->group_count ? puzzle->groups[index].label : NULL;
}

bool cluecore_puzzle_is_raw(const Puzzle *puzzle) {
    return puzzle->is_raw;
}

bool cluecore_puzzle_cell_position(const Puzzle *puzzle, int cell, int *row, int *column) {
    if (!is_on_canvas(puzzle, cell))
        return false;
    const Position position = canvas_position(&puzzle->canvas, cell);
    *row = position.row;
    *column = position.column;
    return true;
}

char *cluecore_puzzle_cell_name(const Puzzle *puzzle, int cell, cluecore_error **error) {
    return puzzle_check_cell(puzzle, cell, error) ? name_string(name_cell(puzzle, cell), error)
                                                  : NULL;
}

int cluecore_puzzle_region(const Puzzle *puzzle, int cell) {
    return is_on_canvas(puzzle, cell) ? puzzle->regions[cell] : NO_REGION;
}

const char *cluecore_puzzle_rule(const Puzzle *puzzle, size_t index) {
    return rules_word(puzzle->rules, index);
}

bool cluecore_puzzle_has_rule(const Puzzle *puzzle, const char *rule) {
    if (strcmp(rule, LATIN_WORD) == 0)
        return !puzzle->region_count && !puzzle->is_raw;
    const RuleSet rules = rules_parse(rule);
    return rules_any(rules) && rules_contain(puzzle->rules, rules);
}

const char *cluecore_puzzle_author(const Puzzle *puzzle) {
    return puzzle->author;
}

const char *cluecore_puzzle_ruleset(const Puzzle *puzzle) {
    return puzzle->ruleset;
}

const uint8_t *cluecore_puzzle_key(const Puzzle *puzzle) {
    return puzzle->intended;
}

const char *cluecore_puzzle_key_problem(const Puzzle *puzzle) {
    return puzzle->key_problem;
}

size_t cluecore_puzzle_clue_count(const Puzzle *puzzle) {
    return (size_t)puzzle->clue_count;
}

/* Of several equal clues, the very one is found. */
int cluecore_puzzle_find_clue(const Puzzle *puzzle, const Clue *clue) {
    int found = -1;
    for (int i = 0; i < puzzle->clue_count; i++)
        if (clue == &puzzle->clues[i] || (found < 0 && clue_equivalent(&puzzle->clues[i], clue)))
            found = i;
    return found;
}

int cluecore_clue_listed(const Clue *clue, size_t index) {
    FOR_EACH_VALUE (value, clue->allowed)
        if (index-- == 0)
            return value;
    return index < (size_t)clue->listed_count ? clue->listed[index] : NO_VALUE;
}

int cluecore_clue_part_length(const Clue *clue, size_t part) {
    return part < (size_t)clue->part_count ? clue->part_lengths[part] : 0;
}

const char *cluecore_clue_name(const Clue *clue) {
    return clue->name;
}

const char *cluecore_clue_definition(const Clue *clue) {
    return clue->definition ? clue->definition->text : NULL;
}

const Clue *cluecore_clue_member(const Clue *clue, size_t index) {
    return index < (size_t)clue->member_count ? &clue->members[index] : NULL;
}

char *cluecore_clue_text(const Puzzle *puzzle, const Clue *clue, cluecore_error **error) {
    return name_string(name_clue(puzzle, clue), error);
}

const char *cluecore_kind_name(size_t index) {
    return clue_kind_at(index) ? clue_kind_at(index)->key : NULL;
}

const char *cluecore_kind_word(const char *kind) {
    const ClueKind *found = clue_kind_find(kind);
    return found ? found->word : NULL;
}

const char *cluecore_kind_meaning(const char *kind) {
    const ClueKind *found = clue_kind_find(kind);
    return found ? found->meaning : NULL;
}

const char *cluecore_rule_name(size_t index) {
    return index < (size_t)rule_count ? rule_at((Rule)index)->word : NULL;
}

const char *cluecore_rule_meaning(const char *rule) {
    const Rule first = rules_next(rules_parse(rule), 0);
    return first >= 0 ? rule_at(first)->meaning : NULL;
}
