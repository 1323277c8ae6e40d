#include "bench/answers.h"

#include "bench/run.h"
#include "puzzle/variables.h"

#include <jansson.h>
#include <string.h>

typedef struct {
    Bench *bench;
    const Set *set;
    Item *item;
    const json_t *json;
    Tally *tally;
} Answer;

static void expect(const Answer *answer, bool holds, const char *fault) {
    if (!holds)
        bench_wrong(answer->bench, "%s, puzzle %d: %s", answer->set->name.text,
                    answer->item->number, fault);
}

static void add_to(Share *share, bool passed) {
    share->passed += passed;
    share->of++;
}

static bool equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static const char *string_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

static bool flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static long number(const json_t *object, const char *key) {
    return (long)json_integer_value(json_object_get(object, key));
}

void check_verdict(Bench *bench, const Set *set, Item *item, const char *verdict) {
    const bool solvable = equal(verdict, "unique") || equal(verdict, "multiple");
    const bool right = !item->verdict ? solvable || equal(verdict, "impossible")
                                      : equal(verdict, item->verdict) ||
                                            (solvable && equal(item->verdict, "solvable"));
    if (right && solvable)
        item->verdict = equal(verdict, "unique") ? "unique" : "multiple";
    if (!right)
        bench_wrong(bench, "%s, puzzle %d: the verdict is '%s', expected %s", set->name.text,
                    item->number, verdict, item->verdict ? item->verdict : "a known one");
}

static void check_grid(const Answer *answer, const json_t *values, const json_t *variables,
                       const char *listed) {
    const Puzzle *puzzle = answer->item->puzzle;
    Value grid[MAX_CELLS] = {0};
    Text joined = {0};
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        const VariableGroup *group = variables_group_of(puzzle, cell);
        const json_t *numbers = group ? json_object_get(variables, group->name) : values;
        const int index = cell - (group ? group->first : 0);
        const int found = (int)json_integer_value(json_array_get(numbers, (size_t)index));
        grid[cell] = (Value)puzzle_value(puzzle, found);
        if (!group)
            text_printf(&joined, "%d", found);
    }
    const bool valid = cluecore_puzzle_validate(puzzle, grid, NULL);
    expect(answer, valid, "the solution breaks a rule or clue");
    expect(answer, !valid || !listed || equal(text_view(&joined), listed),
           "the solution is not the listed one");
    text_free(&joined);
}

static void check_solutions(const Answer *answer, const char *verdict) {
    const json_t *solution = json_object_get(answer->json, "solution");
    const json_t *other = json_object_get(answer->json, "other");
    const json_t *variables = json_object_get(answer->json, "solution_variables");
    const json_t *other_variables = json_object_get(answer->json, "other_variables");
    if (equal(verdict, "impossible"))
        return;
    check_grid(answer, solution, variables, answer->item->solution);
    if (!equal(verdict, "multiple"))
        return;
    check_grid(answer, other, other_variables, NULL);
    expect(answer,
           !json_equal(solution, other) || (variables && !json_equal(variables, other_variables)),
           "the two solutions are the same");
}

static const char *first_cell(const json_t *clue) {
    return string_of(json_array_get(json_object_get(clue, "cells"), 0));
}

/* The other clues are those of a sound puzzle, so every core needs the wrong one. */
static bool holds_slip(const Item *item, const json_t *clues) {
    const Name cell = name_cell(item->puzzle, item->slip->cells[0]);
    for (size_t i = 0; i < json_array_size(clues); i++) {
        const json_t *clue = json_array_get(clues, i);
        if (equal(first_cell(clue), cell.text) && number(clue, "value") == item->slip->value)
            return true;
    }
    return false;
}

static void check_core(const Answer *answer) {
    const json_t *core = json_object_get(answer->json, "core");
    const json_t *clues = json_object_get(core, "clues");
    const long size = (long)json_array_size(clues);
    const long listed = answer->item->core_size;
    const bool proved = flag(core, "minimum");
    const bool fits = listed < 0 || (proved ? size == listed : size >= listed);
    expect(answer, fits, "the core's size contradicts the listed one");
    expect(answer, !answer->item->slip || holds_slip(answer->item, clues),
           "the core lacks the wrong clue");
    add_to(&answer->tally->smallest, proved && fits);
    const json_t *first = json_array_get(json_object_get(answer->json, "why_steps"), 0);
    add_to(&answer->tally->reasoned,
           first && !equal(string_of(json_object_get(first, "technique")), "none"));
}

static Name name_edit(const json_t *edit) {
    const json_t *clue = json_object_get(edit, "clue");
    const Name start =
        name_printf("%s:%s", string_of(json_object_get(edit, "op")),
                    clue ? first_cell(clue) : string_of(json_object_get(edit, "cell")));
    if (json_object_get(edit, "to"))
        return name_printf("%s:%s", start.text, string_of(json_object_get(edit, "to")));
    return json_object_get(edit, "value") ? name_printf("%s:%ld", start.text, number(edit, "value"))
                                          : start;
}

/* Returns how many edits `list` has. With a `wanted` edit, it counts only that. */
static int count_edits(const char *list, const char *wanted) {
    int count = 0;
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        count += wanted ? strlen(wanted) == length && strncmp(list, wanted, length) == 0
                        : memchr(list, ':', length) != NULL;
    }
    return count;
}

static void check_repairs(const Answer *answer) {
    const Item *item = answer->item;
    const json_t *repairs = json_object_get(answer->json, "repairs");
    const bool complete = flag(answer->json, "repairs_complete");
    int singles = 0;
    int listed = 0;
    size_t true_rank = SIZE_MAX;
    for (size_t rank = 0; rank < json_array_size(repairs); rank++) {
        const json_t *edits = json_object_get(json_array_get(repairs, rank), "edits");
        if (json_array_size(edits) != 1)
            continue;
        const Name edit = name_edit(json_array_get(edits, 0));
        singles++;
        listed += item->repairs && count_edits(item->repairs, edit.text);
        true_rank = equal(edit.text, item->true_edit.text) ? rank : true_rank;
    }
    const bool fits = !item->repairs || (listed == singles &&
                                         (!complete || listed == count_edits(item->repairs, NULL)));
    expect(answer, fits, "the repairs are not the listed ones");
    expect(answer, !item->slip || !complete || true_rank != SIZE_MAX,
           "the repairs lack the true edit");
    add_to(&answer->tally->all_found, complete && fits);
    if (item->true_edit.text[0]) {
        add_to(&answer->tally->true_first, true_rank == 0);
        add_to(&answer->tally->true_early, true_rank < 3);
    }
}

static void check_json(const Answer *answer, const char *arguments) {
    const char *verdict = string_of(json_object_get(answer->json, "verdict"));
    if (equal(verdict, "unknown") && strstr(arguments, "--timeout")) {
        answer->tally->unknown++;
        return;
    }
    check_verdict(answer->bench, answer->set, answer->item, verdict);
    if (strstr(arguments, "count")) {
        expect(answer, number(answer->json, "count") == answer->item->count, "the count is wrong");
    } else if (!strstr(arguments, "diagnose") || equal(verdict, "unique")) {
        check_solutions(answer, verdict);
    } else {
        if (equal(verdict, "impossible"))
            check_core(answer);
        check_repairs(answer);
    }
}

/* As in "-:7: impossible: row 1 has 1 twice". */
static Name verdict_in(const char *line) {
    line += strcspn(line, " ");
    line += strspn(line, " ");
    return name_printf("%.*s", (int)strcspn(line, ": "), line);
}

Tally check_output(Bench *bench, const Set *set, const char *arguments, char *output) {
    Tally tally = {0};
    int count = 0;
    for (const char *line; (line = take_line(&output)); count++) {
        if (count >= set->count)
            continue;
        Item *item = &set->items[count];
        if (strstr(arguments, "--json")) {
            json_t *json = json_loads(line, 0, NULL);
            check_json(&(Answer){bench, set, item, json, &tally}, arguments);
            json_decref(json);
        } else {
            check_verdict(bench, set, item, verdict_in(line).text);
        }
    }
    if (count != set->count)
        bench_wrong(bench, "%s: %d answers to %d puzzles", set->name.text, count, set->count);
    return tally;
}
