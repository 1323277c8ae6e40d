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

static bool is_off(Request *request, const json_t *directive) {
    const json_t *off = json_object_get(request->fields, "off");
    request->lacks_memory |= !directive;
    for (size_t i = 0; i < json_array_size(off); i++)
        if (json_equal(json_array_get(off, i), directive))
            return true;
    return false;
}

json_t *switch_off(Request *request, cluecore_puzzle *puzzle) {
    json_t *taken = json_array();
    if (!json_array_size(json_object_get(request->fields, "off")))
        return taken;
    for (size_t i = cluecore_puzzle_clue_count(puzzle); i-- > 0;) {
        json_t *directive = take_string(
            cluecore_clue_directive(puzzle, cluecore_puzzle_clue(puzzle, i), &request->error));
        if (is_off(request, directive) && cluecore_puzzle_remove_clue(puzzle, i, &request->error))
            taken = append(taken, json_incref(directive));
        json_decref(directive);
    }
    const char *word = NULL;
    for (size_t i = 0; !has_failed(request) && (word = cluecore_puzzle_rule(puzzle, i));) {
        json_t *directive = rule_directive(word);
        if (is_off(request, directive) &&
            cluecore_puzzle_set_rule(puzzle, word, false, &request->error))
            taken = append(taken, json_incref(directive));
        else
            i++;
        json_decref(directive);
    }
    request->lacks_memory |= !taken;
    return taken;
}

cluecore_puzzle *read_puzzle_in_play(Request *request) {
    cluecore_puzzle *puzzle = read_record(request, NULL);
    if (puzzle)
        json_decref(switch_off(request, puzzle));
    if (!has_failed(request))
        return puzzle;
    cluecore_puzzle_free(puzzle);
    return NULL;
}
