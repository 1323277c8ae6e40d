#include "encodings/primitives/primitives.h"

#include "encodings/primitives/gates.h"
#include "puzzle/variables.h"

static bool is_equality(const Constraint *constraint, int value_count) {
    bool is_equal = constraint->kind == CONSTRAINT_RELATION;
    for (int value = 1; is_equal && value <= value_count; value++)
        is_equal = !candidates_remove(constraint->relation.supports[0][value - 1], value);
    return is_equal;
}

/* Spares the solver finding out, label by label, that two cells share a region or do not. */
static void settle_equalities(Encoder *encoder, const Constraint *constraint) {
    const VariableGroup *labels = region_variables(encoder->network->puzzle);
    for (const Cell *cell = constraint->cells; cell < constraint->cells + constraint->cell_count;
         cell++)
        if (!labels || *cell < labels->first || *cell >= labels->first + labels->count)
            return;
    const int value_count = encoder->variables->value_count;
    const bool are_equal = is_equality(constraint, value_count);
    if (!are_equal && !constraint_is_distinct(constraint, value_count))
        return;
    for (int i = 0; i < constraint->cell_count; i++) {
        for (int j = 0; j < i; j++) {
            const Literal equal =
                gate_equal(encoder, constraint->cells[i], constraint->cells[j], false);
            encoder_unit(encoder, are_equal ? equal : -equal);
        }
    }
}

void encode_constraint(Encoder *encoder, const Constraint *constraint) {
    static void (*const encodings[CONSTRAINT_KIND_COUNT])(Encoder *, const Constraint *) = {
        [CONSTRAINT_DOMAIN] = encode_domain,     [CONSTRAINT_DISTINCT] = encode_distinct,
        [CONSTRAINT_RELATION] = encode_relation, [CONSTRAINT_SETS] = encode_sets,
        [CONSTRAINT_DIAGRAM] = encode_diagram,   [CONSTRAINT_SUM] = encode_sum,
        [CONSTRAINT_CHOICE] = encode_choice,     [CONSTRAINT_CONNECTED] = encode_connected,
        [CONSTRAINT_DIVISION] = encode_division, [CONSTRAINT_RUNS] = encode_runs,
    };
    encodings[constraint->kind](encoder, constraint);
    settle_equalities(encoder, constraint);
}
