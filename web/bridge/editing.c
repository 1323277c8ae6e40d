/* Changing one puzzle of a source, in the source's own form. */
#include "messages.h"
#include "records.h"

#include <string.h>

static void set_given(Request *request, cluecore_puzzle *puzzle) {
    const int cell = integer_field(request, "cell");
    const int value = integer_field(request, "value");
    for (size_t i = cluecore_puzzle_clue_count(puzzle); i-- > 0;) {
        const cluecore_clue *clue = cluecore_puzzle_clue(puzzle, i);
        if (strcmp(cluecore_clue_kind(clue), "given") == 0 && cluecore_clue_cell(clue, 0) == cell)
            cluecore_puzzle_remove_clue(puzzle, i, &request->error);
    }
    if (value)
        cluecore_puzzle_add_clue(puzzle, "given", value, &cell, 1, NULL, 0, &request->error);
}

/* A fix comes as its directives, so that it outlives the diagnosis that found it. */
static void apply_fix(Request *request, cluecore_puzzle *puzzle) {
    static const char region[] = "region ";
    const json_t *removed = json_object_get(request->fields, "remove");
    const char *added = string_field(request, "add");
    for (size_t i = 0; i < json_array_size(removed); i++) {
        const char *directive = json_string_value(json_array_get(removed, i));
        /* A cell leaves its region by joining another. */
        if (strncmp(directive, region, strlen(region)) != 0)
            cluecore_puzzle_remove_directive(puzzle, directive, &request->error);
    }
    if (*added)
        cluecore_puzzle_add_directive(puzzle, added, &request->error);
}

static cluecore_puzzle *edited_copy(Request *request, const cluecore_puzzle *puzzle) {
    const char *change = string_field(request, "change");
    cluecore_puzzle *copy = cluecore_puzzle_copy(puzzle, &request->error);
    if (!copy)
        return NULL;
    if (strcmp(change, "fix") == 0)
        apply_fix(request, copy);
    else if (strcmp(change, "given") == 0)
        set_given(request, copy);
    else if (strcmp(change, "rule") == 0)
        cluecore_puzzle_set_rule(copy, string_field(request, "rule"), true, &request->error);
    else
        switch_off(request, copy);
    return copy;
}

void answer_edit(Request *request) {
    cluecore_puzzle *puzzle = read_record(request, NULL);
    cluecore_puzzle *edited = puzzle ? edited_copy(request, puzzle) : NULL;
    size_t length = request->length;
    char *warning = NULL;
    char *bytes = has_failed(request)
                      ? NULL
                      : cluecore_puzzle_patch(puzzle, edited, request->source, &length,
                                              request->options, &warning, &request->error);
    if (bytes)
        reply_with_bytes(request,
                         json_pack("{s:s, s:s*, s:b}", "type", "edited", "warning", warning,
                                   "wasWorkbook", cluecore_puzzle_sheet(puzzle) != NULL),
                         bytes, length);
    cluecore_string_free(bytes);
    cluecore_string_free(warning);
    cluecore_puzzle_free(edited);
    cluecore_puzzle_free(puzzle);
}
