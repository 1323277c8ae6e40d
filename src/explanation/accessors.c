#include "explanation/explanation.h"
#include "puzzle/names.h"

const Result *cluecore_explanation_result(const Explanation *explanation) {
    return explanation->result;
}

bool cluecore_explanation_is_complete(const Explanation *explanation) {
    return explanation->complete;
}

double cluecore_explanation_uncertainty(const Explanation *explanation) {
    return explanation->uncertainty;
}

const Told *cluecore_explanation_step(const Explanation *explanation, size_t index) {
    return index < (size_t)explanation->step_count ? &explanation->steps[index] : NULL;
}

cluecore_band explanation_band(const Explanation *explanation) {
    return explanation->step_count ? explanation->steps[explanation->hardest].technique->band
                                   : CLUECORE_BAND_EASY;
}

const char *cluecore_step_technique(const Told *step) {
    return step->technique->name;
}

const char *cluecore_step_text(const Told *step) {
    return step->text;
}

uint64_t cluecore_step_cost(const Told *step) {
    return step->cost;
}

double cluecore_step_uncertainty(const Told *step) {
    return step->uncertainty;
}

bool cluecore_step_placement(const Told *step, int *cell, int *value) {
    if (step->technique->effect != EFFECT_PLACE)
        return false;
    *cell = step->cells.cells[0];
    *value = step->values[0];
    return true;
}

bool cluecore_step_elimination(const Told *step, size_t index, int *cell, int *value) {
    for (int i = 0; step->technique->effect == EFFECT_REMOVE && i < step->removed.count; i++) {
        FOR_EACH_VALUE (removed, step->removed.items[i].values) {
            if (index-- == 0) {
                *cell = step->removed.items[i].cell;
                *value = removed;
                return true;
            }
        }
    }
    return false;
}

int cluecore_step_cell(const Told *step, size_t index) {
    return index < (size_t)step->cells.count ? step->cells.cells[index] : NO_CELL;
}

int cluecore_step_value(const Told *step, size_t index) {
    return index < (size_t)step->technique->value_count ? step->values[index] : NO_VALUE;
}

const char *cluecore_step_rule(const Told *step) {
    return step->rule;
}

const Clue *cluecore_step_clue(const Explanation *explanation, const Told *step, size_t index) {
    const Puzzle *puzzle = explanation->result->puzzle;
    return index < (size_t)step->clues.count ? &puzzle->clues[step->clues.items[index]] : NULL;
}

char *cluecore_step_unit(const Explanation *explanation, const Told *step, bool cover, size_t index,
                         cluecore_error **error) {
    const UnitList units = cover ? step->cover : step->units;
    if (index >= (size_t)units.count)
        return NULL;
    return name_string(name_unit(explanation->result->puzzle, units.items[index]), error);
}

const Told *cluecore_step_inner(const Told *step, size_t index) {
    return index < (size_t)step->inner_count ? &step->inner[index] : NULL;
}

const Explanation *cluecore_rating_explanation(const Rating *rating) {
    return rating->explanation;
}

uint64_t cluecore_rating_score(const Rating *rating) {
    return rating->explanation->score;
}

cluecore_band cluecore_rating_band(const Rating *rating) {
    return explanation_band(rating->explanation);
}

const Told *cluecore_rating_hardest(const Rating *rating) {
    return cluecore_explanation_step(rating->explanation, (size_t)rating->explanation->hardest);
}

bool cluecore_rating_backtracking(const Rating *rating, uint64_t *nodes, int *depth) {
    *nodes = rating->backtracking.nodes;
    *depth = rating->backtracking.depth;
    return rating->backtracking_complete;
}
