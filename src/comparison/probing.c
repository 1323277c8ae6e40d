/* Three rules on top of unit propagation, each applied until it finds nothing more:
 *
 * - A failed literal is one whose assumption propagates to a conflict. Its negation holds.
 * - Hyper-binary resolution finds the clause (-a b) wherever a propagates b (Bacchus, 2002), and
 *   with that, -b propagates -a.
 * - A binary failed literal is a pair whose assumption propagates to a conflict. Not both hold.
 *
 * Each finds all that those before it do, and where one ends does not depend on the order. */
#include "comparison/probing.h"

#include "comparison/propagate.h"

typedef struct {
    const Probe *probe;
    UnitPropagator units;
    bool consistent;
    bool stopped;
    /* The failed literal rule: for each literal, the last round in which a sound one implied it. */
    uint64_t *implied_in;
    uint64_t round;
    Literal *implied; /* scratch, for the literals that one implies */
} Prober;

/* Each rule tries one open literal, and returns whether it found something. */
typedef bool ProbeRule(Prober *prober, Literal literal);

static Literal next_literal(Literal literal) {
    return literal > 0 ? -literal : 1 - literal;
}

/* Ends a probe that began at `base`. If it met a conflict, the literal's negation holds. */
static bool conclude(Prober *prober, int base, Literal literal, bool sound) {
    units_undo(&prober->units, base);
    if (!sound)
        prober->consistent = units_assume(&prober->units, -literal);
    return !sound;
}

static bool try_failed(Prober *prober, Literal literal) {
    UnitPropagator *units = &prober->units;
    if (prober->implied_in[literal_slot(literal)] == prober->round)
        return false;
    const int base = units->trail_length;
    const bool sound = units_assume(units, literal);
    for (int i = base; sound && i < units->trail_length; i++)
        prober->implied_in[literal_slot(units->trail[i])] = prober->round;
    return conclude(prober, base, literal, sound);
}

/* Only those clauses are learned that propagation does not already follow backwards. */
static bool try_hyper(Prober *prober, Literal literal) {
    UnitPropagator *units = &prober->units;
    const int base = units->trail_length;
    const bool sound = units_assume(units, literal);
    int count = 0;
    for (int i = base + 1; i < units->trail_length; i++)
        prober->implied[count++] = units->trail[i];
    if (conclude(prober, base, literal, sound))
        return true;
    bool found = false;
    for (int i = 0; i < count; i++) {
        const bool possible = units_assume(units, -prober->implied[i]);
        const bool is_known = units_value(units, literal) < 0;
        if (conclude(prober, base, -prober->implied[i], possible))
            return true;
        if (!is_known)
            units_learn(units, -literal, prober->implied[i]);
        found |= !is_known;
    }
    return found;
}

static bool try_binary(Prober *prober, Literal literal) {
    UnitPropagator *units = &prober->units;
    const int base = units->trail_length;
    bool sound = units_assume(units, literal);
    bool found = false;
    for (Literal other = 1; sound && other <= units->variable_count; other = next_literal(other)) {
        if (units_value(units, other))
            continue;
        const int middle = units->trail_length;
        const bool fits = units_assume(units, other);
        units_undo(units, middle);
        if (!fits) {
            units_learn(units, -literal, -other);
            sound = units_assume(units, -other);
            found = true;
        }
    }
    return conclude(prober, base, literal, sound) || found;
}

static bool is_decided(const Prober *prober) {
    for (int variable = 1; prober->consistent && variable <= prober->probe->placement_count;
         variable++)
        if (!prober->units.values[variable])
            return false;
    return true;
}

/* Tries each open literal once. */
static bool run_round(Prober *prober, ProbeRule *rule) {
    const Probe *probe = prober->probe;
    bool found = false;
    prober->round++;
    for (Literal literal = 1;
         literal <= probe->variable_count && prober->consistent && !prober->stopped;
         literal = next_literal(literal)) {
        if (units_value(&prober->units, literal))
            continue;
        found |= rule(prober, literal);
        prober->stopped = prober->units.arena.failed || probe->stopped(probe->context);
    }
    return found;
}

/* A dearer rule has its turn only when the cheaper ones find nothing. */
static Probing climb(Prober *prober) {
    static ProbeRule *const rules[PROBING_COUNT] = {
        [PROBING_FAILED] = try_failed, [PROBING_HYPER] = try_hyper, [PROBING_BINARY] = try_binary};
    Probing needed = PROBING_NONE;
    for (Probing level = PROBING_FAILED; !is_decided(prober);) {
        if (level == PROBING_COUNT || level > prober->probe->most || prober->stopped)
            return PROBING_COUNT;
        needed = level > needed ? level : needed;
        level = run_round(prober, rules[level]) ? PROBING_FAILED : level + 1;
    }
    return needed;
}

bool probe_formula(const Probe *probe, Probing *level, cluecore_error **error) {
    Prober prober = {.probe = probe};
    Arena *arena = &prober.units.arena;
    prober.consistent = units_init(&prober.units, probe->clauses, probe->variable_count);
    prober.implied_in =
        arena_new(arena, literal_slot(-probe->variable_count) + 1, sizeof *prober.implied_in);
    prober.implied = arena_new(arena, (size_t)probe->variable_count, sizeof *prober.implied);
    *level = arena->failed ? PROBING_COUNT : climb(&prober);
    const bool failed = arena->failed;
    units_free(&prober.units);
    return !failed || error_no_memory(error);
}
