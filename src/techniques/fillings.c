#include "techniques/fillings.h"

#include <string.h>

Places fillings_seen_by(const Fillings *fillings, int cell, bool outside) {
    const Span span = fillings->condition->cells;
    Places seen = 0;
    fillings->trail->work += CONDITION_SCAN_EFFORT * (uint64_t)span.count;
    for (int i = 0; i < span.count; i++) {
        if (outside && span.cells[i] == cell)
            return 0;
        seen |= (Places)trail_sees(fillings->trail, cell, span.cells[i]) << i;
    }
    return seen;
}

bool fillings_init(Fillings *fillings, Trail *trail, const Condition *condition) {
    const Span span = condition->cells;
    *fillings = (Fillings){.trail = trail, .condition = condition, .nodes_left = MAX_FILLING_NODES};
    if (span.count < 2 || span.count > MAX_COMBINED_CELLS)
        return false;
    for (int i = 0; i < span.count; i++)
        fillings->seen[i] = fillings_seen_by(fillings, span.cells[i], false);
    return true;
}

/* Applies the constraints, and takes each decided value from the places that see it. */
static bool narrow(const Fillings *fillings, Candidates *places) {
    const Condition *condition = fillings->condition;
    Conditions *conditions = &fillings->trail->conditions;
    const Span span = condition->cells;
    Candidates *cells = conditions->scratch;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < span.count; i++)
            for (int j = 0; candidates_single(places[i]) && j < span.count; j++)
                places[j] &= fillings->seen[i] >> j & 1 ? ~places[i] : UINT64_MAX;
        for (int i = 0; i < span.count; i++) {
            cells[span.cells[i]] = places[i];
            if (!places[i])
                return false;
        }
        for (int i = 0; i < condition->constraint_count; i++) {
            const Constraint *constraint = &condition->constraints[i];
            conditions->reviser.work = revision_work(constraint);
            const bool met = revise(&conditions->reviser, constraint, cells);
            conditions->work += REVISION_EFFORT + REVISION_NODE_EFFORT * conditions->reviser.work;
            if (!met)
                return false;
            for (int j = 0; j < constraint->cell_count; j++)
                cells[constraint->cells[j]] &= conditions->reviser.kept[j];
        }
        for (int i = 0; i < span.count; i++) {
            changed |= places[i] != cells[span.cells[i]];
            places[i] = cells[span.cells[i]];
        }
    }
    return true;
}

bool fillings_find(Fillings *fillings, const Candidates *within) {
    const int count = fillings->condition->cells.count;
    Candidates places[MAX_COMBINED_CELLS] = {0};
    memcpy(places, within, (size_t)count * sizeof *places);
    const bool gives_up = fillings->nodes_left-- <= 0;
    if (!gives_up && !narrow(fillings, places))
        return false;
    int best = -1;
    for (int i = 0; i < count; i++)
        if (!candidates_single(places[i]) &&
            (best < 0 || candidates_count(places[i]) < candidates_count(places[best])))
            best = i;
    if (best < 0 || gives_up) {
        memcpy(fillings->found, places, sizeof places);
        return true;
    }
    const Candidates open = places[best];
    FOR_EACH_VALUE (value, open) {
        places[best] = candidates_of(value);
        if (fillings_find(fillings, places))
            return true;
    }
    return false;
}
