/* CaDiCaL, from 1.5 to 3.x, through its C interface. A step is a conflict. */
#include "backends/backend.h"

#include "backends/cadical_environment.h"
#include "backends/cadical_options.h"
#include "backends/clauses.h"
#include "backends/exceptions.h"
#include "base/memory.h"

#include <ccadical.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

typedef struct {
    CCaDiCaL *solver; /* NULL once memory has run out */
    int max_variable;
    size_t room;  /* for variables, as it allots that */
    bool growing; /* it is taking in a new variable */
    const Limits *limits;
    uint64_t learned;
    FILE *lemmas; /* takes the learned clauses, where the solver cannot write a proof itself */
} Cadical;

/* The arguments and the outcome of work that may throw. */
typedef struct {
    Cadical *cadical;
    const SolverSetup *setup;
    const Literal *literals;
    int count;
    int outcome;
} Call;

/* More than the tables of any version take. */
enum { BYTES_PER_VARIABLE = 256 };

/* Creating a solver and setting an option both touch a static table. */
static pthread_mutex_t option_table = PTHREAD_MUTEX_INITIALIZER;

static int should_stop(void *state) {
    const Limits *limits = ((const Cadical *)state)->limits;
    return limits && limits->interrupted && limits->interrupted(limits->context);
}

/* The C interface has no counters, so learned clauses stand in for conflicts. */
static void note_learned(void *state, int *clause) { // NOLINT(readability-non-const-parameter)
    Cadical *cadical = state;
    cadical->learned++;
    if (cadical->lemmas)
        clause_print(cadical->lemmas, clause, clause_length(clause));
}

static void trace(Cadical *cadical, FILE *proof) {
#ifdef HAVE_CCADICAL_TRACE_PROOF
    ccadical_trace_proof(cadical->solver, proof, "proof");
#else
    cadical->lemmas = proof;
#endif
}

static void start(void *context) {
    const Call *call = context;
    Cadical *cadical = call->cadical;
    cadical->solver = ccadical_init();
    cadical_configure(cadical->solver, call->setup, ccadical_set_option);
    if (call->setup->proof)
        trace(cadical, call->setup->proof);
    ccadical_set_terminate(cadical->solver, cadical, should_stop);
    ccadical_set_learn(cadical->solver, cadical, INT_MAX, note_learned);
}

/* With its tables half enlarged, its destructor would free a wrong pointer. It is then left. */
static void give_up(Cadical *cadical) {
    if (cadical->solver && !cadical->growing)
        ccadical_release(cadical->solver);
    cadical->solver = NULL;
}

static void release(void *state) {
    give_up(state);
    free(state);
}

static void *create(const SolverSetup *setup, cluecore_error **error) {
    Cadical *cadical = memory_new(1, sizeof *cadical);
    pthread_mutex_lock(&option_table);
    const bool started =
        cadical && without_cadical_variables(start, &(Call){.cadical = cadical, .setup = setup});
    pthread_mutex_unlock(&option_table);
    if (started)
        return cadical;
    if (cadical)
        release(cadical);
    error_no_memory(error);
    return NULL;
}

/* Returns the outcome, or 0 once memory has run out. That frees the solver at once, for the sake of
 * other threads. */
static int attempt(Cadical *cadical, void (*work)(void *), const Literal *literals, int count) {
    Call call = {.cadical = cadical, .literals = literals, .count = count};
    if (cadical->solver && !catch_out_of_memory(work, &call))
        give_up(cadical);
    return call.outcome;
}

/* Whether the tables can double for a new variable, should they have to. Asking first all but rules
 * out the failure that give_up() cannot clean up after. */
static bool has_room_for(Cadical *cadical, size_t variable) {
    if (variable < cadical->room)
        return true;
    cadical->room = cadical->room ? cadical->room : variable + 1;
    while (cadical->room <= variable)
        cadical->room *= 2;
    void *volatile trial = malloc(cadical->room * BYTES_PER_VARIABLE);
    const bool fits = trial != NULL;
    free(trial);
    return fits;
}

/* Returns false after giving up. */
static bool pass_literals(const Call *call, void (*take)(CCaDiCaL *, int)) {
    Cadical *cadical = call->cadical;
    for (int i = 0; i < call->count; i++) {
        const int variable = abs(call->literals[i]);
        if (!has_room_for(cadical, (size_t)variable)) {
            give_up(cadical);
            return false;
        }
        cadical->growing = variable > cadical->max_variable;
        if (cadical->growing)
            cadical->max_variable = variable;
        take(cadical->solver, call->literals[i]);
        cadical->growing = false;
    }
    return true;
}

static void add_clause(void *context) {
    const Call *call = context;
    if (pass_literals(call, ccadical_add))
        ccadical_add(call->cadical->solver, 0);
}

static void add(void *state, const Literal *literals, int count) {
    attempt(state, add_clause, literals, count);
}

static void assume_and_solve(void *context) {
    Call *call = context;
    const Cadical *cadical = call->cadical;
    if (!pass_literals(call, ccadical_assume))
        return;
    if (cadical->limits->steps <= INT_MAX)
        ccadical_limit(cadical->solver, "conflicts", (int)cadical->limits->steps);
    call->outcome = ccadical_solve(cadical->solver);
}

static Answer solve(void *state, const Literal *assumptions, int count, const Limits *limits,
                    cluecore_error **error) {
    (void)error;
    Cadical *cadical = state;
    cadical->limits = limits;
    const Answer answer = (Answer)attempt(cadical, assume_and_solve, assumptions, count);
    cadical->limits = NULL;
    return answer;
}

static void read_value(void *context) {
    Call *call = context;
    call->outcome = ccadical_val(call->cadical->solver, call->literals[0]);
}

/* Only for a positive literal do all versions agree on the sign of the answer. */
static bool value(void *state, int variable) {
    return attempt(state, read_value, &variable, 1) > 0;
}

static void read_failed(void *context) {
    Call *call = context;
    call->outcome = ccadical_failed(call->cadical->solver, call->literals[0]);
}

static bool failed(void *state, Literal assumption) {
    return attempt(state, read_failed, &assumption, 1) != 0;
}

static bool exhausted(void *state) {
    return !((const Cadical *)state)->solver;
}

static Counters counters(void *state) {
    const uint64_t learned = ((const Cadical *)state)->learned;
    return (Counters){.steps = learned, .learned = learned};
}

const Backend backend_cadical = {
    .name = "cadical",
    .capabilities = CAN_ASSUME | CAN_PROVE | COUNTS_LEARNED,
    .signature = ccadical_signature,
    .create = create,
    .release = release,
    .add = add,
    .solve = solve,
    .value = value,
    .failed = failed,
    .counters = counters,
    .exhausted = exhausted,
};
