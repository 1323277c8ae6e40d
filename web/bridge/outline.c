/* All that is known of a puzzle without solving it. */
#include "messages.h"
#include "records.h"

static json_t *describe_clue(Request *request, const cluecore_puzzle *puzzle,
                             const cluecore_clue *clue) {
    json_t *cells = json_array();
    for (size_t i = 0; cluecore_clue_cell(clue, i) >= 0; i++)
        cells = append(cells, json_integer(cluecore_clue_cell(clue, i)));
    return json_pack("{s:o, s:o, s:s, s:o}", "directive",
                     take_string(cluecore_clue_directive(puzzle, clue, &request->error)), "text",
                     take_string(cluecore_clue_text(puzzle, clue, &request->error)), "kind",
                     cluecore_clue_kind(clue), "cells", cells);
}

static json_t *list_switches(Request *request, const cluecore_puzzle *puzzle) {
    json_t *list = json_array();
    const char *word = NULL;
    for (size_t i = 0; (word = cluecore_puzzle_rule(puzzle, i)); i++)
        list = append(list, json_pack("{s:o, s:s, s:s, s:[]}", "directive", rule_directive(word),
                                      "text", word, "kind", "rule", "cells"));
    for (size_t i = 0; i < cluecore_puzzle_clue_count(puzzle); i++)
        list = append(list, describe_clue(request, puzzle, cluecore_puzzle_clue(puzzle, i)));
    return list;
}

static json_t *list_symbols(Request *request, const cluecore_puzzle *puzzle) {
    json_t *list = json_array();
    for (int value = 1; value <= cluecore_puzzle_value_count(puzzle); value++)
        list =
            append(list, take_string(cluecore_puzzle_value_name(puzzle, value, &request->error)));
    return list;
}

static json_t *list_warnings(const cluecore_puzzle *puzzle) {
    json_t *list = json_array();
    for (size_t i = 0; cluecore_puzzle_warning(puzzle, i); i++)
        list = append(list, json_string_nocheck(cluecore_puzzle_warning(puzzle, i)));
    return list;
}

void answer_outline(Request *request) {
    bool is_alone = true;
    cluecore_puzzle *puzzle = read_record(request, &is_alone);
    reply(request, json_pack("{s:s, s:b}", "type", "extent", "isCollection", !is_alone));
    if (!puzzle)
        return;
    json_t *switches = list_switches(request, puzzle);
    json_t *text = take_string(cluecore_puzzle_format(puzzle, "text", &request->error));
    switch_off(request, puzzle);
    reply(request,
          json_pack("{s:s, s:o, s:s*, s:s*, s:o, s:o, s:o, s:o, s:o, s:o}", "type", "outline",
                    "origin", take_json(cluecore_puzzle_origin_json(puzzle, &request->error)),
                    "author", cluecore_puzzle_author(puzzle), "ruleset",
                    cluecore_puzzle_ruleset(puzzle), "warnings", list_warnings(puzzle), "symbols",
                    list_symbols(request, puzzle), "switches", switches, "text", text, "view",
                    take_string(cluecore_puzzle_view(puzzle, NULL, &request->error)), "legend",
                    take_string(cluecore_puzzle_legend(puzzle, &request->error))));
    cluecore_puzzle_free(puzzle);
}
