#include "result/result.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Result *result_new(const Puzzle *puzzle, Question question, cluecore_error **error) {
    Result *result =
        memory_copy(&(Result){.puzzle = puzzle, .question = question}, 1, sizeof *result);
    if (result && question == QUESTION_DIAGNOSIS)
        result->diagnosis = arena_new(&result->arena, 1, sizeof(Diagnosis));
    if (result && !result->arena.failed)
        return result;
    free(result);
    error_no_memory(error);
    return NULL;
}

void cluecore_result_free(Result *result) {
    if (!result)
        return;
    cluecore_puzzle_free(result->owned_puzzle);
    arena_free(&result->arena);
    free(result);
}

void result_keep_solution(Result *result, const Value *grid) {
    if (!result->solutions[1])
        result->solutions[result->solutions[0] ? 1 : 0] =
            arena_copy(&result->arena, grid, (size_t)result->puzzle->cell_count, sizeof *grid);
}

bool clue_list_has(ClueList list, int clue) {
    for (int i = 0; i < list.count; i++)
        if (list.items[i] == clue)
            return true;
    return false;
}

bool grids_equal(const Puzzle *puzzle, const Value *a, const Value *b) {
    return memcmp(a, b, (size_t)puzzle->cell_count) == 0;
}

bool grids_agree_on_canvas(const Puzzle *puzzle, const Value *a, const Value *b) {
    return memcmp(a, b, (size_t)puzzle->canvas.cell_count) == 0;
}

bool result_misses_intended(const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    return result->verdict == CLUECORE_UNIQUE && puzzle->intended &&
           !grids_agree_on_canvas(puzzle, puzzle->intended, result->solutions[0]);
}

Fault result_key_fault(const Result *result) {
    const Puzzle *puzzle = result->puzzle;
    const Fault fault = validate_rules(puzzle, puzzle->intended);
    Puzzle canvas_alone = *puzzle;
    canvas_alone.cell_count = puzzle->canvas.cell_count;
    return fault.kind != FAULT_NONE ? fault : validate_filled(&canvas_alone, puzzle->intended);
}

bool result_key_blames_rules(const Result *result) {
    const KeyReview *key = &result->diagnosis->key;
    return result->verdict == CLUECORE_IMPOSSIBLE && key->fault.kind != FAULT_NONE &&
           !key->broken_clues.count;
}

const Puzzle *cluecore_result_puzzle(const Result *result) {
    return result->puzzle;
}

cluecore_verdict cluecore_result_verdict(const Result *result) {
    return result->verdict;
}

const char *cluecore_verdict_name(cluecore_verdict verdict) {
    static const char *const names[] = {"unknown", "unique", "multiple", "impossible", "solvable"};
    return names[(size_t)verdict < COUNT_OF(names) ? verdict : CLUECORE_UNKNOWN];
}

const uint8_t *cluecore_result_solution(const Result *result, size_t index) {
    return index < COUNT_OF(result->solutions) ? result->solutions[index] : NULL;
}

uint64_t cluecore_result_count(const Result *result) {
    return result->count;
}

bool cluecore_result_is_exact(const Result *result) {
    return result->exact;
}

bool cluecore_result_was_interrupted(const Result *result) {
    return result->interrupted;
}
