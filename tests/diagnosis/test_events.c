/* What an observer is told of a diagnosis, against the report of the finished one. */
#include "base/memory.h"
#include "support/asking.h"
#include "support/support.h"

#include <cluecore/cluecore.h>

#include <jansson.h>
#include <limits.h>
#include <string.h>

static const char typo[] =
    "9.........4.1.8..68.2.75.9...84...7.27.....14.3...76...5.86.9.36..7.1.2.........8";

static const struct {
    const char *text;
    const char *key;
    const char *options;
} cases[] = {
    {typo, NULL, "seed=1"},
    {typo, NULL, "effort=0.000001"},
    {typo, NULL, "all-cores max-cores=2"},
    {"1134341221434322", NULL, "seed=1"},
    {"1134341221434322", "1234341221434321", "seed=1"},
    {"1134341221434321", "1111222233334444", "seed=1"},
    {"title Two\n1234\n3412\n....\n....\n", "1234341221434322", "seed=1"},
    {"................", NULL, "limit=5"},
    {"12.4.4....4.4..2", "1234341221434321", "seed=1"},
    {"1...............", NULL, "rules=antiking"},
    {"12.4.4....4.4..2", NULL, "rules=diagonal"},
    {"title Cage\n12.4\n.4..\n..4.\n4..2\ncage 4 r1c1 r1c2\n", NULL, "quick"},
};

typedef struct {
    char *text; /* at the latest finding */
    int findings;
    int polls;
    int most_findings; /* these two cancel the work */
    int most_polls;
    int depth;
    bool had_repairs_before_smallest_core;
} Watcher;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void observe(void *context, const cluecore_event *event) {
    Watcher *watcher = context;
    const cluecore_event_type type = cluecore_event_kind(event);
    if (type == CLUECORE_EVENT_PHASE_ENDS || type == CLUECORE_EVENT_TURN_ENDS)
        ck_assert_int_eq(watcher->depth--, type == CLUECORE_EVENT_TURN_ENDS ? 2 : 1);
    if (type == CLUECORE_EVENT_PHASE_BEGINS || type == CLUECORE_EVENT_TURN_BEGINS)
        ck_assert_int_eq(++watcher->depth, type == CLUECORE_EVENT_TURN_BEGINS ? 2 : 1);
    if (type == CLUECORE_EVENT_PHASE_BEGINS && strstr(cluecore_event_words(event), "smaller"))
        watcher->had_repairs_before_smallest_core =
            watcher->text && strstr(watcher->text, "1. change r8c4 from 7 to 9");
    char *text = cluecore_event_text(event, CLUECORE_TEXT_COLOUR, NULL);
    ck_assert_int_eq(text[0] != '\0', type == CLUECORE_EVENT_FINDING);
    if (type != CLUECORE_EVENT_FINDING) {
        cluecore_string_free(text);
        return;
    }
    ck_assert(!watcher->text || starts_with(text, watcher->text));
    cluecore_string_free(watcher->text);
    watcher->text = text;
    watcher->findings++;
}

static bool has_had_enough(void *context) {
    Watcher *watcher = context;
    return watcher->findings >= watcher->most_findings || watcher->polls++ >= watcher->most_polls;
}

static char *diagnose_case(int index, Watcher *watcher) {
    Puzzle *puzzle = cluecore_puzzle_parse(cases[index].text, NULL, NULL);
    Puzzle *key = cases[index].key ? cluecore_puzzle_parse(cases[index].key, NULL, NULL) : NULL;
    ck_assert(puzzle && (!cases[index].key || cluecore_puzzle_take_key(puzzle, key, NULL)));
    cluecore_options *options = options_from("%s", cases[index].options);
    cluecore_options_set_observer(options, watcher ? observe : NULL, watcher);
    cluecore_options_set_cancel(options, watcher ? has_had_enough : NULL, watcher);
    Result *result = diagnose_or_fail(puzzle, options);
    char *report = cluecore_result_text(result, CLUECORE_TEXT_COLOUR, NULL);
    ck_assert(!watcher || !watcher->depth);
    ck_assert(!watcher || !watcher->text || starts_with(report, watcher->text));
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(key);
    cluecore_puzzle_free(puzzle);
    return report;
}

START_TEST(an_observer_changes_nothing_and_is_told_the_start_of_the_report) {
    Watcher watcher = {.most_findings = INT_MAX, .most_polls = INT_MAX};
    char *watched = diagnose_case(_i, &watcher);
    char *plain = diagnose_case(_i, NULL);
    ck_assert_str_eq(watched, plain);
    ck_assert_int_gt(watcher.findings, 1);
    ck_assert(_i != 0 || watcher.had_repairs_before_smallest_core);
    cluecore_string_free(watcher.text);
    cluecore_string_free(watched);
    cluecore_string_free(plain);
}
END_TEST

START_TEST(what_was_told_stands_wherever_the_work_is_cancelled) {
    bool cancelled = true;
    for (int polls = 0; cancelled; polls += 1 + polls / 4) {
        Watcher watcher = {.most_findings = INT_MAX, .most_polls = polls};
        cluecore_string_free(diagnose_case(_i, &watcher));
        cluecore_string_free(watcher.text);
        cancelled = watcher.polls > polls;
    }
}
END_TEST

START_TEST(the_verdict_is_told_before_any_other_work) {
    Watcher watcher = {.most_findings = 1, .most_polls = INT_MAX};
    char *report = diagnose_case(0, &watcher);
    ck_assert_ptr_nonnull(strstr(watcher.text, "impossible"));
    ck_assert_str_eq(strchr(watcher.text, '('), "(no solution)\n");
    ck_assert_ptr_nonnull(strstr(report, "because the search was interrupted"));
    cluecore_string_free(watcher.text);
    cluecore_string_free(report);
}
END_TEST

typedef struct {
    json_t *words; /* all of these are from the latest finding */
    char *view;
    char *fix;
} Snapshot;

static json_t *parsed_findings(char *json) {
    json_t *words = json_loads(json, 0, NULL);
    ck_assert_ptr_nonnull(words);
    cluecore_string_free(json);
    return words;
}

static void take_snapshot(void *context, const cluecore_event *event) {
    Snapshot *snapshot = context;
    const cluecore_fix *fix = cluecore_event_fix(event, 0);
    char *json = cluecore_event_findings_json(event, NULL);
    char *view = cluecore_event_view(event, NULL);
    if (cluecore_event_kind(event) != CLUECORE_EVENT_FINDING) {
        ck_assert(!fix && !json && !view);
        return;
    }
    char *plain = cluecore_puzzle_view(cluecore_event_puzzle(event), NULL, NULL);
    ck_assert(snapshot->view || (!fix && strcmp(view, plain) == 0));
    cluecore_string_free(plain);
    json_decref(snapshot->words);
    cluecore_string_free(snapshot->view);
    cluecore_string_free(snapshot->fix);
    *snapshot = (Snapshot){.words = parsed_findings(json),
                           .view = view,
                           .fix = fix ? strdup(cluecore_fix_text(fix)) : NULL};
}

START_TEST(the_words_view_and_fixes_so_far_are_those_of_the_result) {
    Puzzle *puzzle = cluecore_puzzle_parse(cases[_i].text, NULL, NULL);
    cluecore_options *options = options_from("%s", cases[_i].options);
    Snapshot last = {0};
    cluecore_options_set_observer(options, take_snapshot, &last);
    Result *result = diagnose_or_fail(puzzle, options);
    char *report = cluecore_result_text(result, 0, NULL);
    char *view = cluecore_result_view(result, NULL);
    json_t *words = parsed_findings(cluecore_result_findings_json(result, NULL));
    const json_t *whole = json_object_get(words, "findings");
    const json_t *early = json_object_get(last.words, "findings");
    ck_assert(strstr(report, json_string_value(json_object_get(words, "headline"))));
    ck_assert_uint_gt(json_array_size(whole), 0);
    for (size_t i = 0; i < json_array_size(early); i++)
        ck_assert(json_equal(json_array_get(early, i), json_array_get(whole, i)));
    if (cluecore_result_verdict(result) != CLUECORE_UNIQUE)
        ck_assert(strcmp(last.view, view) == 0);
    if (_i == 0) {
        ck_assert_str_eq(last.fix, "change r8c4 from 7 to 9");
        const json_t *why = json_array_get(early, json_array_size(early) - 1);
        ck_assert_str_eq(json_string_value(json_object_get(why, "style")), "steps");
        ck_assert_str_eq(json_string_value(json_array_get(json_object_get(why, "items"), 0)),
                         cluecore_result_why(result, 0));
    }
    json_decref(words);
    json_decref(last.words);
    cluecore_string_free(last.view);
    cluecore_string_free(last.fix);
    cluecore_string_free(view);
    cluecore_string_free(report);
    cluecore_result_free(result);
    cluecore_options_free(options);
    cluecore_puzzle_free(puzzle);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_observer_changes_nothing_and_is_told_the_start_of_the_report, 0,
                        (int)COUNT_OF(cases));
    tcase_add_loop_test(tests, what_was_told_stands_wherever_the_work_is_cancelled, 0,
                        (int)COUNT_OF(cases));
    tcase_add_loop_test(tests, the_words_view_and_fixes_so_far_are_those_of_the_result, 0,
                        (int)COUNT_OF(cases));
    tcase_add_test(tests, the_verdict_is_told_before_any_other_work);
}
