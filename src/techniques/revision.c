/* What one condition rules out. */
#include "base/tuning.h"
#include "techniques/conditions.h"

/* Tries each set of values by itself, as a person goes through a cage's combinations. That finds
 * more than the presolver's test of all sets at once. */
static bool try_each_set(Conditions *conditions, const Constraint *constraint, Candidates *kept,
                         Revision *revision) {
    Constraint one = *constraint;
    Candidates decided = 0;
    Candidates open = 0;
    for (int i = 0; i < one.cell_count; i++) {
        const Candidates values = conditions->scratch[one.cells[i]];
        decided |= candidates_single(values) ? values : 0;
        open |= values;
        kept[i] = 0;
    }
    revision->fit_count = 0;
    revision->required = UINT64_MAX;
    for (int i = 0; i < constraint->sets.count; i++) {
        const Candidates set = constraint->sets.items[i];
        if ((decided & ~set) || (set & ~open))
            continue;
        one.sets = (ValueSets){&set, 1};
        conditions->work += REVISION_SET_EFFORT * (uint64_t)one.cell_count;
        if (!revise(&conditions->reviser, &one, conditions->scratch))
            continue;
        for (int j = 0; j < one.cell_count; j++)
            kept[j] |= conditions->reviser.kept[j];
        revision->required &= set;
        revision->fits[revision->fit_count++ % MAX_FITS] = set;
    }
    return revision->fit_count > 0;
}

/* Two cells of one unit also differ, so that an X, say, is never 5 and 5. */
static bool try_each_pair(const Conditions *conditions, const Constraint *constraint,
                          Candidates *kept) {
    const Cell *cells = constraint->cells;
    const bool differ = layout_shared_unit(conditions->layout, cells[0], cells[1]) >= 0;
    kept[0] = kept[1] = 0;
    FOR_EACH_VALUE (value, conditions->scratch[cells[0]]) {
        const Candidates partners = constraint->relation.supports[0][value - 1] &
                                    conditions->scratch[cells[1]] &
                                    ~(differ ? candidates_of(value) : 0);
        kept[0] |= partners ? candidates_of(value) : 0;
        kept[1] |= partners;
    }
    return kept[0] != 0;
}

/* What each of the constraint's cells may keep, in `room` or elsewhere; NULL if it cannot be met.
 */
static const Candidates *find_kept(Conditions *conditions, const Constraint *constraint,
                                   Revision *revision, Candidates *room) {
    conditions->work += REVISION_EFFORT;
    if (constraint->kind == CONSTRAINT_SETS)
        return try_each_set(conditions, constraint, room, revision) ? room : NULL;
    if (constraint->kind == CONSTRAINT_RELATION)
        return try_each_pair(conditions, constraint, room) ? room : NULL;
    if (constraint->kind == CONSTRAINT_DIAGRAM)
        conditions->work += REVISION_NODE_EFFORT *
                            (uint64_t)constraint->diagram.layer_starts[constraint->cell_count];
    return revise(&conditions->reviser, constraint, conditions->scratch) ? conditions->reviser.kept
                                                                         : NULL;
}

/* Narrows the scratch cells, and sets `*changed` if it does. */
static bool apply(Conditions *conditions, const Constraint *constraint, Revision *revision,
                  bool *changed) {
    Candidates room[MAX_VALUES] = {0};
    const Candidates *kept = find_kept(conditions, constraint, revision, room);
    if (!kept)
        return false;
    for (int i = 0; i < constraint->cell_count; i++) {
        Candidates *values = &conditions->scratch[constraint->cells[i]];
        *changed |= (*values & ~kept[i]) != 0;
        *values &= kept[i];
    }
    return true;
}

static bool apply_all(Conditions *conditions, Condition *condition) {
    const int count = condition->constraint_count;
    bool changed = false;
    do {
        changed = false;
        for (int i = 0; i < count; i++)
            if (!apply(conditions, &condition->constraints[i], &condition->revision, &changed))
                return false;
    } while (changed && count > 1);
    return true;
}

const Revision *condition_revise(Conditions *conditions, Condition *condition,
                                 const Candidates *cells) {
    Revision *revision = &condition->revision;
    const Span span = condition->cells;
    for (int i = 0; i < span.count; i++) {
        revision->known &= revision->seen[i] == cells[span.cells[i]];
        revision->seen[i] = conditions->scratch[span.cells[i]] = cells[span.cells[i]];
    }
    if (revision->known)
        return revision;
    revision->known = true;
    revision->met = span.count > 0 && apply_all(conditions, condition);
    for (int i = 0; i < span.count; i++)
        revision->kept[i] = conditions->scratch[span.cells[i]];
    if (condition->constraint_count > 1) {
        revision->fit_count = 0;
        revision->required = 0;
    }
    return revision;
}
