/* Reading, writing and mending ISS strings, for the sweep of failed allocations. */
#include "library/scenarios.h"

#include "base/memory.h"

#include <string.h>

static const char *const inputs[] = {
    ".Shape~4x4\n.Var~A~x~2\n.~R1C1_1\n.Or\n.Quad~R1C1~2\n.Sum~3_=_1_2~VA1~R2C2\n.End\n",
    ("https://example.org/?q=.Shape~4x4.AntiConsecutive.V~R1C1~R1C2.BlackDot~R2C1~R2C2"
     ".Jigsaw~0001011122332233.Regex~MVsyM10qNA~R1C1~R2C2.Pair~g~_n~R1C1~R1C2"),
    ".Shape~4x4.NFA~SQl9FxfcCHy4H-BE_CLg~_~-~R1C1~-~-~R2C3~-",
    "size 4\nlinear \"< 4\" r1c1 r1c2\nrules negative-ratio\n",
};

int scenario_count(void) {
    return (int)COUNT_OF(inputs);
}

bool scenario_run(int index, cluecore_error **error) {
    size_t length = strlen(inputs[index]);
    cluecore_puzzle *puzzle = cluecore_puzzle_parse(inputs[index], NULL, error);
    char *link = puzzle ? cluecore_puzzle_format(puzzle, "iss-link", error) : NULL;
    cluecore_puzzle *target = link ? cluecore_puzzle_parse(inputs[index], NULL, error) : NULL;
    char *warning = NULL;
    char *mended =
        target && cluecore_puzzle_add_given(target, 15, 2, error)
            ? cluecore_puzzle_patch(puzzle, target, inputs[index], &length, NULL, &warning, error)
            : NULL;
    const bool done = mended != NULL;
    cluecore_string_free(mended);
    cluecore_string_free(warning);
    cluecore_string_free(link);
    cluecore_puzzle_free(target);
    cluecore_puzzle_free(puzzle);
    return done;
}
