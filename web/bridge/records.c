#include "records.h"

#include "messages.h"

cluecore_reader *open_source(Request *request) {
    return cluecore_reader_from_text(request->source, request->length,
                                     string_field(request, "name"), request->options,
                                     &request->error);
}

cluecore_puzzle *read_record(Request *request, bool *is_alone) {
    const int wanted = integer_field(request, "at");
    cluecore_reader *reader = open_source(request);
    cluecore_puzzle *puzzle = NULL;
    int count = 0;
    for (; reader && (count <= wanted || (is_alone && count < 2)); count++) {
        cluecore_puzzle *next = NULL;
        cluecore_error *error = NULL;
        if (cluecore_reader_next(reader, &next, &error) == CLUECORE_READ_END)
            break;
        cluecore_puzzle_free(count <= wanted ? puzzle : next);
        cluecore_error_free(count <= wanted ? request->error : error);
        if (count <= wanted) {
            puzzle = next;
            request->error = error;
        }
    }
    cluecore_reader_free(reader);
    if (is_alone)
        *is_alone = count < 2;
    return puzzle;
}

json_t *rule_directive(const char *word) {
    return json_sprintf("rules %s", word);
}

/* Releases the directive. */
static bool is_off(Request *request, json_t *directive) {
    const json_t *off = json_object_get(request->fields, "off");
    bool is_listed = false;
    for (size_t i = 0; !is_listed && i < json_array_size(off); i++)
        is_listed = json_equal(json_array_get(off, i), directive);
    request->lacks_memory |= !directive;
    json_decref(directive);
    return is_listed;
}

void switch_off(Request *request, cluecore_puzzle *puzzle) {
    if (!json_array_size(json_object_get(request->fields, "off")))
        return;
    for (size_t i = cluecore_puzzle_clue_count(puzzle); i-- > 0;) {
        const cluecore_clue *clue = cluecore_puzzle_clue(puzzle, i);
        if (is_off(request, take_string(cluecore_clue_directive(puzzle, clue, &request->error))))
            cluecore_puzzle_remove_clue(puzzle, i, &request->error);
    }
    const char *word = NULL;
    for (size_t i = 0; !has_failed(request) && (word = cluecore_puzzle_rule(puzzle, i));)
        if (is_off(request, rule_directive(word)))
            cluecore_puzzle_set_rule(puzzle, word, false, &request->error);
        else
            i++;
}

cluecore_puzzle *read_puzzle_in_play(Request *request) {
    cluecore_puzzle *puzzle = read_record(request, NULL);
    if (puzzle)
        switch_off(request, puzzle);
    /* The puzzle has those rules by now, and the option would bring back any that is off. */
    if (!has_failed(request) && take_options(request, "rules"))
        return puzzle;
    cluecore_puzzle_free(puzzle);
    return NULL;
}
