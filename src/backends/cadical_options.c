#include "backends/cadical_options.h"

#include "base/memory.h"

/* From 2.2 on "reluctant" is only a switch. An option that does not exist reads as 0. */
static const char *reluctant_interval(CCaDiCaL *solver) {
    return ccadical_get_option(solver, "reluctantint") ? "reluctantint" : "reluctant";
}

static void prepare_proof(CCaDiCaL *solver, OptionSetter *set) {
#ifdef HAVE_CCADICAL_TRACE_PROOF
    set(solver, "binary", 0);
#else
    /* The learned clauses are a proof as long as nothing else derives any. */
    set(solver, "inprocessing", 0);
    if (ccadical_get_option(solver, "otfs"))
        set(solver, "otfs", 0);
#endif
}

void cadical_configure(CCaDiCaL *solver, const SolverSetup *setup, OptionSetter *set) {
    /* It would print when a blocking clause is already false. */
    set(solver, "quiet", 1);
    /* With this on, 3.x aborts on variables that were not declared. */
    if (ccadical_get_option(solver, "factor"))
        set(solver, "factor", 0);
    set(solver, "seed", (int)(setup->seed % 1000000000));
    /* Profiling reads the process clock, a system call, several times in each solve. */
    set(solver, "profile", 0);
    if (setup->plain) {
        set(solver, "inprocessing", 0);
        set(solver, "lucky", 0);
        set(solver, "walk", 0);
    }
    if (setup->style == STYLE_FOCUSED)
        set(solver, "stabilize", 0);
    else if (setup->style != STYLE_USUAL)
        set(solver, "stabilizeonly", 1);
    /* These steer towards a model, and only hold a refutation up. */
    if (setup->style == STYLE_REFUTING) {
        static const char *const guides[] = {"chrono", "rephase", "target", "walk"};
        for (size_t i = 0; i < COUNT_OF(guides); i++)
            set(solver, guides[i], 0);
        /* These three came out of a random search over options, on hard 25x25 puzzles. */
        set(solver, reluctant_interval(solver), 16);
        set(solver, "scorefactor", 975);
        set(solver, "vivify", 0);
    }
    if (setup->proof)
        prepare_proof(solver, set);
}
