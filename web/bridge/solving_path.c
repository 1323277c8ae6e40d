/* How a sound puzzle solves, and how hard that is. */
#include "messages.h"
#include "records.h"

#include <string.h>

/* The last steps of a very large grid go without pictures. */
enum { MOST_PICTURE_BYTES = 64 << 20 };

void answer_rate(Request *request) {
    cluecore_puzzle *puzzle = read_puzzle_in_play(request);
    cluecore_rating *rating =
        puzzle ? cluecore_rate(puzzle, request->options, &request->error) : NULL;
    if (rating)
        reply(request, json_pack("{s:s, s:o}", "type", "rating", "rating",
                                 take_json(cluecore_rating_json(rating, &request->error))));
    cluecore_rating_free(rating);
    cluecore_puzzle_free(puzzle);
}

static json_t *list_views(Request *request, const cluecore_explanation *explanation) {
    json_t *views = json_array();
    size_t bytes = 0;
    for (size_t i = 0; bytes < MOST_PICTURE_BYTES && cluecore_explanation_step(explanation, i);
         i++) {
        char *view = cluecore_explanation_view(explanation, i, &request->error);
        bytes += view ? strlen(view) : 0;
        views = append(views, take_string(view));
    }
    return views;
}

void answer_explain(Request *request) {
    cluecore_puzzle *puzzle = read_puzzle_in_play(request);
    cluecore_explanation *explanation =
        puzzle ? cluecore_explain(puzzle, request->options, &request->error) : NULL;
    if (explanation)
        reply(request, json_pack("{s:s, s:o, s:o}", "type", "path", "explanation",
                                 take_json(cluecore_explanation_json(explanation, &request->error)),
                                 "views", list_views(request, explanation)));
    cluecore_explanation_free(explanation);
    cluecore_puzzle_free(puzzle);
}
