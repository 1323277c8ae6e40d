/* The words of a diagnosis as JSON, for a program that lays them out in its own way. */
#include <cluecore/findings.h>

#include "report/findings.h"
#include "report/json.h"
#include "result/event.h"

static json_t *json_finding(const Finding *finding) {
    static const char *const styles[] = {
        [ITEMS_WORDS] = "words",    [ITEMS_CELLS] = "cells", [ITEMS_LINES] = "lines",
        [ITEMS_STEPS] = "numbered", [ITEMS_FIXES] = "fixes",
    };
    return json_pack("{s:o, s:s, s:o}", "lead", json_text(finding->lead), "style",
                     finding->is_reason ? "steps" : styles[finding->style], "items",
                     json_texts(finding->items, finding->item_count));
}

static char *write_findings(const Result *result, Milestone settled, cluecore_error **error) {
    if (!result || !result->diagnosis) {
        error_set(error, CLUECORE_ERROR_USAGE, "only a diagnosis has findings");
        return NULL;
    }
    Findings findings;
    char *json = NULL;
    if (findings_init_until(&findings, result, settled, error)) {
        json_t *list = json_array();
        int failures = 0;
        for (int i = 0; i < findings.count; i++)
            failures |= json_array_append_new(list, json_finding(&findings.items[i]));
        json_t *object =
            json_pack("{s:s, s:o, s:o}", "verdict", cluecore_verdict_name(result->verdict),
                      "headline", json_text(findings.headline), "findings", list);
        json = json_finish(object, failures || !object, error);
    }
    findings_free(&findings);
    return json;
}

char *cluecore_result_findings_json(const Result *result, cluecore_error **error) {
    return write_findings(result, MILESTONE_ALL, error);
}

char *cluecore_event_findings_json(const Event *event, cluecore_error **error) {
    return write_findings(event->result, event->settled, error);
}
