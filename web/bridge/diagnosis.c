/* A diagnosis, as it is found. A busy worker hears nothing, so each reply carries every picture
 * that the page may come to need. */
#include "messages.h"
#include "records.h"

enum { MOST_EARLY_FIXES = 8, MOST_FIXES = 100 };

static json_t *list_directives(const cluecore_fix *fix,
                               const char *(*directive_at)(const cluecore_fix *fix, size_t index)) {
    json_t *list = json_array();
    for (size_t i = 0; directive_at(fix, i); i++)
        list = append(list, json_string_nocheck(directive_at(fix, i)));
    return list;
}

static json_t *describe_fix(Request *request, const cluecore_fix *fix) {
    return json_pack("{s:o, s:o, s:o}", "remove", list_directives(fix, cluecore_fix_removed), "add",
                     list_directives(fix, cluecore_fix_added), "view",
                     take_string(cluecore_fix_view(fix, CLUECORE_FIX_AFTER, &request->error)));
}

static void observe(void *context, const cluecore_event *event) {
    Request *request = context;
    if (cluecore_event_kind(event) == CLUECORE_EVENT_PHASE_BEGINS)
        reply(request,
              json_pack("{s:s, s:s}", "type", "phase", "words", cluecore_event_words(event)));
    if (cluecore_event_kind(event) != CLUECORE_EVENT_FINDING)
        return;
    json_t *fixes = json_array();
    for (size_t i = 0; i < MOST_EARLY_FIXES && cluecore_event_fix(event, i); i++)
        fixes = append(fixes, describe_fix(request, cluecore_event_fix(event, i)));
    reply(request, json_pack("{s:s, s:o, s:o, s:o, s:[]}", "type", "diagnosis", "words",
                             take_json(cluecore_event_findings_json(event, &request->error)),
                             "view", take_string(cluecore_event_view(event, &request->error)),
                             "fixes", fixes, "steps"));
}

static void reply_with_result(Request *request, const cluecore_result *result) {
    cluecore_error **error = &request->error;
    json_t *fixes = json_array();
    for (size_t i = 0; i < MOST_FIXES && cluecore_result_fix(result, i); i++)
        fixes = append(fixes, describe_fix(request, cluecore_result_fix(result, i)));
    json_t *steps = json_array();
    for (size_t i = 0; cluecore_result_why(result, i); i++)
        steps = append(steps, take_string(cluecore_reason_view(result, i, error)));
    const bool is_unique = cluecore_result_verdict(result) == CLUECORE_UNIQUE;
    char *view =
        is_unique ? cluecore_redundancy_view(result, error) : cluecore_result_view(result, error);
    char *solution = is_unique ? cluecore_puzzle_view(cluecore_result_puzzle(result),
                                                      cluecore_result_solution(result, 0), error)
                               : NULL;
    reply(request, json_pack("{s:s, s:o, s:o, s:o, s:o, s:o*, s:o}", "type", "diagnosis", "words",
                             take_json(cluecore_result_findings_json(result, error)), "view",
                             take_string(view), "fixes", fixes, "steps", steps, "solution",
                             take_string(solution), "json",
                             take_string(cluecore_result_json(result, error))));
}

void answer_diagnose(Request *request) {
    cluecore_puzzle *puzzle = read_puzzle_in_play(request);
    if (puzzle)
        cluecore_options_set_observer(request->options, observe, request);
    cluecore_result *result =
        puzzle ? cluecore_diagnose(puzzle, request->options, &request->error) : NULL;
    if (result)
        reply_with_result(request, result);
    cluecore_result_free(result);
    cluecore_puzzle_free(puzzle);
}
