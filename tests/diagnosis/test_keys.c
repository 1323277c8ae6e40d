/* Answer keys with typos, and rules that are the mistake, against brute force. */
#include "rules/table.h"
#include "support/asking.h"
#include "support/brute.h"
#include "support/invent.h"
#include "support/support.h"

#include <cluecore/report.h>

#include <string.h>

enum { SIZE = 6, CELLS = SIZE * SIZE };

/* The reports must cope with any key. */
static Result *diagnose_and_report(const Puzzle *puzzle) {
    Result *result = diagnose_or_fail(puzzle, NULL);
    char *reports[] = {cluecore_result_text(result, 0, NULL), cluecore_result_json(result, NULL)};
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        ck_assert_ptr_nonnull(reports[i]);
        cluecore_string_free(reports[i]);
    }
    const Repair *repair = NULL;
    for (size_t i = 0; puzzle->intended && (repair = cluecore_result_repair(result, i)); i++)
        ck_assert_int_eq(repair->fix->intended,
                         memcmp(repair->fix->solution, puzzle->intended, CELLS) == 0);
    return result;
}

START_TEST(a_typo_or_blank_is_corrected_whatever_the_verdict) {
    Random random = {1};
    int seen[CLUECORE_IMPOSSIBLE + 1] = {0};
    for (int round = 0; round < 120; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(SIZE, NULL);
        Value grid[CELLS];
        Value key[CELLS];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, 12 + round % 8, round % 3 == 0);
        const int cell = random_below(&random, CELLS);
        puzzle->intended = memcpy(key, grid, CELLS);
        key[cell] = (Value)((key[cell] + 1 + random_below(&random, SIZE)) % (SIZE + 1));
        Result *result = diagnose_and_report(puzzle);
        ck_assert_mem_eq(cluecore_result_corrected_key(result), grid, CELLS);
        if (result->verdict != CLUECORE_UNIQUE)
            ck_assert_mem_eq(cluecore_result_repair(result, 0)->fix->solution, grid, CELLS);
        seen[result->verdict]++;
        cluecore_result_free(result);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert(seen[CLUECORE_UNIQUE] && seen[CLUECORE_MULTIPLE] && seen[CLUECORE_IMPOSSIBLE]);
}
END_TEST

START_TEST(any_key_is_either_left_alone_or_corrected_to_a_full_grid) {
    Random random = {2};
    int corrected = 0;
    for (int round = 0; round < 80; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(SIZE, NULL);
        Value key[CELLS];
        invent_grid(&random, puzzle, key);
        invent_givens(&random, puzzle, key, 14, round % 2);
        for (int i = 0; i < 3; i++)
            invent_clue(&random, puzzle, invent_kind(&random), key);
        for (int i = 0; i < round; i++)
            key[random_below(&random, CELLS)] = (Value)random_below(&random, SIZE + 1);
        puzzle->intended = key;
        Result *result = diagnose_and_report(puzzle);
        const Value *grid = cluecore_result_corrected_key(result);
        ck_assert(!grid || validate_filled(puzzle, grid).kind == FAULT_NONE);
        ck_assert_int_eq(
            cluecore_result_clues_complete(result, CLUECORE_CLUES_CONTRADICTS_SOLUTION),
            grid != NULL);
        corrected += grid != NULL;
        cluecore_result_free(result);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert(corrected > 5 && corrected < 60);
}
END_TEST

static cluecore_verdict listed_verdict(const Diagnosis *diagnosis, Rule rule) {
    for (int i = 0; i < diagnosis->suspect_rule_count; i++)
        if (rules_equal(diagnosis->suspect_rules[i].rules.set, rules_of(rule)))
            return diagnosis->suspect_rules[i].verdict;
    return CLUECORE_IMPOSSIBLE;
}

START_TEST(a_rule_is_suspect_just_when_dropping_it_leaves_a_solution) {
    const Rule rules[] = {rule_of(&rule_rising_diagonal), rule_of(&rule_disjoint),
                          rule_of(&rule_antiknight), rule_of(&rule_antiking)};
    static const cluecore_verdict verdicts[] = {CLUECORE_IMPOSSIBLE, CLUECORE_UNIQUE,
                                                CLUECORE_MULTIPLE};
    Random random = {3};
    int seen[3] = {0};
    for (int round = 0; round < 60; round++) {
        Puzzle *puzzle = cluecore_puzzle_new(SIZE, NULL);
        Value grid[CELLS];
        invent_grid(&random, puzzle, grid);
        invent_givens(&random, puzzle, grid, 10 + round % 9, 0);
        puzzle->rules =
            rules_union(rules_of(rules[round % 4]), rules_of(rules[random_below(&random, 4)]));
        Result *result = diagnose_and_report(puzzle);
        for (size_t i = 0; result->verdict == CLUECORE_IMPOSSIBLE && i < COUNT_OF(rules); i++) {
            Puzzle without = *puzzle;
            without.rules = rules_minus(without.rules, rules_of(rules[i]));
            const int count = brute_count(&without, ALL_CLUES, 2);
            ck_assert(result->diagnosis->suspect_rules_complete);
            ck_assert_int_eq(listed_verdict(result->diagnosis, rules[i]), verdicts[count]);
            seen[count]++;
        }
        cluecore_result_free(result);
        cluecore_puzzle_free(puzzle);
    }
    ck_assert(seen[0] && seen[1] && seen[2]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_typo_or_blank_is_corrected_whatever_the_verdict);
    tcase_add_test(tests, any_key_is_either_left_alone_or_corrected_to_a_full_grid);
    tcase_add_test(tests, a_rule_is_suspect_just_when_dropping_it_leaves_a_solution);
}
