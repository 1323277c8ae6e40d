/* The public view of a diagnosis. A result that is none looks like an empty one. */
#include "result/result.h"

#include "base/memory.h"

const Diagnosis *diagnosis_of(const Result *result) {
    static const Diagnosis empty;
    return result->diagnosis ? result->diagnosis : &empty;
}

const Clue *cluecore_result_clue(const Result *result, cluecore_clue_list list, size_t index) {
    const Diagnosis *diagnosis = diagnosis_of(result);
    const ClueList lists[] = {
        [CLUECORE_CLUES_CORE] = result->diagnosis ? diagnosis->core.clues : result->decoded.core,
        [CLUECORE_CLUES_IN_EVERY_CORE] = diagnosis->in_every_core,
        [CLUECORE_CLUES_REDUNDANT] = diagnosis->redundant,
        [CLUECORE_CLUES_CONTRADICTS_SOLUTION] = diagnosis->key.broken_clues,
        [CLUECORE_CLUES_TO_DROP] = result->decoded.to_drop,
    };
    if ((size_t)list >= COUNT_OF(lists) || index >= (size_t)lists[list].count)
        return NULL;
    return &result->puzzle->clues[lists[list].items[index]];
}

bool cluecore_result_clues_complete(const Result *result, cluecore_clue_list list) {
    const Diagnosis *diagnosis = diagnosis_of(result);
    const bool complete[] = {
        [CLUECORE_CLUES_CORE] = diagnosis->core.minimal,
        [CLUECORE_CLUES_IN_EVERY_CORE] = diagnosis->in_every_core_complete,
        [CLUECORE_CLUES_REDUNDANT] = diagnosis->redundant_complete,
        [CLUECORE_CLUES_CONTRADICTS_SOLUTION] = diagnosis->key.grid != NULL,
        [CLUECORE_CLUES_TO_DROP] = result->decoded.is_fewest,
    };
    return (size_t)list < COUNT_OF(complete) && complete[list];
}

bool cluecore_result_has_candidate(const Result *result, int cell, int value) {
    const Candidates *cells = diagnosis_of(result)->true_candidates;
    return cells && cell >= 0 && cell < result->puzzle->cell_count && value >= 1 &&
           value <= result->puzzle->value_count && candidates_has(cells[cell], value);
}

bool cluecore_result_candidates_complete(const Result *result) {
    return diagnosis_of(result)->true_candidates_complete;
}

bool cluecore_result_core_is_minimal(const Result *result) {
    return diagnosis_of(result)->core.minimal;
}

bool cluecore_result_core_is_minimum(const Result *result) {
    return diagnosis_of(result)->core.minimum;
}

const uint8_t *cluecore_result_corrected_key(const Result *result) {
    return diagnosis_of(result)->key.grid;
}

const char *cluecore_result_why(const Result *result, size_t index) {
    const Sentences why = diagnosis_of(result)->why;
    return index < (size_t)why.count ? why.items[index] : NULL;
}

const Repair *cluecore_result_repair(const Result *result, size_t index) {
    const Diagnosis *diagnosis = diagnosis_of(result);
    return index < (size_t)diagnosis->repair_count ? &diagnosis->repairs[index] : NULL;
}

bool cluecore_result_repairs_complete(const Result *result) {
    return diagnosis_of(result)->repairs_complete;
}

const char *cluecore_repair_text(const Repair *repair) {
    return repair->fix->text;
}

const uint8_t *cluecore_repair_solution(const Repair *repair) {
    return repair->fix->solution;
}

bool cluecore_repair_is_intended(const Repair *repair) {
    return repair->fix->intended;
}

const char *cluecore_repair_edit(const Repair *repair, size_t index, const Clue **clue, int *cell,
                                 int *value) {
    if (index >= (size_t)repair->fix->edit_count)
        return NULL;
    const Edit *edit = &repair->fix->edits[index];
    if (clue)
        *clue = edit->op == EDIT_ADD ? NULL : &repair->fix->puzzle->clues[edit_clue(edit)];
    if (cell)
        *cell = edit->op == EDIT_REMOVE || edit->op == EDIT_CHANGE ? -1 : edit_target(edit);
    if (value)
        *value = edit->op == EDIT_ADD || edit->op == EDIT_CHANGE ? edit_value(edit) : NO_VALUE;
    return edit_op_name(edit->op);
}

Puzzle *cluecore_repair_apply(const Repair *repair, cluecore_error **error) {
    return cluecore_fix_apply(repair->fix, error);
}
