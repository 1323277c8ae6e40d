/* The levels of probing, against their definitions on small random formulas. */
#include "base/random.h"
#include "comparison/probing.h"
#include "support/support.h"

#include <stdlib.h>

enum { VARIABLES = 12, WIDEST = 4, ROOM = 700 };

/* A set of literals: bit v - 1 of one word or the other. */
typedef struct {
    unsigned yes;
    unsigned no;
} Literals;

typedef struct {
    Literals items[ROOM];
    int count;
} Cnf;

static Literals with(Literals set, Literal literal) {
    *(literal > 0 ? &set.yes : &set.no) |= 1U << (abs(literal) - 1);
    return set;
}

static bool has(Literals set, Literal literal) {
    return (literal > 0 ? set.yes : set.no) >> (abs(literal) - 1) & 1;
}

/* Returns false at a conflict. */
static bool propagate(const Cnf *cnf, Literals *set) {
    for (int i = 0; i < cnf->count && !(set->yes & set->no); i++) {
        const Literals clause = cnf->items[i];
        const Literals open = {clause.yes & ~set->no, clause.no & ~set->yes};
        if (open.yes & set->yes || open.no & set->no ||
            bits_count(open.yes) + bits_count(open.no) > 1)
            continue;
        if (!open.yes && !open.no)
            return false;
        *set = (Literals){set->yes | open.yes, set->no | open.no};
        i = -1;
    }
    return !(set->yes & set->no);
}

static bool learn(Cnf *cnf, Literal a, Literal b) {
    const Literals clause = with(with((Literals){0, 0}, a), b);
    for (int i = 0; i < cnf->count; i++)
        if (cnf->items[i].yes == clause.yes && cnf->items[i].no == clause.no)
            return false;
    cnf->items[cnf->count++] = clause;
    return true;
}

static bool apply_rules(Cnf *cnf, Probing level, Literal a) {
    Literals implied = with((Literals){0, 0}, a);
    if (!propagate(cnf, &implied))
        return learn(cnf, -a, -a);
    bool found = false;
    for (Literal b = -VARIABLES; b <= VARIABLES && level >= PROBING_HYPER; b++) {
        if (!b || abs(b) == abs(a))
            continue;
        Literals both = with(implied, b);
        if (level == PROBING_HYPER ? has(implied, -b) : !propagate(cnf, &both))
            found |= learn(cnf, -a, -b);
    }
    return found;
}

static bool decides(Cnf *cnf, Probing level) {
    for (bool found = level > PROBING_NONE; found;) {
        found = false;
        for (Literal a = -VARIABLES; a <= VARIABLES; a++)
            found |= a && apply_rules(cnf, level, a);
    }
    Literals forced = {0, 0};
    return !propagate(cnf, &forced) || bits_count(forced.yes | forced.no) == VARIABLES;
}

static void invent(Random *random, Cnf *cnf, Clauses *clauses) {
    const int count = 30 + random_below(random, 50);
    const int binary = random_below(random, 24);
    for (cnf->count = 0; cnf->count < count; cnf->count++) {
        int variables[VARIABLES];
        for (int i = 0; i < VARIABLES; i++)
            variables[i] = i + 1;
        random_shuffle(random, variables, VARIABLES);
        const int width = cnf->count < binary ? 2 - (random_below(random, 20) == 0)
                                              : WIDEST - (random_below(random, 8) > 0);
        Literals clause = {0, 0};
        for (int i = 0; i < width; i++) {
            variables[i] *= random_below(random, 2) ? 1 : -1;
            clause = with(clause, variables[i]);
        }
        cnf->items[cnf->count] = clause;
        clauses_add(clauses, variables, width);
    }
}

static bool never(void *context) {
    (void)context;
    return false;
}

START_TEST(the_weakest_level_that_decides_is_found) {
    int seen[PROBING_COUNT + 1] = {0};
    Random random = {1};
    for (int round = 0; round < 400; round++) {
        Cnf cnf;
        Clauses clauses = {0};
        invent(&random, &cnf, &clauses);
        Probing expected = PROBING_NONE;
        while (expected < PROBING_COUNT && !decides(&cnf, expected))
            expected++;
        seen[expected]++;
        for (Probing most = PROBING_NONE; most < PROBING_COUNT; most++) {
            const Probe probe = {.clauses = &clauses,
                                 .variable_count = VARIABLES,
                                 .placement_count = VARIABLES,
                                 .most = most,
                                 .stopped = never};
            Probing level = PROBING_NONE;
            ck_assert(probe_formula(&probe, &level, NULL));
            ck_assert_int_eq(level, expected <= most ? expected : PROBING_COUNT);
        }
        free(clauses.literals);
    }
    for (int level = 0; level <= PROBING_COUNT; level++)
        ck_assert_msg(seen[level] > 0, "no formula needed level %d", level);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_weakest_level_that_decides_is_found);
}
