/* The puzzle as a file for another solver. */
#include "messages.h"
#include "records.h"

#include <string.h>

void answer_export(Request *request) {
    cluecore_puzzle *puzzle = read_puzzle_in_play(request);
    char *formula = puzzle ? cluecore_export_string(puzzle, string_field(request, "format"),
                                                    request->options, &request->error)
                           : NULL;
    if (formula)
        reply_with_bytes(request, json_pack("{s:s}", "type", "formula"), formula, strlen(formula));
    cluecore_string_free(formula);
    cluecore_puzzle_free(puzzle);
}
