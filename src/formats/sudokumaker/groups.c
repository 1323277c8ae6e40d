#include "formats/sudokumaker/groups.h"

#include "clues/own/value_groups.h"
#include "formats/sudokumaker/types.h"

#include <stdio.h>

enum { THIRDS = 3 };

const char *groups_read(const Puzzle *puzzle, const json_t *constraint, DigitGroups *groups) {
    const json_t *list = json_object_get(constraint, "groups");
    const int lowest = puzzle->lowest;
    Candidates used = 0;
    *groups = (DigitGroups){0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_int_t digits = json_integer_value(json_array_get(list, i));
        if (digits <= 0 || lowest > HIGHEST_GROUPED_DIGIT)
            return "has a group with no digits";
        const Candidates values = (Candidates)digits >> lowest;
        if (values << lowest != (Candidates)digits || values & ~puzzle_all_values(puzzle))
            return "has a group with a digit that the grid lacks";
        if (values & used)
            return "has a digit in two groups";
        used |= values;
        groups->values[groups->count++] = values;
    }
    return groups->count ? NULL : "has no groups";
}

json_t *groups_write(Editor *editor, const Puzzle *puzzle, const DigitGroups *groups) {
    json_t *list = json_array();
    for (int i = 0; puzzle_highest(puzzle) <= HIGHEST_GROUPED_DIGIT && i < groups->count; i++)
        editor_append(editor, list, json_integer((json_int_t)groups->values[i] << puzzle->lowest));
    return list;
}

GroupsText groups_text(const Puzzle *puzzle, const DigitGroups *groups) {
    GroupsText text = {""};
    size_t length = 0;
    for (int i = 0; i < groups->count; i++) {
        const char *gap = i ? ", " : "";
        for (int value = 1; value <= puzzle->value_count; value++) {
            if (!candidates_has(groups->values[i], value))
                continue;
            length += (size_t)snprintf(text.text + length, sizeof text.text - length, "%s%d", gap,
                                       puzzle_number(puzzle, value));
            gap = " ";
        }
    }
    return text;
}

/* Where they cannot be equal, the outer two are. */
static DigitGroups thirds(const Puzzle *puzzle) {
    DigitGroups groups = {.count = THIRDS};
    for (int value = 1; value <= puzzle->value_count; value++)
        groups.values[THIRDS * (2 * value - 1) / (2 * puzzle->value_count)] |= candidates_of(value);
    return groups;
}

static DigitGroups residues(const Puzzle *puzzle, int modulus) {
    DigitGroups groups = {.count = modulus <= puzzle->value_count ? modulus : 0};
    for (int value = 1; groups.count && value <= puzzle->value_count; value++)
        groups.values[puzzle_number(puzzle, value) % modulus] |= candidates_of(value);
    return groups;
}

static bool are_same(const DigitGroups *a, DigitGroups b) {
    int shared = 0;
    for (int i = 0; i < a->count; i++)
        for (int k = 0; k < b.count; k++)
            shared += a->values[i] == b.values[k];
    return a->count == b.count && shared == a->count;
}

Clue groups_line(const Puzzle *puzzle, const DigitGroups *groups) {
    if (are_same(groups, thirds(puzzle)))
        return (Clue){.kind = maker_kind(KIND_ENTROPIC), .value = NO_VALUE};
    if (groups->count > 1 && are_same(groups, residues(puzzle, groups->count)))
        return (Clue){.kind = maker_kind(KIND_MODULAR), .value = groups->count};
    return (Clue){.kind = maker_kind(KIND_DIVERSE), .value = NO_VALUE};
}

DigitGroups groups_of_line(const Puzzle *puzzle, const Clue *line) {
    if (!line->definition)
        return line->kind == maker_kind(KIND_MODULAR) ? residues(puzzle, line->value)
                                                      : thirds(puzzle);
    const ValueGroups *own = value_groups_of(line);
    DigitGroups groups = {.count = own->count};
    for (int i = 0; i < own->count; i++)
        groups.values[i] = own->values[i];
    return groups;
}

RuleSet groups_rule(const Puzzle *puzzle, const DigitGroups *groups) {
    return maker_square_rule(groups->count == THIRDS ? groups_line(puzzle, groups).kind : NULL);
}

bool groups_of_rule(const Puzzle *puzzle, Rule rule, DigitGroups *groups) {
    *groups = thirds(puzzle);
    if (rules_has(groups_rule(puzzle, groups), rule))
        return true;
    *groups = residues(puzzle, THIRDS);
    return rules_has(groups_rule(puzzle, groups), rule);
}
