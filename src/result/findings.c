/* The public view of a diagnosis's less common findings. */
#include <cluecore/findings.h>

#include "puzzle/names.h"
#include "result/result.h"

int cluecore_result_clash_cell(const Result *result, size_t index) {
    const Fault *clash = &result->clash;
    if (clash->kind == FAULT_CLUE)
        return cluecore_clue_cell(&result->puzzle->clues[clash->clue], index);
    return clash->kind != FAULT_NONE && index < 2 ? clash->cells[index] : NO_CELL;
}

char *cluecore_result_clash_unit(const Result *result, cluecore_error **error) {
    if (result->clash.kind != FAULT_REPEAT)
        return NULL;
    return name_string(name_unit(result->puzzle, result->clash.unit), error);
}

char *cluecore_result_clash_text(const Result *result, cluecore_error **error) {
    if (result->clash.kind == FAULT_NONE)
        return NULL;
    Text text = {0};
    fault_describe(result->puzzle, &result->clash, &text);
    return text_finish(&text, error);
}

int cluecore_result_core_lower_bound(const Result *result) {
    return diagnosis_of(result)->core.lower_bound;
}

char *cluecore_result_core_rule(const Result *result, size_t index, cluecore_error **error) {
    const Core *core = &diagnosis_of(result)->core;
    if (index < (size_t)core->unit_count)
        return name_string(name_unit(result->puzzle, core->units[index]), error);
    const char *word = rules_word(core->rules, index - (size_t)core->unit_count);
    return word ? name_string(name_printf("%s", word), error) : NULL;
}

bool cluecore_result_core_rules_minimal(const Result *result) {
    return diagnosis_of(result)->core.rules_minimal;
}

static ClueLists cores_of(const Result *result, cluecore_core_list list) {
    const Diagnosis *diagnosis = diagnosis_of(result);
    if (list == CLUECORE_CORES_DISJOINT)
        return diagnosis->disjoint_cores;
    return list == CLUECORE_CORES_ALL ? diagnosis->all_cores : (ClueLists){0};
}

size_t cluecore_result_core_count(const Result *result, cluecore_core_list list) {
    return (size_t)cores_of(result, list).count;
}

const Clue *cluecore_result_core_clue(const Result *result, cluecore_core_list list, size_t core,
                                      size_t index) {
    const ClueLists cores = cores_of(result, list);
    if (core >= (size_t)cores.count || index >= (size_t)cores.items[core].count)
        return NULL;
    return &result->puzzle->clues[cores.items[core].items[index]];
}

bool cluecore_result_cores_complete(const Result *result) {
    return diagnosis_of(result)->all_cores_complete;
}

static const char *word_of(Rules rules, size_t index) {
    return rules.regions && index == 0 ? "regions" : rules_word(rules.set, index - rules.regions);
}

static const SuspectRule *suspect_at(const Result *result, size_t index) {
    static const SuspectRule none = {.verdict = CLUECORE_UNKNOWN};
    const Diagnosis *diagnosis = diagnosis_of(result);
    return index < (size_t)diagnosis->suspect_rule_count ? &diagnosis->suspect_rules[index] : &none;
}

const char *cluecore_result_suspect_rule(const Result *result, size_t suspect, size_t index) {
    return word_of(suspect_at(result, suspect)->rules, index);
}

cluecore_verdict cluecore_result_suspect_verdict(const Result *result, size_t suspect) {
    return suspect_at(result, suspect)->verdict;
}

bool cluecore_result_suspects_complete(const Result *result) {
    return diagnosis_of(result)->suspect_rules_complete;
}

const char *cluecore_result_contradicted_rule(const Result *result, size_t index) {
    return word_of(diagnosis_of(result)->key.broken_rules, index);
}

const char *cluecore_result_stopped_by(const Result *result) {
    static const char *const words[] = {
        [STOP_TIME_LIMIT] = "timeout", [STOP_INTERRUPTION] = "interrupt", [STOP_SOLVER] = "solver"};
    return words[diagnosis_of(result)->stop];
}

bool cluecore_repair_is_symmetric(const Repair *repair) {
    return repair->fix->symmetric;
}

bool cluecore_repair_gives_corrected_key(const Repair *repair) {
    return repair->fix->fits_key;
}

bool cluecore_fix_gives_corrected_key(const Fix *fix) {
    return fix->fits_key;
}
