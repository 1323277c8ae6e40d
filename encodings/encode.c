#include "encodings/encode.h"

#include "base/memory.h"
#include "encodings/primitives/primitives.h"
#include "network/automaton.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

Recipe recipe_of(const Settings *settings) {
    return (Recipe){.amo = amo_find(settings->amo),
                    .plugged_amo = &settings->plugged_amo,
                    .model = model_find(settings->model),
                    .sums = sums_find(settings->sums),
                    .dedupe = settings->dedupe};
}

static bool finish(Encoder *encoder, cluecore_error **error) {
    free(encoder->clause);
    free(encoder->equalities);
    if (encoder->transitions > MAX_TRANSITIONS)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "the sums need more than %d steps to encode; try another --sums, shorter "
                         "lines or smaller cages",
                         MAX_TRANSITIONS);
    if (encoder->misused)
        return error_set(error, CLUECORE_ERROR_USAGE,
                         "the at-most-one '%s' has a literal that is 0, or of no variable",
                         amo_label(encoder->recipe));
    return !encoder->no_memory || error_no_memory(error);
}

static bool number_variables(Variables *variables, const Layout *layout, const Recipe *recipe) {
    *variables = (Variables){.cell_count = layout->cell_count,
                             .value_count = layout->value_count,
                             .candidates = recipe->candidates};
    variables->first = memory_new((size_t)layout->cell_count, sizeof *variables->first);
    for (int cell = 0; variables->first && cell < layout->cell_count; cell++) {
        const Candidates set = variables_candidates(variables, cell);
        variables->first[cell] = variables->placement_count + 1;
        variables->placement_count += candidates_single(set) ? 0 : candidates_count(set);
    }
    variables->count = variables->placement_count + recipe->selector_count;
    return variables->first != NULL;
}

bool encode(const Network *network, const Recipe *recipe, Sink *sink, Variables *variables,
            cluecore_error **error) {
    assert(recipe->selector_count <= network_switch_count(network));
    if (!number_variables(variables, network->layout, recipe))
        return error_no_memory(error);
    Encoder encoder = {.network = network, .recipe = recipe, .variables = variables, .sink = sink};
    recipe->model->encode(&encoder);
    for (int i = 0; i < network->constraint_count && !encoder.stopped; i++) {
        const Constraint *constraint = &network->constraints[i];
        encoder_guard(&encoder, constraint->guards, constraint->guard_count);
        encode_constraint(&encoder, constraint);
        assert(encoder.length == encoder.guard_count);
    }
    encode_area_pairs(&encoder);
    return finish(&encoder, error);
}

bool encode_alone(const Network *network, const Recipe *recipe, const Constraint *constraint,
                  Sink *sink, int *variable_count, cluecore_error **error) {
    assert(!recipe->candidates && !recipe->selector_count);
    Variables variables;
    if (!number_variables(&variables, network->layout, recipe))
        return error_no_memory(error);
    variables.count = *variable_count;
    Encoder encoder = {.network = network, .recipe = recipe, .variables = &variables, .sink = sink};
    encode_constraint(&encoder, constraint);
    *variable_count = variables.count;
    variables_free(&variables);
    return finish(&encoder, error);
}

bool encode_at_most_one(const Recipe *recipe, int count, Sink *sink, int *variable_count,
                        cluecore_error **error) {
    Variables variables = {.count = count};
    Encoder encoder = {.recipe = recipe, .variables = &variables, .sink = sink};
    Literal *literals = encoder_scratch(&encoder, (size_t)count, sizeof *literals);
    for (int i = 0; literals && i < count; i++)
        literals[i] = i + 1;
    if (literals && count > 1)
        recipe->amo->encode(&encoder, literals, count);
    free(literals);
    *variable_count = variables.count;
    return finish(&encoder, error);
}

typedef struct {
    Sink sink;
    FormulaSize size;
    uint64_t max_clauses;
} Counter;

static bool count_clause(Sink *sink, const Literal *literals, int count) {
    (void)literals;
    Counter *counter = (Counter *)sink;
    counter->size.literals += (uint64_t)count;
    return ++counter->size.clauses <= counter->max_clauses;
}

bool encode_measure(const Network *network, const Recipe *recipe, uint64_t max_clauses,
                    FormulaSize *size, cluecore_error **error) {
    Counter counter = {.sink = {count_clause}, .max_clauses = max_clauses};
    Variables variables;
    const bool encoded = encode(network, recipe, &counter.sink, &variables, error);
    variables_free(&variables);
    *size = counter.size;
    size->variables = variables.count;
    if (encoded && size->clauses > max_clauses)
        return error_set(error, CLUECORE_ERROR_TOO_LARGE,
                         "the formula would have more than %" PRIu64 " clauses; try a smaller "
                         "encoding (--amo sequential), or raise --max-clauses and allow about "
                         "100 bytes of memory for each",
                         max_clauses);
    return encoded;
}
