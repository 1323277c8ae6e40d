/* The verdict on each record of a collection. */
#include "messages.h"
#include "records.h"

static json_t *check(const Request *request, const cluecore_puzzle *puzzle) {
    cluecore_error *error = NULL;
    cluecore_result *result = cluecore_check(puzzle, request->options, &error);
    char *json = result ? cluecore_result_json(result, NULL)
                        : cluecore_puzzle_error_json(puzzle, error, NULL);
    cluecore_result_free(result);
    cluecore_error_free(error);
    return take_json(json);
}

void answer_survey(Request *request) {
    cluecore_reader *reader = open_source(request);
    while (!has_failed(request)) {
        cluecore_puzzle *puzzle = NULL;
        cluecore_error *error = NULL;
        if (cluecore_reader_next(reader, &puzzle, &error) == CLUECORE_READ_END)
            break;
        json_t *report =
            puzzle ? check(request, puzzle) : take_json(cluecore_error_json(error, NULL, 0, NULL));
        /* The page keeps every report, and these are most of one. */
        json_object_del(report, "solution");
        json_object_del(report, "other");
        reply(request, json_pack("{s:s, s:o}", "type", "record", "report", report));
        cluecore_puzzle_free(puzzle);
        cluecore_error_free(error);
    }
    cluecore_reader_free(reader);
}
