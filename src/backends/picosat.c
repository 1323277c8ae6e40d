/* PicoSAT. A step is a decision: that limit holds for one call, where the limit on propagations
 * is absolute and stays. */
#include "backends/backend.h"

#include "backends/picosat_memory.h"
#include "base/memory.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

#include PICOSAT_HEADER

typedef struct {
    PicoSAT *solver; /* NULL once memory has run out */
    Heap heap;
    Counters counters;
    FILE *trace; /* both NULL unless a proof is wanted */
    FILE *proof;
} Picosat;

static char signature_text[64];

static void write_signature(void) {
    snprintf(signature_text, sizeof signature_text, "picosat-%s", picosat_version());
}

static const char *signature(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, write_signature);
    return signature_text;
}

static void give_up(Picosat *picosat) {
    heap_release_all(&picosat->heap);
    picosat->solver = NULL;
}

static void release(void *state) {
    Picosat *picosat = state;
    give_up(picosat);
    if (picosat->trace)
        fclose(picosat->trace);
    free(picosat);
}

static void start(Picosat *picosat, const SolverSetup *setup) {
    if (setjmp(picosat->heap.escape)) {
        give_up(picosat);
        return;
    }
    picosat->solver = picosat_minit(&picosat->heap, heap_allocate, heap_resize, heap_release);
    picosat_set_plain(picosat->solver, setup->plain);
    /* Placing a value propagates much further than ruling one out. */
    picosat_set_global_default_phase(picosat->solver, 1);
    picosat_set_seed(picosat->solver, (unsigned)setup->seed);
    /* The two numbers are for its header, and it aborts on more clauses than that gives. */
    if (picosat->trace)
        picosat_set_incremental_rup_file(picosat->solver, picosat->trace, INT_MAX, INT_MAX);
}

static void *create(const SolverSetup *setup, cluecore_error **error) {
    Picosat *picosat = memory_new(1, sizeof *picosat);
    if (!picosat) {
        error_no_memory(error);
        return NULL;
    }
    picosat->proof = setup->proof;
    picosat->trace = setup->proof ? tmpfile() : NULL;
    if (picosat->proof && !picosat->trace) {
        error_from_system(error, "cannot make a temporary file for the proof", errno);
        free(picosat);
        return NULL;
    }
    start(picosat, setup);
    if (picosat->solver)
        return picosat;
    release(picosat);
    error_no_memory(error);
    return NULL;
}

static void add(void *state, const Literal *literals, int count) {
    Picosat *picosat = state;
    if (setjmp(picosat->heap.escape))
        give_up(picosat);
    if (!picosat->solver)
        return;
    for (int i = 0; i < count; i++)
        picosat_add(picosat->solver, literals[i]);
    picosat_add(picosat->solver, 0);
}

static int should_stop(void *state) {
    return cluecore_limits_interrupted(state);
}

/* The trace is DRAT, but for a first line that starts with "%RUPD32". */
static bool copy_trace(FILE *trace, FILE *proof) {
    if (fflush(trace) != 0 || ferror(trace) || fseek(trace, 0, SEEK_SET) != 0)
        return false;
    for (int character = 0; character != '\n' && character != EOF;)
        character = getc(trace);
    char bytes[1 << 14];
    for (size_t length = 0; (length = fread(bytes, 1, sizeof bytes, trace)) > 0;)
        fwrite(bytes, 1, length, proof);
    return !ferror(trace);
}

static Answer solve(void *state, const Literal *assumptions, int count, const Limits *limits,
                    cluecore_error **error) {
    Picosat *picosat = state;
    if (setjmp(picosat->heap.escape))
        give_up(picosat);
    PicoSAT *solver = picosat->solver;
    if (!solver)
        return ANSWER_UNKNOWN;
    for (int i = 0; i < count; i++)
        picosat_assume(solver, assumptions[i]);
    Limits copy = *limits;
    picosat_set_interrupt(solver, &copy, should_stop);
    /* Each assumption counts against the limit too. */
    const bool limited = limits->steps <= (uint64_t)(INT_MAX - count);
    const Answer answer = (Answer)picosat_sat(solver, limited ? (int)limits->steps + count : -1);
    picosat_set_interrupt(solver, NULL, NULL);
    const uint64_t decisions = picosat_decisions(solver);
    picosat->counters = (Counters){
        .steps = decisions, .decisions = decisions, .propagations = picosat_propagations(solver)};
    if (answer != ANSWER_UNSAT || !picosat->trace || copy_trace(picosat->trace, picosat->proof))
        return answer;
    error_from_system(error, "cannot keep the proof in a temporary file", errno);
    return ANSWER_UNKNOWN;
}

static bool value(void *state, int variable) {
    return picosat_deref(((Picosat *)state)->solver, variable) > 0;
}

static bool failed(void *state, Literal assumption) {
    Picosat *picosat = state;
    if (setjmp(picosat->heap.escape))
        give_up(picosat);
    return picosat->solver && picosat_failed_assumption(picosat->solver, assumption) != 0;
}

static Counters counters(void *state) {
    return ((const Picosat *)state)->counters;
}

static bool exhausted(void *state) {
    return !((const Picosat *)state)->solver;
}

const Backend backend_picosat = {
    .name = "picosat",
    .capabilities = CAN_ASSUME | CAN_PROVE | COUNTS_DECISIONS | COUNTS_PROPAGATIONS,
    .signature = signature,
    .create = create,
    .release = release,
    .add = add,
    .solve = solve,
    .value = value,
    .failed = failed,
    .counters = counters,
    .exhausted = exhausted,
};
