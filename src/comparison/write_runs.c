#include "comparison/write_runs.h"

#include "comparison/records.h"
#include "search/search.h"

#include <errno.h>
#include <math.h>

static int set_outcome(json_t *object, const Trial *trial) {
    static const char *const endings[ENDING_COUNT] = {"solved", "timeout", "refused", "failed",
                                                      "wrong"};
    const cluecore_verdict verdict =
        tally_verdict((Tally){(uint64_t)trial->solutions, trial->exact});
    int failures = json_object_set_new(object, "ending", json_string(endings[trial->ending]));
    failures |= json_object_set_new(object, "verdict", json_string(cluecore_verdict_name(verdict)));
    failures |= json_object_set_new(object, "time_us", json_integer(llround(trial->time)));
    failures |= record_set_figures(object, trial->figures, FIGURE_VARIABLES, false);
    failures |= record_set_figures(object, trial->figures, FIGURE_VARIABLES, true);
    const char *message = trial->problem ? cluecore_error_message(trial->problem) : NULL;
    return failures | json_object_set_new(object, "message", json_name(message));
}

static json_t *json_run(const Comparison *comparison, const Puzzle *puzzle, const Trial *trials,
                        size_t index) {
    const Contender *contender = &comparison->contenders[index / comparison->repeats];
    json_t *object =
        json_pack("{s:o, s:o, s:I, s:o, s:I, s:o, s:o, s:o, s:o, s:o, s:I}", "source",
                  json_name(puzzle->source), "sheet", json_name(puzzle->sheet), "line",
                  (json_int_t)puzzle->line, "title", json_name(puzzle->title), "puzzle",
                  (json_int_t)comparison->puzzle_count + 1, "engine", json_name(contender->engine),
                  "backend", json_name(contender->backend), "amo", json_name(contender->amo),
                  "model", json_name(contender->model), "sums", json_name(contender->sums),
                  "repeat", (json_int_t)(index % comparison->repeats) + 1);
    return json_checked(object, set_outcome(object, &trials[index]));
}

bool write_runs(Comparison *comparison, const Puzzle *puzzle, const Trial *trials,
                cluecore_error **error) {
    Text text = {0};
    for (size_t i = 0; i < comparison->count * comparison->repeats; i++) {
        json_t *object = json_run(comparison, puzzle, trials, i);
        text.failed |= !object;
        if (i == 0 && !comparison->runs_have_header)
            record_add_csv(&text, object, true);
        record_add_csv(&text, object, false);
        json_decref(object);
    }
    const bool written =
        (!text.failed || error_no_memory(error)) &&
        ((fputs(text_view(&text), comparison->runs) >= 0 && fflush(comparison->runs) == 0) ||
         error_from_system(error, "cannot write the runs", errno));
    comparison->runs_have_header |= written;
    text_free(&text);
    return written;
}
